#include "model/db/cql/session.h"
#include "model/db/network/tls.h"
#include "tests/support/database.h"
#include "tests/support/encryption.h"
#include "tests/support/relay.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QSslKey>
#include <QSslSocket>

#include <future>
#include <poll.h>
#include <sys/socket.h>

using namespace qs;
using namespace qs::db;
using namespace qs::test;

namespace {

QString inHome(const QString& name)
{
    return QDir::home().filePath(name);
}

Address addressWith(Address address, const QString& query)
{
    const QString secret = address.password;
    address = Address::parse(address.toString() + '?' + QString(query).replace("~", QDir::homePath()));
    address.password = secret;
    return address;
}

/// Keeps what one client sends. As MySQL it asks for the password itself, and then refuses the login.
class RecordingServer : public QTcpServer {
public:
    enum class Offer { Tls, NoTls, NoPlugins };

    QByteArray inTheClear;
    QByteArray encrypted;

    RecordingServer(Engine engine, Offer offer) : m_engine(engine), m_offer(offer) { listen(QHostAddress::LocalHost); }

    /// The client's error, once it has hung up.
    Error receive(const QString& host, const QString& query)
    {
        const Address address = addressWith({m_engine, host, serverPort(), "shop", "oncall", password}, query);
        auto client = std::async(std::launch::async, [&address] {
            return failureOf([&address] {
                if (address.engine == Engine::Cassandra)
                    const cql::Session session(address, Access::ReadOnly);
                else
                    Connection::open(address, Access::ReadOnly);
            });
        });
        Relay::runUntil([&] {
            return client.wait_for(0s) == std::future_status::ready && m_socket.state() != QSslSocket::ConnectedState;
        });
        return client.get();
    }

protected:
    void incomingConnection(qintptr descriptor) override
    {
        if (m_engine == Engine::Mysql)
            greet(static_cast<int>(descriptor));
        m_socket.setSocketDescriptor(descriptor);
        m_socket.setLocalCertificate(inHome("server.crt"));
        m_socket.setPrivateKey(inHome("server.key"));
        connect(&m_socket, &QSslSocket::readyRead, this, [this] { answer(); });
        if (m_offer == Offer::Tls)
            m_socket.startServerEncryption();
    }

private:
    static QByteArray framed(int number, const QByteArray& body)
    {
        return QByteArray(1, static_cast<char>(body.size())) + '\0' + '\0' + static_cast<char>(number) + body;
    }

    /// On the bare socket, since Qt would read past the request for TLS and into the handshake.
    void greet(int socket)
    {
        const QByteArray low = m_offer == Offer::Tls ? "0d8a" : "0d82";
        const QByteArray high = m_offer == Offer::NoPlugins ? "0000" : "2800";
        const QByteArray greeting =
            framed(0, QByteArray::fromHex("0a382e342e300001000000") + "12345678" +
                          QByteArray::fromHex("00" + low + "2d0200" + high + "15") + QByteArray(10, '\0') +
                          "123456789012" + '\0' + "caching_sha2_password" + '\0');
        QCOMPARE(::send(socket, greeting.constData(), static_cast<size_t>(greeting.size()), 0), greeting.size());
        if (m_offer != Offer::Tls)
            return;
        constexpr int tlsRequestSize = 36;
        pollfd readable{socket, POLLIN, 0};
        QCOMPARE(::poll(&readable, 1, 30000), 1);
        inTheClear.resize(tlsRequestSize);
        QCOMPARE(::recv(socket, inTheClear.data(), tlsRequestSize, 0), tlsRequestSize);
    }

    void answer()
    {
        const QByteArray packet = m_socket.readAll();
        (m_socket.isEncrypted() ? encrypted : inTheClear) += packet;
        if (m_engine == Engine::Cassandra)
            m_socket.disconnectFromHost();
        else if (packet.contains("oncall"))
            m_socket.write(framed(packet.at(3) + 1, QByteArray::fromHex("fe") + "mysql_clear_password" + '\0'));
        else if (packet.contains(password))
            m_socket.write(framed(packet.at(3) + 1, QByteArray::fromHex("ff1504") + "#28000Access denied"));
    }

    Engine m_engine;
    Offer m_offer;
    QSslSocket m_socket;
};

} // namespace

class TlsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        Server::makeCertificate(inHome("server"));
        Server::makeCertificate(inHome("stranger"));
    }

    void cleanup()
    {
        for (const char* name : {"SSL_CERT_FILE", "PGSSLMODE", "PGSSLROOTCERT"})
            qunsetenv(name);
    }

    void aCertificateInAnAddressRaisesItsMode()
    {
        const auto mode = [](const char* address) { return tlsMode(Address::parse(address)); };
        QCOMPARE(mode("mysql://h/shop"), "prefer");
        QCOMPARE(mode("postgresql://h/shop?sslrootcert=/ca"), "verify-ca");
        QCOMPARE(mode("postgresql://h/shop?sslmode=prefer&sslrootcert=/ca"), "verify-ca");
        QCOMPARE(mode("postgresql://h/shop?sslmode=disable&sslrootcert=/ca"), "disable");
        QCOMPARE(mode("mysql://h/shop?sslcert=/me&sslkey=/key"), "require");
        QCOMPARE(mode("mysql://h/shop?sslmode=require&sslrootcert=system"), "verify-full");
        QCOMPARE(mode("cassandra://h/shop?sslrootcert=/ca"), "verify-full");
        QCOMPARE(mode("cassandra://h/shop?sslmode=require&sslrootcert=/ca"), "verify-ca");
        QCOMPARE(mode("spacetimedbs://h/shop?sslrootcert=system"), "verify-full");
    }

    void onlyTlsSshOrThisMachineKeepsALoginPrivate()
    {
        for (const char* open : {"cassandra://h/shop", "cassandra://127.0.0.1.example/shop", "spacetimedb://h/shop"})
            QVERIFY2(travelsInTheClear(Address::parse(open)), open);
        for (const char* closed :
             {"cassandra://h/shop?sslmode=require", "cassandra://h/shop?ssh=b", "spacetimedbs://h/shop",
              "cassandra://localhost/shop", "cassandra://127.0.0.2/shop", "spacetimedb://[::1]/shop"})
            QVERIFY2(!travelsInTheClear(Address::parse(closed)), closed);
    }

    void mysqlWithoutTlsIsSentNothingIfTlsIsDemanded()
    {
        for (const char* query :
             {"sslmode=require", "sslrootcert=~/server.crt", "ssl-mode=VERIFY_IDENTITY&ssl-ca=~/server.crt"}) {
            RecordingServer server(Engine::Mysql, RecordingServer::Offer::NoTls);
            QS_CONTAINS(server.receive("localhost", query).message(), "does not offer TLS");
            QCOMPARE(server.inTheClear, "");

            RecordingServer ancient(Engine::Mysql, RecordingServer::Offer::NoPlugins);
            QS_CONTAINS(ancient.receive("localhost", query).message(), "older than");
            QCOMPARE(ancient.inTheClear, "");
        }
    }

    void mysqlWithoutTlsCannotAskForThePasswordItself()
    {
        RecordingServer server(Engine::Mysql, RecordingServer::Offer::NoTls);
        QS_CONTAINS(server.receive("localhost", {}).message(), "would show the password");
        QVERIFY(server.inTheClear.contains("oncall"));
        QVERIFY(!server.inTheClear.contains(password));
    }

    void nothingIsSentBeforeTheCertificateHasPassed_data()
    {
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("ofSystem");
        QTest::addColumn<bool>("passes");
        QTest::newRow("mysql by default") << Engine::Mysql << "localhost" << "" << "stranger" << true;
        for (const Engine engine : {Engine::Mysql, Engine::Cassandra}) {
            const auto row = [engine](const char* host, const char* query, const char* ofSystem, bool passes) {
                QTest::addRow("%s %s %s %s", engine == Engine::Mysql ? "mysql" : "cassandra", host, query, ofSystem)
                    << engine << host << query << ofSystem << passes;
            };
            row("127.0.0.1", "sslmode=require", "stranger", true);
            row("127.0.0.1", "sslmode=require&sslrootcert=~/stranger.crt", "server", false);
            row("127.0.0.1", "sslmode=verify-ca&sslrootcert=~/server.crt", "stranger", true);
            row("127.0.0.1", "sslmode=verify-ca", "server", true);
            row("localhost", "sslmode=verify-ca", "stranger", false);
            row("localhost", "sslmode=verify-full", "server", true);
            row("localhost", "sslmode=verify-full", "stranger", false);
            row("localhost", "sslmode=verify-full&sslrootcert=~/stranger.crt", "server", false);
            row("localhost", "sslrootcert=system", "server", true);
            row("127.0.0.1", "sslrootcert=system", "server", false);
        }
    }
    void nothingIsSentBeforeTheCertificateHasPassed()
    {
        QFETCH(const Engine, engine);
        QFETCH(const QString, host);
        QFETCH(const QString, query);
        QFETCH(const QString, ofSystem);
        QFETCH(const bool, passes);
        qputenv("SSL_CERT_FILE", inHome(ofSystem + ".crt").toLocal8Bit());
        RecordingServer server(engine, RecordingServer::Offer::Tls);
        const Error error = server.receive(host, query);
        QVERIFY2((error.kind() != ErrorKind::Tls) == passes, error.what());
        QVERIFY(!server.inTheClear.contains("oncall"));
        QCOMPARE(!server.encrypted.isEmpty(), passes);
        QCOMPARE(server.encrypted.contains(password), passes && engine == Engine::Mysql);
    }

    void anAuthorityIsCheckedWhereverItIsNamed_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void anAuthorityIsCheckedWhereverItIsNamed()
    {
        QFETCH(const Engine, engine);
        Server server(engine, Server::Tls::On);
        Address secure = server.createDatabase();
        secure.host = "localhost";
        const Address plain = Database(engine).address();
        const QString own = "sslrootcert=" + server.authority();
        QVERIFY(connectsEncrypted(addressWith(secure, own)));
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(addressWith(plain, own)));
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(addressWith(plain, "sslmode=prefer&" + own)));
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(addressWith(secure, "sslrootcert=~/stranger.crt")));
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(addressWith(secure, "sslmode=require&sslrootcert=~/missing")));

        for (const char* bySystem : {"sslrootcert=system", "sslmode=verify-full"}) {
            qunsetenv("SSL_CERT_FILE");
            QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(addressWith(secure, bySystem)));
            qputenv("SSL_CERT_FILE", server.authority().toLocal8Bit());
            QVERIFY(connectsEncrypted(addressWith(secure, bySystem)));
        }

        if (engine == Engine::Mysql) {
            writeFile(inHome(".my.cnf"),
                      "[client]\nssl_ca=" + inHome("stranger.crt").toUtf8() + "\npassword=" + password);
            const auto remove = qScopeGuard([] { QFile::remove(inHome(".my.cnf")); });
            secure.password.clear();
            QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(secure));
            QVERIFY(connectsEncrypted(addressWith(secure, own)));
            return;
        }
        writeFile(inHome(".pg_service.conf"), "[own]\n" + own.toUtf8() + "\n[strict]\nsslmode=verify-full\n");
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(addressWith(plain, "service=own")));
        secure.host = "127.0.0.1";
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(addressWith(secure, "service=strict&" + own)));
        qputenv("PGSSLMODE", "disable");
        QVERIFY(connectsEncrypted(addressWith(secure, own)));
        qunsetenv("PGSSLMODE");
        qputenv("PGSSLROOTCERT", "system");
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(plain));
    }

    void mysqlUnderTlsFailsInTheSameWays()
    {
        Server server(Engine::Mysql, Server::Tls::On);
        const Database database(server);
        database.runScript("CREATE USER bare REQUIRE SSL; GRANT SELECT ON *.* TO bare;");
        Address address = database.address();
        address.user = "bare";
        QS_FAILS_WITH(ErrorKind::LoginFailed, connectsEncrypted(address));
        address.password.clear();
        QVERIFY(connectsEncrypted(address));

        const auto killed = Connection::open(address, Access::ReadOnly);
        database.runScript("KILL " + killed->runAlone("SELECT CONNECTION_ID()").scalar().bytes + ';');
        QS_FAILS_WITH(ErrorKind::ConnectionLost, killed->runAlone("SELECT " + Sql::bind(QString("a"))));

        const auto waiting = Connection::open(address, Access::ReadOnly, {.statement = 500ms, .grace = 500ms});
        server.setFrozen(true);
        QS_FAILS_WITH(ErrorKind::Timeout, waiting->runAlone("SELECT 1"));
    }
};

QS_SUITE(TlsTest)
#include "tls_test.moc"
