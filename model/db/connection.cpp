#include "model/db/connection.h"

#include "model/db/engines.h"
#include "model/domain/core/tr.h"

#include <tuple>

namespace qs::db {

void refuseEngineWithoutSql()
{
    throw Error(ErrorKind::Unsupported, Tr::tr("This needs SQLite, PostgreSQL or MySQL"));
}

std::unique_ptr<Connection> Connection::open(const Address& address, Access access, const Deadlines& deadlines)
{
    return byEngine(address.engine, openSqlite, openPostgres, openMysql)(address, access, deadlines);
}

Transaction::Transaction(Connection& connection, Access access) : m_connection(connection)
{
    if (access == Access::ReadWrite && connection.access() == Access::ReadOnly)
        throw Error(ErrorKind::ReadOnly, Tr::tr("The connection is read-only"));
    connection.begin(access);
    m_open = true;
}

Transaction::~Transaction()
{
    // If this fails the connection is gone, and the server rolls back by itself.
    if (m_open)
        std::ignore = attempt([this] { m_connection.control("ROLLBACK"); });
}

Rows Transaction::run(const Sql& statement)
{
    statement.refuseTransactionControl(engine());
    return m_connection.run(statement);
}

Rows Transaction::runTrusted(const Sql& statement)
{
    return statement.values.isEmpty() ? m_connection.runVerbatim(statement.text) : m_connection.run(statement);
}

bool Transaction::allOrNothing(const std::function<bool()>& work)
{
    m_connection.control("SAVEPOINT item");
    const bool keep = work();
    if (!keep)
        m_connection.control("ROLLBACK TO SAVEPOINT item");
    m_connection.control("RELEASE SAVEPOINT item");
    return keep;
}

Result<Rows> Transaction::tryRun(const Sql& query)
{
    Result<Rows> rows;
    const auto work = [&] {
        rows = attempt([&] { return run(query); });
        if (!rows && (rows.error().kind() == ErrorKind::Cancelled || rows.error().kind() == ErrorKind::ConnectionLost))
            throw Error(rows.error());
        return rows.has_value();
    };
    const bool errorEndsTransaction = byEngine(engine(), false, true, false);
    if (errorEndsTransaction)
        allOrNothing(work);
    else
        work();
    return rows;
}

void Transaction::commit()
{
    m_connection.control("COMMIT");
    m_open = false;
}

} // namespace qs::db
