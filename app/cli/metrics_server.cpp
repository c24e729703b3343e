#include "app/cli/metrics_server.h"
#include "model/domain/core/tr.h"
#include <QUrl>
#include <httplib.h>

namespace qs::cli {

namespace {

/// The watcher gives its state every second.
constexpr Duration stalledAfter = 30s;

} // namespace

MetricsServer::MetricsServer(const QString& address) : m_server(std::make_unique<httplib::Server>())
{
    QUrl url("http://" + address, QUrl::StrictMode);
    if (url.host().isEmpty() || url.port() < 0 || !url.path().isEmpty() || !url.userInfo().isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("--listen takes HOST:PORT, such as 127.0.0.1:9466"));
    m_server->new_task_queue = [] { return new httplib::ThreadPool(4); };
    m_server->set_payload_max_length(0);
    m_server->set_keep_alive_max_count(1);
    m_server->set_keep_alive_timeout(2);
    m_server->set_read_timeout(2s);
    // By default it would share the port with whoever has it already.
    m_server->set_socket_options([](socket_t socket) {
        const int yes = 1;
        ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    m_server->set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        if (request.method == "GET" || request.method == "HEAD")
            return httplib::Server::HandlerResponse::Unhandled;
        response.status = 405;
        return httplib::Server::HandlerResponse::Handled;
    });
    m_server->Get("/metrics", [this](const httplib::Request&, httplib::Response& response) {
        response.set_content(prometheusText(state()).toStdString(), "text/plain; version=0.0.4; charset=utf-8");
    });
    m_server->Get("/healthz", [this](const httplib::Request&, httplib::Response& response) {
        const WatcherState latest = state();
        const bool stalled = Clock().steady() - latest.at > stalledAfter;
        response.status = stalled || !latest.problem.isEmpty() ? 503 : 200;
        response.set_content(response.status == 200 ? "ok\n" : (stalled ? "stalled\n" : "alerts cannot be kept\n"),
                             "text/plain");
    });
    const std::string host = url.host().toStdString();
    const int port = url.port() == 0 ? m_server->bind_to_any_port(host)
                                     : (m_server->bind_to_port(host, url.port()) ? url.port() : -1);
    if (port < 0)
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("Cannot listen on %1; check that the address is this machine's and the port is free").arg(address));
    url.setPort(port);
    m_address = url.authority();
    m_thread = std::thread([this] { m_server->listen_after_bind(); });
    // Until then it could not be stopped.
    while (!m_server->is_running())
        std::this_thread::yield();
}

MetricsServer::~MetricsServer()
{
    m_server->stop();
    m_thread.join();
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
