#pragma once

#include "model/db/address/address.h"
#include "tests/support/process.h"

#include <QTemporaryDir>

namespace qs::test {

/// The password of every test login. It must appear in no file or output of the product.
inline constexpr auto password = "s3cret-marker";

/// A private PostgreSQL, MariaDB or MySQL server on a free loopback port, removed with this object.
class Server {
public:
    enum class Tls { Off, On };

    enum class Commits { Quick, Durable };

    explicit Server(db::Engine engine, Tls tls = Tls::Off, Commits commits = Commits::Quick);
    /// A replica of the other, which holds all that the other has when this returns.
    explicit Server(const Server* primary);
    ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    /// One for each engine, started when first needed.
    static Server& shared(db::Engine engine);
    static void stopShared();

    db::Address createDatabase();
    int port() const { return m_port; }
    /// With TLS on: the certificate that signed the server's.
    QString authority() const { return m_folder.filePath("server.crt"); }
    void stop();
    void start(const QStringList& furtherArguments = {});
    /// Stops the server's processes where they are, leaving their sockets open.
    void setFrozen(bool frozen) const;

    static void makeCertificate(const QString& stem);

private:
    db::Address adminAddress() const;
    void initialize();
    QStringList serverArguments() const;

    db::Engine m_engine;
    Tls m_tls;
    Commits m_commits = Commits::Quick;
    QTemporaryDir m_folder;
    int m_port = freePort();
    int m_databases = 0;
    std::unique_ptr<Process> m_process;
};

/// Runs SQL with the engine's own client, which shares no code with the product, and returns what it prints.
QString runClient(const db::Address& address, const QByteArray& sql);

} // namespace qs::test
