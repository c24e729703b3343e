#include "app/cli/alerting/metrics_server.h"
#include "model/domain/core/tr.h"
#include <QUrl>

namespace qs::cli {

namespace {

/// The watcher updates its state every second, so this long without an update means that it has stalled.
constexpr Duration stalledAfter = 30s;

} // namespace

MetricsServer::MetricsServer(const QString& address)
{
    QUrl url("http://" + address, QUrl::StrictMode);
    if (url.host().isEmpty() || url.port() < 0 || !url.path().isEmpty() || !url.userInfo().isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("--listen takes HOST:PORT, such as 127.0.0.1:9466"));
    if (!attempt([&] {
            m_server.emplace(url.host().toStdString(), static_cast<quint16>(url.port()),
                             [this](const std::string& path) { return answer(path); });
        }))
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("Cannot listen on %1; check that the address is this machine's and the port is free").arg(address));
    url.setPort(m_server->port());
    m_address = url.authority();
}

HttpServer::Answer MetricsServer::answer(const std::string& path)
{
    const WatcherState latest = state();
    if (path == "/metrics")
        return {200, prometheusText(latest).toStdString(), "text/plain; version=0.0.4; charset=utf-8"};
    if (path != "/healthz")
        return {404, "not found\n"};
    if (Clock().steady() - latest.at > stalledAfter)
        return {503, "stalled\n"};
    if (latest.alertsUnsaved || latest.historyUnsaved)
        return {503, latest.alertsUnsaved ? "alerts cannot be kept\n" : "history cannot be recorded\n"};
    return {200, "ok\n"};
}

void MetricsServer::show(WatcherState state)
{
    const std::scoped_lock lock(m_mutex);
    m_state = std::move(state);
}

WatcherState MetricsServer::state()
{
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

} // namespace qs::cli
