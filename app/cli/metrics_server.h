#pragma once

#include "app/cli/monitoring.h"
#include <mutex>
#include <thread>

namespace httplib {
class Server;
} // namespace httplib

namespace qs::cli {

/// Serves /metrics and /healthz from what it was last given, on threads of its own. It changes nothing.
class MetricsServer {
public:
    /// Takes HOST:PORT. Throws if it cannot listen there.
    explicit MetricsServer(const QString& address);
    ~MetricsServer();
    Q_DISABLE_COPY_MOVE(MetricsServer)

    /// With the port that was chosen, if 0 was asked for.
    const QString& address() const { return m_address; }
    void show(WatcherState state);

private:
    WatcherState state();

    QString m_address;
    std::mutex m_mutex;
    WatcherState m_state{.at = Clock().steady()};
    std::unique_ptr<httplib::Server> m_server;
    std::thread m_thread;
};

} // namespace qs::cli
