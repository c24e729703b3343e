#include "tests/support/simulator/writer.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_set>

namespace qs::sim {

namespace {

constexpr std::size_t statementBytes = 200'000;

using Texts = std::vector<std::string_view>;

Texts without(const std::vector<std::string>& rows, const std::vector<std::string>& others)
{
    const std::unordered_set<std::string_view> known(others.begin(), others.end());
    Texts rest;
    for (const std::string& row : rows) {
        if (others.empty() || !known.contains(row))
            rest.emplace_back(row);
    }
    return rest;
}

void runInParts(db::Transaction& transaction, const std::string& head, const Texts& items, const char* separator)
{
    std::string statement;
    for (std::size_t i = 0; i < items.size(); ++i) {
        statement.append(statement.empty() ? head.c_str() : separator).append(items[i].data(), items[i].size());
        if (statement.size() > statementBytes || i + 1 == items.size()) {
            transaction.runTrusted(QString::fromStdString(statement.append(")")));
            statement.clear();
        }
    }
}

void change(db::Transaction& transaction, const Table& table, const std::vector<std::string>& before,
            const std::vector<std::string>& after)
{
    static const QRegularExpression type(" [^,]*, ?| [^,]*$");
    const QStringList columns = QString(table.columns).split(type, Qt::SkipEmptyParts);
    Texts keys = without(before, after);
    for (std::string_view& key : keys)
        key = key.substr(0, key.find(','));
    runInParts(transaction, QString("DELETE FROM %1 WHERE %2 IN (").arg(table.name, columns[0]).toStdString(), keys,
               ",");
    runInParts(transaction, QString("INSERT INTO %1 (%2) VALUES (").arg(table.name, columns.join(", ")).toStdString(),
               without(after, before), "),(");
}

} // namespace

db::Engine engineOf(System system)
{
    return system == System::GoodJob || system == System::Oban ? db::Engine::Postgres : db::Engine::Sqlite;
}

Writer::Writer(const Installation& installation, const db::Address& address, std::optional<Duration> retention)
    : m_installation(installation)
{
    if (address.engine != engineOf(installation.system()))
        throw Error(ErrorKind::BadInput,
                    "GoodJob and Oban are written to PostgreSQL, and the others to a SQLite file.");
    constexpr std::array makers{solidQueueTables, cakephpTables, laravelTables, goodJobTables, obanTables};
    m_tables = makers.at(static_cast<std::size_t>(installation.system()))(installation,
                                                                          retention ? retention->count() : never);
    m_connection =
        db::Connection::open(address, db::Access::ReadWrite, {.statement = 10min, .lock = 30s, .idle = 10min});
}

RowSet Writer::rowsAt(Micros at, Micros other) const
{
    const Micros from = std::min(at, other);
    const Micros to = std::max(at, other);
    RowSet rows(m_tables->tables().size());
    const std::vector<Job>& jobs = m_installation.truth().jobs;
    const auto count = static_cast<int>(jobs.size());
    for (int index = 0; index < count && jobs[index].created <= at; ++index) {
        // The rows of a job that has ended change only while the cleanup passes over them.
        const Job& job = jobs[index];
        if (job.ended > from || (m_tables->isCleaned(job.created, to) && !m_tables->isCleaned(job.ended, from)))
            m_tables->addJob(rows, index, at);
    }
    m_tables->addWorkers(rows, at);
    return rows;
}

void Writer::write(Instant at)
{
    const TimeRange range = m_installation.range();
    if (at < range.from || at > range.to)
        throw Error(
            ErrorKind::BadInput,
            QString("The simulation lasts from %1 to %2.").arg(formatInstant(range.from), formatInstant(range.to)));
    const Micros now = microsOf(at);
    const std::vector<Table> tables = m_tables->tables();
    const RowSet before = m_written ? rowsAt(*m_written, now) : RowSet(tables.size());
    const RowSet after = rowsAt(now, m_written.value_or(0));

    db::Transaction transaction(*m_connection, db::Access::ReadWrite);
    for (std::size_t index = 0; index < tables.size(); ++index) {
        if (!m_written)
            transaction.runTrusted(QString("CREATE TABLE %1 (%2)").arg(tables[index].name, tables[index].columns));
        change(transaction, tables[index], before.of(index), after.of(index));
    }
    if (!m_written) {
        for (const char* statement : m_tables->otherDefinitions())
            transaction.runTrusted(statement);
    }
    for (const std::string& statement : m_tables->sequences(now))
        transaction.runTrusted(QString::fromStdString(statement));
    transaction.commit();
    m_written = now;
}

} // namespace qs::sim
