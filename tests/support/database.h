#pragma once

#include "model/db/connection.h"
#include "tests/support/server.h"

namespace qs::test {

/// A new, empty database.
class Database {
public:
    explicit Database(db::Engine engine);
    explicit Database(Server& server) : m_address(server.createDatabase()) {}

    const db::Address& address() const { return m_address; }
    db::Engine engine() const { return m_address.engine; }
    /// With the password, as a user would paste it.
    QString url() const;

    /// After its server has restarted.
    void reconnect() { m_connection.reset(); }
    /// One statement, committed.
    db::Rows run(const db::Sql& statement);
    QString runScript(const QByteArray& sql) const { return runClient(m_address, sql); }
    /// Every row of the table, exactly, as the engine's own client prints it.
    QString dump(const QString& table) const;
    /// A new login with only these privileges on these tables.
    db::Address login(const QString& privileges, const QStringList& tables) const;

private:
    QTemporaryDir m_folder;
    db::Address m_address;
    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs::test
