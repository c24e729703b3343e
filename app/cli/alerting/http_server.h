#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace qs::cli {

/// Answers GET and HEAD on a thread of its own, one request to a connection. It never waits for a client, and limits
/// the size of a request, the time for it, and the number of connections.
class HttpServer {
public:
    struct Answer {
        unsigned status = 200;
        std::string body;
        std::string type = "text/plain";
    };
    /// Is called on the server's thread, with the path of the request.
    using Handler = std::function<Answer(const std::string&)>;

    /// Throws `std::exception` if it cannot listen there.
    HttpServer(const std::string& host, std::uint16_t port, Handler handler);
    /// Hangs up on every client.
    ~HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

    std::uint16_t port() const;

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace qs::cli
