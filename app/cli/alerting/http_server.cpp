#include "app/cli/alerting/http_server.h"

// Asio 1.74 uses it without including it.
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <chrono>
#include <deque>
#include <thread>
#include <tuple>

#include <fcntl.h>

namespace qs::cli {

namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

/// The request line and all headers together.
constexpr std::size_t longestRequest = 8192;
constexpr std::size_t mostConnections = 128;
constexpr std::chrono::seconds timeToAsk{5};
constexpr std::chrono::seconds timeToTakeAnswer{30};

/// Programs that take alerts must not inherit a socket.
void closeOnExec(int descriptor)
{
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

/// One connection. It lives for as long as it is read from or written to.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(tcp::socket socket, const HttpServer::Handler& handler)
        : m_socket(std::move(socket)), m_deadline(m_socket.get_executor()), m_handler(handler)
    {
    }

    void start()
    {
        hangUpAfter(timeToAsk);
        // Beast 1.74 does not count the headers that it has already parsed against its own limit.
        asio::async_read_until(m_socket, asio::dynamic_buffer(m_request, longestRequest), "\r\n\r\n",
                               [self = shared_from_this()](error_code error, std::size_t) { self->answer(error); });
    }

    void hangUp()
    {
        error_code ignored;
        std::ignore = m_socket.shutdown(tcp::socket::shutdown_send, ignored);
        std::ignore = m_socket.close(ignored);
    }

private:
    void hangUpAfter(std::chrono::seconds time)
    {
        m_deadline.expires_after(time);
        m_deadline.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled)
                self->hangUp();
        });
    }

    HttpServer::Answer parseAndAnswer()
    {
        error_code error;
        m_parser.put(asio::buffer(m_request), error);
        if (error)
            return {400, "bad request\n"};
        const auto& request = m_parser.get();
        if (request.method() != http::verb::get && request.method() != http::verb::head)
            return {405, "only GET and HEAD are served\n"};
        const std::string target(request.target().data(), request.target().size());
        return m_handler(target.substr(0, target.find('?')));
    }

    void answer(error_code error)
    {
        const bool tooLong = error == asio::error::not_found;
        if (error && !tooLong)
            return;
        HttpServer::Answer given = tooLong ? HttpServer::Answer{431, "the request is too long\n"} : parseAndAnswer();
        m_response.result(given.status);
        m_response.set(http::field::content_type, given.type);
        m_response.keep_alive(false);
        m_response.content_length(given.body.size());
        if (m_parser.get().method() != http::verb::head)
            m_response.body() = std::move(given.body);
        hangUpAfter(timeToTakeAnswer);
        http::async_write(m_socket, m_response,
                          [self = shared_from_this()](error_code, std::size_t) { self->hangUp(); });
    }

    tcp::socket m_socket;
    asio::steady_timer m_deadline;
    const HttpServer::Handler& m_handler;
    std::string m_request;
    http::request_parser<http::empty_body> m_parser;
    http::response<http::string_body> m_response;
};

} // namespace

class HttpServer::Listener {
public:
    Listener(const std::string& host, std::uint16_t port, Handler handler)
        : m_handler(std::move(handler)),
          m_acceptor(
              m_context,
              tcp::resolver(m_context).resolve(host, std::to_string(port), tcp::resolver::passive).begin()->endpoint()),
          m_port(m_acceptor.local_endpoint().port())
    {
        closeOnExec(m_acceptor.native_handle());
        accept();
        m_thread = std::thread([this] { m_context.run(); });
    }

    ~Listener()
    {
        m_context.stop();
        m_thread.join();
    }

    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    std::uint16_t port() const { return m_port; }

private:
    void accept()
    {
        m_acceptor.async_accept([this](error_code error, tcp::socket socket) {
            if (!error) {
                serve(std::move(socket));
                accept();
                return;
            }
            // With no descriptor left, it would fail again at once.
            m_pause.expires_after(std::chrono::milliseconds(100));
            m_pause.async_wait([this](error_code) { accept(); });
        });
    }

    void serve(tcp::socket socket)
    {
        closeOnExec(socket.native_handle());
        std::erase_if(m_open, [](const std::weak_ptr<Exchange>& each) { return each.expired(); });
        // The oldest connection is closed to make room, so that slow clients cannot lock out a quick one.
        if (m_open.size() >= mostConnections) {
            m_open.front().lock()->hangUp();
            m_open.pop_front();
        }
        const auto exchange = std::make_shared<Exchange>(std::move(socket), m_handler);
        m_open.push_back(exchange);
        exchange->start();
    }

    Handler m_handler;
    asio::io_context m_context;
    tcp::acceptor m_acceptor;
    asio::steady_timer m_pause{m_context};
    std::uint16_t m_port;
    /// Oldest first.
    std::deque<std::weak_ptr<Exchange>> m_open;
    std::thread m_thread;
};

HttpServer::HttpServer(const std::string& host, std::uint16_t port, Handler handler)
    : m_listener(std::make_unique<Listener>(host, port, std::move(handler)))
{
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const
{
    return m_listener->port();
}

} // namespace qs::cli
