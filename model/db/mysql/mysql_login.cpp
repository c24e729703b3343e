#include "model/db/mysql/mysql_login.h"

#include "model/db/engines.h"
#include "model/db/network/ssh_tunnel.h"
#include "model/db/network/tls.h"
#include "model/domain/core/tr.h"

#include <errmsg.h>
#include <mysql.h>
#include <mysql/plugin_auth.h>

#include <cstdlib>
#include <cstring>
#include <utility>

// The client library's options cannot demand TLS without also checking the host's name. Asked for less, it logs in
// to a server that offers no TLS, and may then send the password itself. So each login begins with an authentication
// plug-in of ours, which runs once the server has said what it offers and before anything is sent.

namespace qs::db {

namespace {

constexpr auto tlsPluginName = "queuescope_tls";
constexpr auto methodsThatHideThePassword =
    "mysql_native_password,caching_sha2_password,sha256_password,client_ed25519,parsec,auth_gssapi_client";

struct LoginAttempt {
    QString mode;
    /// The library's options that name a file, with their values.
    QList<std::pair<mysql_option, QByteArray>> files;
    /// The name that the certificate must hold, if we connect to another.
    QByteArray hostBehindTunnel;
    bool greeted = false;
    bool lackedTls = false;
};

void switchOption(MYSQL* mysql, mysql_option option, bool on)
{
    const my_bool value = on ? 1 : 0;
    mysql_options(mysql, option, &value);
}

void askForTls(MYSQL* mysql, const LoginAttempt& login)
{
    switchOption(mysql, MYSQL_OPT_SSL_ENFORCE, true);
    mysql_options(mysql, MARIADB_OPT_TLS_VERSION, "TLSv1.2,TLSv1.3");
    for (const auto& [option, path] : login.files)
        mysql_options(mysql, option, path.constData());
    // From 3.4 on, the library checks the authority only together with the name.
    const bool bothOrNeither = mysql_get_client_version() >= 30400;
    switchOption(mysql, MYSQL_OPT_SSL_VERIFY_SERVER_CERT,
                 bothOrNeither ? checksCertificate(login.mode) : login.mode == "verify-full");
    // The library has no option for the name to check. It owns this string.
    if (!login.hostBehindTunnel.isEmpty())
        std::free(std::exchange(mysql->host, ::strdup(login.hostBehindTunnel.constData())));
}

int settleTls(MYSQL_PLUGIN_VIO* channel, MYSQL* mysql)
{
    LoginAttempt* login = nullptr;
    mysql_get_optionv(mysql, MARIADB_OPT_USERDATA, const_cast<char*>(tlsPluginName), &login);
    if (login == nullptr || std::exchange(login->greeted, true))
        return CR_ERROR;
    const bool offered = (mysql->server_capabilities & CLIENT_SSL) != 0;
    login->lackedTls = !offered && demandsTls(login->mode);
    if (login->lackedTls)
        return CR_ERROR;
    if (offered && login->mode != "disable")
        askForTls(mysql, *login);
    const bool anyMethod = offered || login->mode == "disable" || mysql->unix_socket != nullptr;
    mysql_options(mysql, MARIADB_OPT_RESTRICTED_AUTH, anyMethod ? nullptr : methodsThatHideThePassword);
    // This starts TLS, checks the certificate and names the user. The server answers with the account's own method.
    return channel->write_packet(channel, nullptr, 0) == 0 ? CR_OK : CR_ERROR;
}

bool startMysqlLibrary()
{
    // As in mysql/client_plugin.h, which includes a header that Debian does not install.
    constexpr int authentication = 2;
    static struct {
        st_mysql_client_plugin header{};
        int (*authenticate)(MYSQL_PLUGIN_VIO*, MYSQL*) = settleTls;
        void* hashPassword = nullptr;
    } plugin;

    if (mysql_library_init(0, nullptr, nullptr) != 0)
        return false;
    const MysqlHandle mysql(mysql_init(nullptr), mysql_close);
    const auto* builtIn = mysql_client_find_plugin(mysql.get(), "mysql_native_password", authentication);
    if (builtIn == nullptr)
        return false;
    plugin.header = {.type = authentication, .interface_version = builtIn->interface_version, .name = tlsPluginName};
    return mysql_client_register_plugin(mysql.get(), &plugin.header) != nullptr;
}

LoginAttempt loginAttemptFor(const Address& address, bool tunnelled)
{
    LoginAttempt login{.mode = tlsMode(address), .hostBehindTunnel = tunnelled ? address.host.toUtf8() : QByteArray()};
    if (checksCertificate(login.mode))
        login.files << std::pair(MYSQL_OPT_SSL_CA, authorityFile(address).toLocal8Bit());
    for (const auto& [option, name] : {std::pair(MYSQL_OPT_SSL_CERT, "sslcert"), {MYSQL_OPT_SSL_KEY, "sslkey"}}) {
        if (const QString path = address.options.value(name); !path.isEmpty())
            login.files << std::pair(option, path.toLocal8Bit());
    }
    return login;
}

void setTimeLimit(MYSQL* mysql, mysql_option option, Duration limit)
{
    const auto seconds = static_cast<unsigned>(std::chrono::ceil<std::chrono::seconds>(limit).count());
    mysql_options(mysql, option, &seconds);
}

void setDestination(MYSQL* mysql, const Address& address, const SshTunnel* tunnel)
{
    const QString socket = address.options.value("socket", address.host.startsWith('/') ? address.host : QString());
    // To the client library "localhost" means its socket, whatever the port; a URL with a port means TCP.
    const bool local = address.host.isEmpty() || address.host == "localhost" || address.host.startsWith('/');
    const bool bySocket = tunnel == nullptr && local && (address.port == 0 || !socket.isEmpty());
    const unsigned protocol = bySocket ? MYSQL_PROTOCOL_SOCKET : MYSQL_PROTOCOL_TCP;
    const auto port = static_cast<unsigned>(tunnel != nullptr ? tunnel->port() : address.portOrDefault());
    const QByteArray host = local ? "localhost" : address.host.toUtf8();
    mysql_options(mysql, MYSQL_OPT_PROTOCOL, &protocol);
    // Given to mysql_real_connect, a host with a semicolon would be read as a list of options.
    mysql_options(mysql, MARIADB_OPT_HOST, tunnel != nullptr ? SshTunnel::host : host.constData());
    mysql_options(mysql, MARIADB_OPT_PORT, &port);
    if (!socket.isEmpty())
        mysql_options(mysql, MARIADB_OPT_UNIXSOCKET, socket.toLocal8Bit().constData());
}

Error explainLoginFailure(MYSQL* mysql, const Address& address, const LoginAttempt& login)
{
    const bool methodRefused = mysql_errno(mysql) == CR_PLUGIN_NOT_ALLOWED;
    if (login.lackedTls)
        return explain(ErrorKind::Tls, address, Tr::tr("the server does not offer TLS"));
    if (methodRefused && !login.greeted)
        return explain(ErrorKind::Unsupported, address, Tr::tr("a login protocol older than that of MySQL 5.5"));
    if (methodRefused)
        return explain(ErrorKind::Tls, address,
                       Tr::tr("the server offers no TLS, and its login method would show the password"));
    const ErrorKind kind = kindOfMysqlError(mysql_errno(mysql));
    return explain(kind == ErrorKind::ConnectionLost ? ErrorKind::Unreachable : kind, address, mysql_error(mysql));
}

} // namespace

MysqlHandle logInToMysql(const Address& address, const Deadlines& deadlines, const SshTunnel* tunnel)
{
    static const bool started = startMysqlLibrary();
    MysqlHandle handle(started ? mysql_init(nullptr) : nullptr, mysql_close);
    MYSQL* mysql = handle.get();
    if (mysql == nullptr)
        throw Error(ErrorKind::Other, Tr::tr("MariaDB's client library could not be started"));

    LoginAttempt login = loginAttemptFor(address, tunnel != nullptr);
    mysql_optionsv(mysql, MARIADB_OPT_USERDATA, tlsPluginName, &login);
    mysql_options(mysql, MYSQL_DEFAULT_AUTH, tlsPluginName);
    // A server that claims to know no plug-ins must not get round ours.
    mysql_options(mysql, MARIADB_OPT_RESTRICTED_AUTH, tlsPluginName);
    switchOption(mysql, MYSQL_OPT_SSL_ENFORCE, false);
    switchOption(mysql, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, false);

    const unsigned sendsFiles = 0;
    mysql_options(mysql, MYSQL_OPT_LOCAL_INFILE, &sendsFiles);
    mysql_options(mysql, MYSQL_SET_CHARSET_NAME, "utf8mb4");
    setTimeLimit(mysql, MYSQL_OPT_CONNECT_TIMEOUT, deadlines.connect + (tunnel != nullptr ? SshTunnel::loginTime : 0s));
    setTimeLimit(mysql, MYSQL_OPT_READ_TIMEOUT, deadlines.statement + deadlines.grace);
    setTimeLimit(mysql, MYSQL_OPT_WRITE_TIMEOUT, deadlines.statement + deadlines.grace);
    setDestination(mysql, address, tunnel);

    if (mysql_real_connect(mysql, nullptr, address.user.toUtf8().constData(), address.password.toUtf8().constData(),
                           address.database.toUtf8().constData(), 0, nullptr, CLIENT_FOUND_ROWS) == nullptr)
        throw explainLoginFailure(mysql, address, login);
    return handle;
}

ErrorKind kindOfMysqlError(unsigned code)
{
    static const QList<std::pair<ErrorKind, QList<unsigned>>> kinds{
        {ErrorKind::NoPrivilege, {1044, 1142, 1143, 1227}},
        {ErrorKind::LoginFailed, {1045, 1130, 1524, 1698, 2059, 2061, 3118}},
        {ErrorKind::NotFound, {1049, 1146}},
        {ErrorKind::Conflict, {1062}},
        {ErrorKind::Locked, {1205, 1213}},
        {ErrorKind::ReadOnly, {1290, 1792, 1836, 1874}},
        {ErrorKind::Cancelled, {1317}},
        {ErrorKind::Timeout, {1969, 3024}},
        {ErrorKind::Unreachable, {2002, 2003, 2005}},
        {ErrorKind::ConnectionLost, {1053, 1153, 1927, 4031, 2006, 2013}},
        {ErrorKind::Tls, {2026, 3159}},
    };
    for (const auto& [kind, codes] : kinds) {
        if (codes.contains(code))
            return kind;
    }
    return ErrorKind::Other;
}

} // namespace qs::db
