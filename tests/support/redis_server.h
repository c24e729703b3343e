#pragma once

#include "model/db/redis/client.h"
#include "tests/support/process.h"

#include <QTemporaryDir>

namespace qs::test {

/// A private Redis on a free loopback port, removed with this object. It wants the tests' password.
class RedisServer {
public:
    /// `configuration` is added to its file, with PORT standing for its port.
    explicit RedisServer(QString configuration = {});

    /// Started when first needed.
    static RedisServer& shared();

    int port() const { return m_port; }
    /// Of a database that has not been given out before.
    db::Address newDatabase();
    void stop() { m_process.reset(); }
    void start();

private:
    QTemporaryDir m_folder;
    int m_port = freePort();
    QString m_configuration;
    int m_databases = 0;
    std::unique_ptr<Process> m_process;
};

/// One database of a server, for a test to write to.
class RedisDatabase {
public:
    explicit RedisDatabase(RedisServer& server = RedisServer::shared());

    const db::Address& address() const { return m_address; }
    /// With the password, as a user would paste it.
    QString url() const { return urlOf(m_address); }
    static QString urlOf(const db::Address& address);
    /// A new user with these rules.
    db::Address login(const QString& rules);

    redis::Reply run(const redis::Command& command) { return m_client.run(command); }
    redis::Replies runAll(const QList<redis::Command>& commands) { return m_client.runAll(commands); }
    /// Every key with its contents and whether it expires, but for BullMQ's events and marker, which no undo restores.
    QString dump();
    /// From a capture's keys.json.
    void restore(const QString& path, bool withLifetimes);

private:
    db::Address m_address;
    redis::Client m_client;
};

} // namespace qs::test
