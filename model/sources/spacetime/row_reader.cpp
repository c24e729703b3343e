#include "model/sources/spacetime/row_reader.h"

#include "model/domain/core/tr.h"
#include "model/sources/spacetime/values.h"

#include <QJsonArray>

namespace qs::spacetime {

namespace {

/// A request that we gave up on would still wait behind the reducers, so asking again would only lengthen the queue.
db::Deadlines patient(db::Deadlines deadlines)
{
    deadlines.statement *= 24;
    return deadlines;
}

} // namespace

RowReader::RowReader(const db::Address& address, db::Deadlines deadlines, Caller caller)
    : m_api(address, patient(deadlines)), m_caller(caller)
{
}

RowReader::~RowReader()
{
    m_api.abandon();
}

void RowReader::start()
{
    m_round = std::async(std::launch::async, [this] { return attempt([this] { return read(); }); });
}

std::optional<Result<RowReading>> RowReader::finish(Duration patience)
{
    if (m_round.wait_for(patience) != std::future_status::ready)
        return {};
    return m_round.get();
}

RowReading RowReader::read()
{
    RowReading reading{.tables = readScheduleTables(m_api)};
    for (const ScheduleTable& table : reading.tables) {
        ++m_answered;
        // The server would answer as if the table did not exist.
        if (table.isPrivate && !m_caller.isOwner) {
            reading.unreadable.insert(
                table.name, Tr::phrase("The table %1 is private; only the owner's token can read it").arg(table.name));
            continue;
        }
        const auto timers =
            attempt([&] { return table.timersIn(m_api.sql(table.selectSome(RowReading::mostRowsOfATable + 1))); });
        if (timers) {
            reading.timers << timers->mid(0, RowReading::mostRowsOfATable);
            if (timers->size() > RowReading::mostRowsOfATable)
                reading.capped << table.name;
        } else if (const ErrorKind kind = timers.error().kind();
                   isOutage(kind) || kind == ErrorKind::LoginFailed || kind == ErrorKind::Cancelled) {
            throw Error(timers.error());
        } else {
            reading.unreadable.insert(table.name, timers.error().message());
        }
    }
    ++m_answered;
    for (Timer& timer : reading.timers)
        timer.row = {};
    std::ranges::sort(reading.timers, {},
                      [](const Timer& each) { return std::tie(each.due.at, each.period, each.id); });
    // A module whose connect hook refuses us has said so for each table already.
    if (auto connections = attempt([this] { return readConnections(); }))
        reading.connections = *connections;
    else if (reading.unreadable.isEmpty())
        throw Error(connections.error());
    reading.moreConnections = reading.connections.size() > RowReading::mostConnections;
    reading.connections = reading.connections.mid(0, RowReading::mostConnections);
    return reading;
}

QList<Worker> RowReader::readConnections()
{
    // One more shows that there are more, and one may be our own.
    const QJsonValue result =
        m_api.sql(QString("SELECT * FROM st_client LIMIT %1").arg(RowReading::mostConnections + 2));
    const QJsonValue columns = result["schema"]["elements"];
    QList<Worker> connections;
    for (const QJsonValue row : result["rows"].toArray())
        connections << Worker{
            .key = unwrapped(memberOf(row, columns, 1)),
            .host = identityOf(memberOf(row, columns, 0)),
            .ownVerdict = std::pair(Verdict::Unknown, Tr::phrase("An open connection, which has no heartbeat"))};
    // Among several with our identity, ours cannot be told from the others.
    const QString us = m_api.callerIdentity();
    if (m_caller.listedAsClient && std::ranges::count(connections, us, &Worker::host) == 1)
        connections.removeIf([&](const Worker& each) { return each.host == us; });
    return connections;
}

} // namespace qs::spacetime
