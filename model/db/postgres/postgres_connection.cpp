#include "model/db/dialect.h"
#include "model/db/engines.h"
#include "model/db/network/ssh_tunnel.h"
#include "model/db/network/watchdog.h"
#include "model/db/postgres/postgres_parameters.h"

#include <QRegularExpression>

#include <pqxx/pqxx>

#include <atomic>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace qs::db {

namespace {

QString searchPath(const QString& schemas)
{
    QStringList quoted;
    for (const QString& schema : schemas.split(','))
        quoted << Dialect(Engine::Postgres).quote(schema.trimmed().remove('"'));
    return quoted.join(',');
}

/// libpq gives no error code for a failed connection, only text, which the server may send in its own language.
Error explainConnectFailure(const Address& address, const QString& text)
{
    static const QList<std::pair<QRegularExpression, ErrorKind>> causes{
        {QRegularExpression("[Pp]asswor|uthenti|pg_hba|role \".*\" (does not exist|is not permitted)"),
         ErrorKind::LoginFailed},
        {QRegularExpression("database \".*\" does not exist|no such database"), ErrorKind::NotFound},
        {QRegularExpression("permission denied for"), ErrorKind::NoPrivilege},
        {QRegularExpression("SSL|certificate"), ErrorKind::Tls},
        {QRegularExpression("invalid .*(option|value)|service|missing \"=\""), ErrorKind::BadInput},
    };
    static const QRegularExpression preamble("^connection to server .*? failed: (FATAL: +)?");
    const QString cause = QString(text).remove(preamble);
    for (const auto& [pattern, kind] : causes) {
        if (cause.contains(pattern) && !cause.startsWith("could not translate"))
            return explain(kind, address, cause);
    }
    return explain(ErrorKind::Unreachable, address, cause);
}

ErrorKind kindOfSqlState(const QString& sqlState)
{
    static const QMap<QString, ErrorKind> kinds{
        {"42501", ErrorKind::NoPrivilege}, {"25006", ErrorKind::ReadOnly}, {"55P03", ErrorKind::Locked},
        {"40P01", ErrorKind::Locked},      {"57014", ErrorKind::Timeout},  {"23505", ErrorKind::Conflict},
        {"42P01", ErrorKind::NotFound},
    };
    if (sqlState.isEmpty() || sqlState.startsWith("08") || sqlState.startsWith("57P") || sqlState == "25P03")
        return ErrorKind::ConnectionLost;
    return kinds.value(sqlState, ErrorKind::Other);
}

pqxx::result executeOn(pqxx::connection& connection, const std::string& text, const QList<Value>& values)
{
    // Transactions are ours to begin and end; the extended protocol takes one statement only.
    pqxx::nontransaction session(connection);
#if PQXX_VERSION_MAJOR >= 7
    pqxx::params bound;
    for (const Value& value : values)
        value.isNull() ? bound.append() : bound.append(value.bytes.toStdString());
#if PQXX_VERSION_MAJOR > 7 || PQXX_VERSION_MINOR >= 10
    return session.exec(text, bound);
#else
    return session.exec_params(text, bound);
#endif
#else
    std::vector<const char*> bound;
    for (const Value& value : values)
        bound.push_back(value.isNull() ? nullptr : value.bytes.constData());
    return session.exec_params(text, pqxx::prepare::make_dynamic_params(bound));
#endif
}

Rows toRows(const pqxx::result& result)
{
    Rows rows;
    rows.affected = static_cast<qint64>(result.affected_rows());
    rows.rows.reserve(static_cast<qsizetype>(result.size()));
    for (const auto& fields : result) {
        Row row;
        row.reserve(static_cast<qsizetype>(fields.size()));
        for (const auto& field : fields)
            row << (field.is_null()
                        ? Value()
                        : Value{Value::Kind::Text, QByteArray(field.c_str(), static_cast<qsizetype>(field.size()))});
        rows.rows << std::move(row);
    }
    return rows;
}

QT_WARNING_PUSH
QT_WARNING_DISABLE_DEPRECATED
/// Listens for as long as it lives. That a notification came is all we need to know.
class Receiver : public pqxx::notification_receiver {
public:
    using pqxx::notification_receiver::notification_receiver;
    void operator()(const std::string&, int) override {}
};
QT_WARNING_POP

class PostgresConnection : public Connection {
public:
    PostgresConnection(const Address& address, Access access, const Deadlines& deadlines)
        : Connection(Engine::Postgres, access), m_address(address), m_deadlines(deadlines),
          m_tunnel(SshTunnel::openFor(address))
    {
        const std::string parameters = libpqConnectionString(address, deadlines, m_tunnel.get());
        try {
            m_connection = std::make_shared<pqxx::connection>(parameters);
        } catch (const std::exception& failure) {
            const Error seen = explainConnectFailure(address, QString::fromUtf8(failure.what()));
            throw m_tunnel ? m_tunnel->blame(seen) : seen;
        }
#if PQXX_VERSION_MAJOR < 7
        QT_IGNORE_DEPRECATIONS(m_connection->inhibit_reactivation(true);)
#endif
        // Our own descriptor cannot have been closed and reused by the time the watchdog shuts it.
        m_socket = ::fcntl(m_connection->sock(), F_DUPFD_CLOEXEC, 0);
    }

    ~PostgresConnection() override
    {
        // The receiver says UNLISTEN as it goes, which a frozen server would never answer.
        if (m_receiver) {
            const Watchdog::Watch watch(m_watchdog, m_deadlines.grace);
            m_receiver.reset();
        }
        ::close(m_socket);
    }
    Q_DISABLE_COPY_MOVE(PostgresConnection)

    QString product() const override { return "PostgreSQL"; }

    void cancel() override
    {
        m_cancelled = true;
        // Against a frozen server this never returns, so nobody waits for it.
        std::thread([connection = m_connection] {
            std::ignore = attempt([&] { connection->cancel_query(); });
        }).detach();
    }

    Rows runAlone(const Sql& statement) override
    {
        // Statements that come in one message are one transaction.
        return toRows(
            runTogether("SET TRANSACTION " + opening(Access::ReadWrite) + "; " + withValuesQuoted(statement)));
    }

    bool hasHungUp() const override
    {
        pollfd socket{m_socket, POLLRDHUP, 0};
        return ::poll(&socket, 1, 0) > 0;
    }

    bool waitForChange(const char* channel, Duration limit) override
    {
        // A pooler makes up the process id that it tells us. Behind one, LISTEN would pass to another client.
        if (!m_direct)
            m_direct = run("SELECT pg_backend_pid()").scalar().toInteger() == m_connection->backendpid();
        if (!*m_direct)
            return Connection::waitForChange(channel, limit);
        const Watchdog::Watch watch(m_watchdog, limit + m_deadlines.statement);
        try {
            if (m_receiver)
                return m_connection->await_notification(limit / 1s, (limit % 1s).count()) > 0;
            m_receiver = std::make_unique<Receiver>(*m_connection, channel);
            return true;
        } catch (const std::exception& failure) {
            throw explainFailure(ErrorKind::ConnectionLost, failure, watch);
        }
    }

protected:
    void limitStatements(Duration limit) override
    {
        m_statementLimit = std::max(limit, m_deadlines.statement);
        run({"SELECT set_config('statement_timeout', ?, true), set_config('idle_in_transaction_session_timeout', ?, true)",
             {Value::integer(toMilliseconds(limit) + 20),
              Value::integer(toMilliseconds(std::min<Duration>(limit, 1h) + m_deadlines.grace))}});
    }

    void begin(Access access) override { runTogether("BEGIN " + opening(access)); }

    Rows run(const Sql& statement) override
    {
        const QString text =
            statement.expand(Engine::Postgres, [](qsizetype index) { return '$' + QString::number(index + 1); });
        return toRows(watched([&] { return executeOn(*m_connection, text.toStdString(), statement.values); }));
    }

private:
    /// What follows BEGIN. Only transaction-scoped settings: behind a pooler, others would outlive us and hit another
    /// client.
    QString opening(Access access) const
    {
        const QString schemas =
            m_address.options.contains("schema")
                ? "; " + withValuesQuoted("SELECT set_config('search_path', " +
                                          Sql::bind(searchPath(m_address.options["schema"])) + ", true)")
                : QString();
        return QString("ISOLATION LEVEL %1; SET LOCAL statement_timeout = %2; SET LOCAL lock_timeout = %3;"
                       " SET LOCAL idle_in_transaction_session_timeout = %4; SET LOCAL DateStyle = ISO;"
                       " SET LOCAL extra_float_digits = 3; SET LOCAL jit = off")
                   .arg(access == Access::ReadOnly ? "REPEATABLE READ READ ONLY" : "READ COMMITTED")
                   .arg(toMilliseconds(m_deadlines.statement))
                   .arg(toMilliseconds(m_deadlines.lock))
                   .arg(toMilliseconds(m_deadlines.idle)) +
               schemas;
    }

    QString withValuesQuoted(const Sql& statement) const
    {
        return statement.expand(Engine::Postgres, [&](qsizetype index) {
            const Value& value = statement.values.at(index);
            return value.isNull() ? QString("NULL")
                                  : QString::fromStdString(m_connection->quote(value.toString().toStdString()));
        });
    }

    /// The simple protocol takes several statements in one round trip, and gives the last one's rows.
    pqxx::result runTogether(const QString& statements)
    {
        m_statementLimit = m_deadlines.statement;
        return watched([&] { return pqxx::nontransaction(*m_connection).exec(statements.toStdString()); });
    }

    pqxx::result watched(const std::function<pqxx::result()>& exchange)
    {
        m_cancelled = false;
        const Watchdog::Watch watch(m_watchdog, m_statementLimit + m_deadlines.grace);
        try {
            return exchange();
        } catch (const pqxx::insufficient_privilege& failure) {
            // libpqxx 6 gives these two no SQLSTATE.
            throw explainFailure(ErrorKind::NoPrivilege, failure, watch);
        } catch (const pqxx::transaction_rollback& failure) {
            throw explainFailure(ErrorKind::Locked, failure, watch);
        } catch (const pqxx::sql_error& failure) {
            throw explainFailure(kindOfSqlState(QString::fromStdString(std::string(failure.sqlstate()))), failure,
                                 watch);
        } catch (const std::exception& failure) {
            throw explainFailure(ErrorKind::ConnectionLost, failure, watch);
        }
    }

    Error explainFailure(ErrorKind kind, const std::exception& failure, const Watchdog::Watch& watch) const
    {
        if (watch.expired())
            kind = ErrorKind::Timeout;
        if (kind == ErrorKind::Timeout && m_cancelled)
            kind = ErrorKind::Cancelled;
        return explain(kind, m_address, QString::fromUtf8(failure.what()).remove("ERROR:"));
    }

    Address m_address;
    Deadlines m_deadlines;
    std::unique_ptr<SshTunnel> m_tunnel;
    std::shared_ptr<pqxx::connection> m_connection;
    Duration m_statementLimit = m_deadlines.statement;
    std::optional<bool> m_direct;
    std::unique_ptr<Receiver> m_receiver;
    int m_socket = -1;
    std::atomic_bool m_cancelled = false;
    Watchdog m_watchdog{[this] { ::shutdown(m_socket, SHUT_RDWR); }};
};

} // namespace

std::unique_ptr<Connection> openPostgres(const Address& address, Access access, const Deadlines& deadlines)
{
    return std::make_unique<PostgresConnection>(address, access, deadlines);
}

} // namespace qs::db
