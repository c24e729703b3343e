#include "tests/support/database.h"

#include "tests/support/suite.h"

namespace qs::test {

using db::Engine;

Database::Database(Engine engine)
    : m_address(engine == Engine::Sqlite ? db::Address{.database = m_folder.filePath("queue.db")}
                                         : Server::shared(engine).createDatabase())
{
    if (engine == Engine::Sqlite)
        writeFile(m_address.database, {});
}

QString Database::url() const
{
    return engine() == Engine::Sqlite ? m_address.database
                                      : m_address.toString().replace('@', ':' + m_address.password + '@');
}

db::Rows Database::run(const db::Sql& statement)
{
    if (!m_connection)
        m_connection = db::Connection::open(m_address, db::Access::ReadWrite, {.statement = 2min, .lock = 30s});
    db::Transaction transaction(*m_connection, db::Access::ReadWrite);
    db::Rows rows = transaction.runTrusted(statement);
    transaction.commit();
    return rows;
}

QString Database::dump(const QString& table) const
{
    const QByteArray name = table.toUtf8();
    // The clients cut text at a NUL and round floats, so each engine adds something that covers every bit.
    if (engine() == Engine::Sqlite)
        return runScript(".mode quote\nSELECT * FROM " + name + " ORDER BY 1;\nSELECT hex(sha3_query('SELECT * FROM " +
                         name + " ORDER BY 1'));");
    if (engine() == Engine::Postgres)
        return runScript("SELECT t::text FROM " + name + " t ORDER BY t;");
    return runScript("SELECT * FROM " + name + " ORDER BY 1; CHECKSUM TABLE " + name + ';');
}

db::Address Database::login(const QString& privileges, const QStringList& tables) const
{
    static int logins = 0;
    db::Address address = m_address;
    address.user = "oncall" + QString::number(++logins);
    QString script = QString("CREATE USER %1 %2 '%3';")
                         .arg(address.user, engine() == Engine::Postgres ? "PASSWORD" : "IDENTIFIED BY", password);
    for (const QString& table : tables)
        script += QString("GRANT %1 ON %2 TO %3;").arg(privileges, table, address.user);
    runScript(script.toUtf8());
    return address;
}

} // namespace qs::test
