#include "tests/support/spacetime_stand_in.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <cmath>

namespace qs::test {

namespace {

constexpr auto databaseId = "c200000000000000000000000000000000000000000000000000000000000001";
constexpr auto ownerId = "c200000000000000000000000000000000000000000000000000000000000002";

QString element(const QString& name, const QString& type)
{
    return QString(R"({"name":{"some":"%1"},"algebraic_type":%2})").arg(name, type);
}

QString product(const QStringList& elements)
{
    return QString(R"({"Product":{"elements":[%1]}})").arg(elements.join(','));
}

QString columns()
{
    const QString number = R"({"I64":[]})";
    const QString when = QString(R"({"Sum":{"variants":[%1,%2]}})")
                             .arg(element("Interval", product({element("__time_duration_micros__", number)})),
                                  element("Time", product({element("__timestamp_micros_since_unix_epoch__", number)})));
    return QStringList{element("scheduled_id", R"({"U64":[]})"), element("scheduled_at", when),
                       element("text", R"({"String":[]})"), element("big", R"({"U128":[]})")}
        .join(',');
}

QString schema()
{
    const QString table =
        R"({"name":"%1","product_type_ref":0,"primary_key":[0],"table_access":{"%2":[]},)"
        R"("schedule":{"some":{"name":{"some":"%1_sched"},"reducer_name":"%3","scheduled_at_column":1}}})";
    return QString(R"({"typespace":{"types":[%1]},"tables":[%2,%3,%4,{"name":"player","schedule":{"none":[]}}],)"
                   R"("reducers":[{"name":"run_tick"},{"name":"deliver"}]})")
        .arg(product({columns()}), table.arg("tick", "Private", "run_tick"), table.arg("mail", "Public", "deliver"),
             table.arg("sync", "Private", "sync_loop"));
}

QByteArray ok(const QString& body)
{
    return SpacetimeStandIn::reply(200, body.toUtf8(), QByteArray("spacetime-identity: ") + ownerId + "\r\n");
}

QByteArray result(const QString& elements, const QStringList& rows, qsizetype deleted = 0)
{
    return ok(QString(R"([{"schema":{"elements":[%1]},"rows":[%2],"total_duration_micros":200,)"
                      R"("stats":{"rows_inserted":0,"rows_deleted":%3,"rows_updated":0}}])")
                  .arg(elements, rows.join(','), QString::number(deleted)));
}

} // namespace

void SpacetimeStandIn::State::addInterval(const QString& table, const QString& key, Duration period)
{
    rows[table][key] = QString(R"([0,[%1]],"",0)").arg(period.count());
}

void SpacetimeStandIn::State::addOneShot(const QString& table, const QString& key, Instant due, const QString& text)
{
    rows[table][key] = QString(R"([1,[%1]],"%2",340282366920938463463374607431768211455)")
                           .arg(due.time_since_epoch().count())
                           .arg(text);
}

SpacetimeStandIn::SpacetimeStandIn()
{
    auto* server = new QTcpServer;
    if (!server->listen(QHostAddress::LocalHost))
        throw std::runtime_error("The stand-in cannot listen");
    m_port = server->serverPort();
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    });
    m_thread.start();
}

SpacetimeStandIn::~SpacetimeStandIn()
{
    m_thread.quit();
    m_thread.wait();
}

void SpacetimeStandIn::follow(const Clock& clock)
{
    const std::scoped_lock lock(m_mutex);
    m_clock = &clock;
}

SpacetimeStandIn::Access SpacetimeStandIn::operator->()
{
    Access access{std::unique_lock(m_mutex), &m_state};
    letTimePass();
    return access;
}

SourceConfig SpacetimeStandIn::config(const QString& token) const
{
    SourceConfig made{.name = "demo", .address = db::Address::parse(url()), .policy = {.allowedAt = Clock().now()}};
    made.address.password = token;
    return made;
}

QByteArray SpacetimeStandIn::reply(int status, const QByteArray& body, const QByteArray& headers)
{
    return "HTTP/1.1 " + QByteArray::number(status) + " -\r\ncontent-length: " + QByteArray::number(body.size()) +
           "\r\n" + headers + "\r\n" + body;
}

void SpacetimeStandIn::letTimePass()
{
    const Instant now = m_clock->now();
    const double passed = toSeconds(now - std::exchange(m_counted, now));
    for (auto* counters : {&m_state.starts, &m_state.inserts}) {
        for (Counter& counter : *counters)
            counter.value += counter.perSecond * passed;
    }
}

void SpacetimeStandIn::serve(QTcpSocket& socket)
{
    const QString received = QString::fromUtf8(socket.peek(socket.bytesAvailable()));
    if (!received.front().isUpper()) {
        socket.write(reply(400, "not HTTP"));
        return;
    }
    const auto header = [&](const QString& name) {
        return QRegularExpression(name + R"( (\S+))").match(received).captured(1);
    };
    const QString body = received.section("\r\n\r\n", 1);
    if (!received.contains("\r\n\r\n") || body.size() < header("Content-Length:").toInt())
        return;
    socket.readAll();

    const Access access = operator->();
    const QString request = received.section(' ', 0, 1) + ' ' + body;
    const QString token = header("Authorization: Bearer");
    m_state.requests << request;
    if (!token.isEmpty())
        m_state.requestsWithToken << request;
    for (const auto& [part, instead] : m_state.replies.asKeyValueRange()) {
        if (request.contains(part)) {
            socket.write(instead);
            return;
        }
    }
    const QByteArray made = answer(received.section(' ', 1, 1), token, body);
    if (m_state.unanswered.isEmpty() || !request.contains(m_state.unanswered))
        socket.write(made);
}

QByteArray SpacetimeStandIn::answer(const QString& path, const QString& token, const QString& body)
{
    const QString database = "/v1/database/demo";
    if (path == "/v1/health")
        return ok(QString(R"({"package_name":"spacetimedb-client-api","version":"%1","nodes":[0],"schedulable":true})")
                      .arg(m_state.version));
    if (path == "/v1/metrics")
        return metrics();
    if (!token.isEmpty() && token != ownerToken && token != guestToken)
        return reply(401, "Invalid token: " + token.toUtf8());
    if (path == QString("/v1/identity/%1/verify").arg(ownerId))
        return reply(token == ownerToken ? 204 : 400, {});
    if (path == database)
        return ok(QString(R"({"database_identity":{"__identity__":"0x%1"},"owner_identity":{"__identity__":"0x%2"}})")
                      .arg(databaseId, ownerId));
    if (path == database + "/schema?version=9")
        return ok(schema());
    if (path == database + "/unstable/timestamp")
        return ok(QString(R"({"__timestamp_micros_since_unix_epoch__":%1})").arg(m_counted.time_since_epoch().count()));
    return path == database + "/sql" ? runSql(body, token == ownerToken) : reply(404, "No such database.");
}

QByteArray SpacetimeStandIn::runSql(const QString& statement, bool asOwner)
{
    if (statement.contains("st_client"))
        return result(element("identity", R"({"U256":[]})") + ',' + element("connection_id", R"({"U128":[]})"),
                      {QString(R"(["0x%1",7])").arg(ownerId), R"(["0xc2ff",340282366920938463463374607431768211455])"});
    static const QRegularExpression form(
        R"re(^(SELECT \*|DELETE) FROM "(\w+)" (?:LIMIT (\d+)|WHERE "scheduled_id" = (\d+))$)re");
    const auto match = form.match(statement);
    const QString table = match.captured(2);
    const QString wanted = match.captured(4);
    if (!match.hasMatch() || (!asOwner && (table != "mail" || match.captured(1) == "DELETE")))
        return reply(400, "no such table: `" + table.toUtf8() + "`. If the table exists, it may be marked private.");
    if (match.captured(1) == "DELETE") {
        if (m_state.beforeDelete)
            m_state.beforeDelete(m_state);
        return result({}, {}, static_cast<qsizetype>(m_state.rows[table].remove(wanted)));
    }
    QStringList rows;
    for (const auto& [key, rest] : m_state.rows[table].asKeyValueRange()) {
        if (wanted.isEmpty() ? rows.size() < match.captured(3).toInt() : key == wanted)
            rows << '[' + key + ',' + rest + ']';
    }
    return result(columns(), rows);
}

QByteArray SpacetimeStandIn::metrics() const
{
    const QString ours = QString(R"(db="%1")").arg(databaseId);
    QStringList lines{"# TYPE spacetime_num_txns_total counter",
                      R"(spacetime_num_txns_total{committed="true",)" + ours + R"(,reducer="",txn_type="Internal"} 7)",
                      R"(spacetime_scheduled_function_delay_seconds_count{db="c2ee",function="run_tick"} )" +
                          QString::number(m_state.requests.size())};
    const auto add = [&](const QString& series, double value) {
        if (value > 0)
            lines << "spacetime_" + QString(series).replace("DB", ours) + ' ' + QString::number(value, 'g', 12);
    };
    for (const auto& [function, counter] : m_state.starts.asKeyValueRange()) {
        const double count = std::floor(counter.value);
        if (m_state.version >= "2.8") {
            add(QString(R"(scheduled_function_delay_seconds_count{DB,function="%1"})").arg(function), count);
            add(QString(R"(scheduled_function_delay_seconds_sum{DB,function="%1"})").arg(function), count * 0.002);
        }
        // A procedure's transactions are counted under no name.
        for (const char* type : {"Reducer", "Update"})
            add(QString(R"(num_txns_total{committed="true",DB,reducer="%1",txn_type="%2"})").arg(function, type),
                function == "sync_loop" ? 0 : count);
    }
    for (const auto& [table, counter] : m_state.inserts.asKeyValueRange())
        add(QString(
                R"(num_rows_inserted_total{DB,reducer_or_query="x",table_id="4096",table_name="%1",txn_type="Reducer"})")
                .arg(table),
            std::floor(counter.value));
    return ok(lines.join('\n') + '\n');
}

} // namespace qs::test
