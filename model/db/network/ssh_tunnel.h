#pragma once

#include "model/db/address/address.h"
#include "model/domain/core/error.h"
#include "model/domain/core/instant.h"

#include <QFile>

#include <mutex>
#include <thread>

namespace qs::db {

/// A loopback port that leads to an address through its SSH host. Each connection to it is carried by an `ssh -W` of
/// its own, so a new connection is a new login, and no forwarding outlives us, not even in a shared ssh master.
class SshTunnel {
public:
    static constexpr auto host = "127.0.0.1";
    /// What the SSH login may add to the time for connecting.
    static constexpr Duration loginTime = 10s;

    /// Null if the address names no SSH host.
    static std::unique_ptr<SshTunnel> openFor(const Address& address);

    explicit SshTunnel(const Address& address);
    ~SshTunnel();
    Q_DISABLE_COPY_MOVE(SshTunnel)

    int port() const { return m_port; }
    /// Why a connection failed: in ssh's words if it gave up, otherwise as the driver saw it.
    Error blame(const Error& seen);

private:
    void serve();
    void carry(int client);
    /// Returns whether every ssh has ended.
    bool waitForCarriers(Duration limit);

    QString m_destination;
    QString m_target;
    QByteArrayList m_command;
    /// Descriptors, which close themselves.
    QFile m_listener;
    QFile m_complaints;
    int m_port = 0;
    std::mutex m_mutex;
    QList<pid_t> m_carriers;
    bool m_gaveUp = false;
    std::thread m_server;
};

} // namespace qs::db
