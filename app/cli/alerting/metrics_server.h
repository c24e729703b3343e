#pragma once

#include "app/cli/alerting/check_output.h"
#include "app/cli/alerting/http_server.h"
#include <mutex>
#include <optional>

namespace qs::cli {

/// Serves /metrics and /healthz from what it was last given, on a thread of its own. It changes nothing.
class MetricsServer {
public:
    /// Takes HOST:PORT. Throws if it cannot listen there.
    explicit MetricsServer(const QString& address);

    /// With the port that was chosen, if 0 was asked for.
    const QString& address() const { return m_address; }
    void show(WatcherState state);

private:
    WatcherState state();
    HttpServer::Answer answer(const std::string& path);

    QString m_address;
    std::mutex m_mutex;
    WatcherState m_state{.at = Clock().steady()};
    std::optional<HttpServer> m_server;
};

} // namespace qs::cli
