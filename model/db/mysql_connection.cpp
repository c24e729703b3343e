#include "model/db/engines.h"
#include "model/db/mysql_option_file.h"
#include "model/db/qt_database.h"
#include "model/db/ssh_tunnel.h"
#include "model/domain/core/tr.h"

#include <QDeadlineTimer>
#include <QSet>
#include <QSqlDriver>
#include <QStringDecoder>

#include <mutex>
#include <thread>

namespace qs::db {

namespace {

ErrorKind kindOfMysqlError(const QSqlError& error)
{
    static const QMap<int, ErrorKind> kinds{
        {1044, ErrorKind::NoPrivilege},
        {1142, ErrorKind::NoPrivilege},
        {1143, ErrorKind::NoPrivilege},
        {1227, ErrorKind::NoPrivilege},
        {1045, ErrorKind::LoginFailed},
        {1130, ErrorKind::LoginFailed},
        {1698, ErrorKind::LoginFailed},
        {2059, ErrorKind::LoginFailed},
        {2061, ErrorKind::LoginFailed},
        {3118, ErrorKind::LoginFailed},
        {1049, ErrorKind::NotFound},
        {1146, ErrorKind::NotFound},
        {1062, ErrorKind::Conflict},
        {1205, ErrorKind::Locked},
        {1213, ErrorKind::Locked},
        {1290, ErrorKind::ReadOnly},
        {1792, ErrorKind::ReadOnly},
        {1836, ErrorKind::ReadOnly},
        {1874, ErrorKind::ReadOnly},
        {1317, ErrorKind::Cancelled},
        {1969, ErrorKind::Timeout},
        {3024, ErrorKind::Timeout},
        {2002, ErrorKind::Unreachable},
        {2003, ErrorKind::Unreachable},
        {2005, ErrorKind::Unreachable},
        {1053, ErrorKind::ConnectionLost},
        {1153, ErrorKind::ConnectionLost},
        {1927, ErrorKind::ConnectionLost},
        {4031, ErrorKind::ConnectionLost},
        {2006, ErrorKind::ConnectionLost},
        {2013, ErrorKind::ConnectionLost},
        {2026, ErrorKind::Tls},
        {3159, ErrorKind::Tls},
    };
    return kinds.value(error.nativeErrorCode().toInt(), ErrorKind::Other);
}

QString wholeSeconds(Duration limit)
{
    return QString::number(std::chrono::ceil<std::chrono::seconds>(limit).count());
}

QString tlsMode(const Address& address)
{
    return address.options.value("sslmode", address.options.contains("sslrootcert") ? "verify-ca" : "prefer");
}

QString connectOptions(const Address& address, const Deadlines& deadlines, bool offerTls)
{
    const QString mute = wholeSeconds(deadlines.statement + deadlines.grace);
    const Duration patience = deadlines.connect + (address.options.contains("ssh") ? SshTunnel::loginTime : 0s);
    QStringList options{"CLIENT_FOUND_ROWS", "MYSQL_OPT_CONNECT_TIMEOUT=" + wholeSeconds(patience),
                        "MYSQL_OPT_READ_TIMEOUT=" + mute, "MYSQL_OPT_WRITE_TIMEOUT=" + mute};
    const auto pass = [&](const QString& ours, const QString& qts) {
        const QString value = address.options.value(ours);
        if (value.contains(';'))
            throw Error(ErrorKind::BadInput, Tr::tr("The path in %1 may not hold a semicolon").arg(ours));
        if (!value.isEmpty())
            options << qts + '=' + value;
    };
    pass("socket", "UNIX_SOCKET");

    const QString mode = tlsMode(address);
    if (!Address::tlsModes(Engine::Mysql).contains(mode))
        throw Error(
            ErrorKind::Tls,
            Tr::tr("Qt's MySQL driver cannot enforce the TLS mode %1; use verify-ca with a CA of your own").arg(mode));
    if (mode == "verify-ca" && address.options.value("sslrootcert").isEmpty())
        throw Error(ErrorKind::Tls, Tr::tr("The TLS mode verify-ca needs a CA certificate in sslrootcert"));
    if (offerTls) {
        // Naming any TLS setting is the only way to make the driver offer TLS.
        options << "SSL_CIPHER=HIGH:!aNULL";
        pass("sslrootcert", "SSL_CA");
        pass("sslcert", "SSL_CERT");
        pass("sslkey", "SSL_KEY");
    }
    return options.join(';');
}

QVariant bound(const Value& value)
{
    if (value.kind == Value::Kind::Integer)
        return value.toInteger();
    if (value.isNull() || value.kind == Value::Kind::Bytes)
        return boundBytes(value);
    // Bound as a string, so that the server converts it to the column's own character set.
    QStringDecoder decode(QStringConverter::Utf8,
                          QStringConverter::Flag::ConvertInitialBom | QStringConverter::Flag::Stateless);
    const QString text = decode(value.bytes);
    if (decode.hasError())
        return boundBytes(value);
    return text.isEmpty() ? QString("") : text;
}

class MysqlConnection : public Connection {
public:
    MysqlConnection(const Address& address, Access access, const Deadlines& deadlines)
        : Connection(Engine::Mysql, access), m_address(withMysqlDefaults(address)), m_deadlines(deadlines),
          m_tunnel(SshTunnel::openFor(address))
    {
        connect();
        const Row server = execute("SELECT VERSION(), CONNECTION_ID(), @@max_allowed_packet").rows.value(0);
        m_mariadb = server.value(0).bytes.contains("MariaDB");
        m_id = server.value(1).toInteger();
        m_largestPacket = server.value(2).toInteger();

        const QString statementLimit =
            m_mariadb ? "max_statement_time = " + QString::number(toSeconds(deadlines.statement))
                      : "max_execution_time = " + QString::number(toMilliseconds(deadlines.statement));
        // Fixed modes keep undo exact: zero dates and an id of 0 go back in as they came out.
        execute(QString("SET SESSION %1, innodb_lock_wait_timeout = %2, lock_wait_timeout = %2,"
                        " sql_mode = 'STRICT_ALL_TABLES,ALLOW_INVALID_DATES,NO_AUTO_VALUE_ON_ZERO'")
                    .arg(statementLimit, wholeSeconds(deadlines.lock)));
        if (access == Access::ReadOnly)
            executeUnprepared("SET SESSION TRANSACTION READ ONLY");
    }

    QString product() const override { return m_mariadb ? "MariaDB" : "MySQL"; }
    std::optional<qint64> largestStatement() const override { return m_largestPacket; }

    void cancel() override { killQuery(); }

protected:
    void begin(Access access) override
    {
        // Under REPEATABLE READ a conditional write would lock the unrelated rows that its subquery passes.
        const bool reading = access == Access::ReadOnly;
        control(reading ? "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
                        : "SET TRANSACTION ISOLATION LEVEL READ COMMITTED");
        control(reading ? "START TRANSACTION READ ONLY" : "START TRANSACTION");
    }

    Rows run(const Sql& statement) override
    {
        // Prepared, these give no columns on Oracle's server.
        const bool showsReplica = statement.text == "SHOW REPLICA STATUS" || statement.text == "SHOW SLAVE STATUS";
        return showsReplica ? executeUnprepared(statement.text) : execute(statement);
    }
    /// Oracle's server prepares none of these.
    void control(const char* statement) override { executeUnprepared(statement); }

private:
    void connect()
    {
        const QString mode = tlsMode(m_address);
        if (mode == "prefer" && m_database.clientFunction("mariadb_get_infov") != nullptr)
            logInWithTlsIfThereIsAny();
        else
            logIn(mode != "disable");

        // The driver falls back to plaintext without a word, so ask the server what we got.
        const bool demanded = mode == "require" || mode == "verify-ca";
        if (demanded && execute("SHOW SESSION STATUS LIKE 'Ssl_cipher'").rows.value(0).value(1).bytes.isEmpty())
            throw explain(ErrorKind::Tls, m_address, Tr::tr("the server does not offer TLS"));
        if (mode == "verify-ca" && ignoresAuthority())
            throw explain(ErrorKind::Tls, m_address,
                          Tr::tr("this build of MariaDB's client library checks no certificate"));
    }

    /// MariaDB's client takes a connection for encrypted once it has offered TLS. To a MySQL server that has none, it
    /// then sends the password in the clear, and is refused. So a first login, without TLS, finds out.
    void logInWithTlsIfThereIsAny()
    {
        static std::mutex mutex;
        static QSet<QString> serversWithTls;
        const QString server = m_address.identity();
        if (std::unique_lock lock(mutex); !serversWithTls.remove(server)) {
            lock.unlock();
            const auto plain = attempt([this] { logIn(false); });
            if (plain && !serverOffersTls())
                return;
            // The server or the account may insist on TLS.
            if (!plain && plain.error().kind() != ErrorKind::Tls && plain.error().kind() != ErrorKind::LoginFailed)
                throw Error(plain.error());
            m_database->close();
        }
        logIn(true);
        const std::scoped_lock lock(mutex);
        serversWithTls << server;
    }

    bool serverOffersTls()
    {
        constexpr int serverCapabilities = 31;
        constexpr unsigned long withTls = 2048;
        unsigned long capabilities = 0;
        reinterpret_cast<char (*)(void*, int, void*, ...)>(m_database.clientFunction("mariadb_get_infov"))(
            handle(), serverCapabilities, &capabilities);
        return (capabilities & withTls) != 0;
    }

    void* handle() { return *static_cast<void* const*>(m_database->driver()->handle().constData()); }

    void logIn(bool offerTls)
    {
        // To the client library "localhost" means its socket, whatever the port; a URL with a port means TCP.
        const bool tcpToLocalhost =
            m_address.host == "localhost" && m_address.port != 0 && !m_address.options.contains("socket");
        m_database->setHostName(tcpToLocalhost || m_tunnel ? SshTunnel::host : m_address.host);
        m_database->setPort(m_tunnel ? m_tunnel->port() : m_address.portOrDefault());
        m_database->setDatabaseName(m_address.database);
        m_database->setConnectOptions(connectOptions(m_address, m_deadlines, offerTls));
        if (!m_database->open(m_address.user, m_address.password)) {
            const ErrorKind kind = kindOfMysqlError(m_database->lastError());
            const Error seen = explain(kind == ErrorKind::ConnectionLost ? ErrorKind::Unreachable : kind, m_address,
                                       m_database->lastError().databaseText());
            throw m_tunnel ? m_tunnel->blame(seen) : seen;
        }
    }

    /// From 3.4 on, MariaDB's client does so unless it was built to verify, and Qt cannot tell it to.
    bool ignoresAuthority()
    {
        constexpr int verifyServerCert = 21;
        const auto version =
            reinterpret_cast<unsigned long (*)()>(m_database.clientFunction("mysql_get_client_version"));
        const auto option = reinterpret_cast<int (*)(void*, int, void*)>(m_database.clientFunction("mysql_get_option"));
        if (m_database.clientFunction("mariadb_get_infov") == nullptr || version == nullptr || option == nullptr ||
            version() < 30400)
            return false;
        char verifies = 0;
        option(handle(), verifyServerCert, &verifies);
        return verifies == 0;
    }

    void killQuery() const
    {
        std::thread([address = m_address, deadlines = m_deadlines, id = m_id] {
            std::ignore = attempt([&] {
                MysqlConnection(address, Access::ReadOnly, deadlines)
                    .executeUnprepared("KILL QUERY " + QString::number(id));
            });
        }).detach();
    }

    Rows execute(const Sql& statement)
    {
        QVariantList values;
        for (const Value& value : statement.values)
            values << bound(value);
        const QDeadlineTimer limit(m_deadlines.statement);
        auto rows = m_database.run(statement.expand(Engine::Mysql, [](qsizetype) { return "?"; }), values);
        if (!rows)
            fail(rows.error(), limit);
        return std::move(*rows);
    }

    Rows executeUnprepared(const QString& statement)
    {
        const QDeadlineTimer limit(m_deadlines.statement);
        auto rows = m_database.runUnprepared(statement);
        if (!rows)
            fail(rows.error(), limit);
        return std::move(*rows);
    }

    [[noreturn]] void fail(const QSqlError& error, const QDeadlineTimer& limit) const
    {
        // The client reports its read timeout as a lost connection.
        const ErrorKind kind = kindOfMysqlError(error);
        const bool mute = kind == ErrorKind::ConnectionLost && limit.hasExpired();
        // Oracle's server limits only queries. A write would go on, with its locks, after we have hung up.
        if (mute && access() == Access::ReadWrite && !m_mariadb)
            killQuery();
        throw explain(mute ? ErrorKind::Timeout : kind, m_address, error.databaseText());
    }

    Address m_address;
    Deadlines m_deadlines;
    std::unique_ptr<SshTunnel> m_tunnel;
    QtDatabase m_database{"QMYSQL"};
    bool m_mariadb = false;
    qint64 m_id = 0;
    qint64 m_largestPacket = 0;
};

} // namespace

std::unique_ptr<Connection> openMysql(const Address& address, Access access, const Deadlines& deadlines)
{
    return std::make_unique<MysqlConnection>(address, access, deadlines);
}

} // namespace qs::db
