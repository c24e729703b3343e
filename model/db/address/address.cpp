#include "model/db/address/address.h"

#include "model/db/address/written_address.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <utility>

namespace qs::db {

namespace {

constexpr qsizetype longestAddress = 4096;

struct EngineFacts {
    QString scheme;
    int port = 0;
    bool speaksSql = true;
    /// The first is the default.
    QStringList tlsModes{"prefer", "disable", "allow", "require", "verify-ca", "verify-full"};
};

EngineFacts factsOf(Engine engine)
{
    switch (engine) {
    case Engine::Sqlite: return {"sqlite"};
    case Engine::Postgres: return {"postgresql", 5432};
    case Engine::Mysql: return {"mysql", 3306, true, {"prefer", "disable", "require", "verify-ca", "verify-full"}};
    case Engine::Cassandra: return {"cassandra", 9042, false, {"disable", "require", "verify-ca", "verify-full"}};
    case Engine::Spacetime: return {"spacetimedb", 3000, false, {"disable", "verify-full"}};
    case Engine::Redis: return {"redis", 6379, false, {"disable", "require", "verify-ca", "verify-full"}};
    }
    std::unreachable();
}

/// The scheme stands for the TLS mode, and the token for the password.
void takeSpacetimeOptions(Address& address, bool tls)
{
    if (address.options.size() > address.options.count("ssh") + (tls ? address.options.count("sslrootcert") : 0))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("A SpacetimeDB URL takes only the options ssh and, with spacetimedbs://, sslrootcert"));
    if (address.database.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("The URL names no database; write spacetimedb://host:port/database"));
    // A token that was put before the @ must not be kept, and shown, as a user's name.
    if (const QString user = std::exchange(address.user, {}); address.password.isEmpty())
        address.password = user;
    if (tls)
        address.options.insert("sslmode", "verify-full");
}

/// The scheme stands for verified TLS, unless an option asks for less of a check.
void takeRedisOptions(Address& address, const QString& scheme)
{
    if (scheme.contains("cluster"))
        throw Error(ErrorKind::Unsupported, Tr::tr("QueueScope does not read a Redis Cluster"));
    if (scheme.contains("rediss") || scheme.contains("valkeys")) {
        if (address.options.value("sslmode") == "disable")
            throw Error(ErrorKind::BadInput, Tr::tr("rediss:// means TLS; to do without it, write redis://"));
        address.options.insert("sslmode", address.options.value("sslmode", "verify-full"));
    }
    bool numbered = false;
    if (scheme.contains("sentinel")) {
        address.port = address.port == 0 ? 26379 : address.port;
        // The path has the primary's name and the database, in either order.
        for (const QString& part : std::exchange(address.database, {}).split('/', Qt::SkipEmptyParts)) {
            part.toUInt(&numbered);
            (numbered ? address.database : address.options["master"]) = part;
        }
    }
    // redis-store writes a namespace after the database.
    const uint number = address.database.section('/', 0, 0).toUInt(&numbered);
    if (!numbered && !address.database.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("A Redis database is a number; write redis://host:port/0"));
    address.database = QString::number(number);
}

void checkOptions(const Address& address)
{
    if (address.options.contains("sslpassword"))
        throw Error(ErrorKind::BadInput, Tr::tr("A URL may not hold sslpassword; put it in libpq's service file"));
    const QStringList modes = Address::tlsModes(address.speaksSql() ? Engine::Postgres : address.engine);
    if (const QString mode = address.options.value("sslmode", modes.first()); !modes.contains(mode))
        throw Error(ErrorKind::BadInput, Tr::tr("\"%1\" is not a TLS mode; use one of %2").arg(mode, modes.join(", ")));
    if (std::ranges::count(address.contactPoints(), 0, &std::pair<QString, int>::second) > 0)
        throw Error(ErrorKind::BadInput, Tr::tr("Write each contact point as host or host:port"));
    if (address.engine == Engine::Postgres || address.engine == Engine::Redis)
        return;

    const bool mysql = address.engine == Engine::Mysql;
    const QStringList known{"sslmode", "sslrootcert", "sslcert", "sslkey", "ssh", "hosts"};
    for (const QString& key : address.options.keys()) {
        if (!mysql && !known.contains(key))
            throw Error(ErrorKind::BadInput, Tr::tr("A %1:// URL has no option \"%2\"; it takes %3")
                                                 .arg(factsOf(address.engine).scheme, key, known.join(", ")));
    }
    if (address.database.isEmpty())
        throw Error(ErrorKind::BadInput,
                    mysql ? Tr::tr("The URL names no database; write mysql://user@host/database")
                          : Tr::tr("The URL names no keyspace; write cassandra://user@host/keyspace"));
}

void checkSshHost(const Address& address)
{
    // Nothing that ssh could take for an option, or its ProxyCommand for shell syntax.
    static const QRegularExpression destination(R"(\A(\w[\w.-]*@)?\w[\w.-]*(:\d{1,5})?\z)");
    if (!address.options["ssh"].contains(destination))
        throw Error(ErrorKind::BadInput, Tr::tr("Write the SSH host as host, user@host or user@host:port"));
    static const QRegularExpression networkHost(R"(\A[\w:][\w.:-]*\z)");
    if (!address.host.contains(networkHost) || address.options.contains("socket") ||
        address.options.contains("hostaddr") || address.options.contains("service"))
        throw Error(
            ErrorKind::BadInput,
            Tr::tr(
                "With an SSH host, the URL must name the server as that host sees it, and no socket, hostaddr or service"));
}

QString encoded(const QString& text, const QByteArray& keep = {})
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, keep));
}

} // namespace

Address Address::parse(const QString& text, QString* note)
{
    const QString given = QString(text).remove(QChar::ByteOrderMark).trimmed();
    if (given.isEmpty() || given.size() > longestAddress)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("Give a SQLite file or a database URL of up to %1 characters").arg(longestAddress));

    const WrittenAddress written = WrittenAddress::read(given);
    Address address = written.address;
    const QStringList passedOver = takeParameters(written, address);
    if (note != nullptr && !passedOver.isEmpty())
        *note = Tr::tr("Ignored these parameters of the address, which QueueScope does not need: %1")
                    .arg(passedOver.join(", "));

    if (address.options.contains("ssh"))
        checkSshHost(address);
    if (address.engine == Engine::Redis)
        takeRedisOptions(address, written.scheme);
    if (address.engine == Engine::Spacetime)
        takeSpacetimeOptions(address, written.scheme == "spacetimedbs");
    else if (address.engine != Engine::Sqlite)
        checkOptions(address);
    return address;
}

QStringList Address::tlsModes(Engine engine)
{
    return factsOf(engine).tlsModes;
}

bool Address::speaksSql() const
{
    return factsOf(engine).speaksSql;
}

QString Address::toString() const
{
    if (engine == Engine::Sqlite)
        return part.isEmpty() ? database : database + '#' + part;
    const bool tlsInScheme = speaksHttps() || (engine == Engine::Redis && options.value("sslmode") == "verify-full");
    QString url = factsOf(engine).scheme + (tlsInScheme ? "s://" : "://");
    if (!user.isEmpty())
        url += encoded(user) + '@';

    QMap<QString, QString> query = options;
    if (engine == Engine::Spacetime || tlsInScheme)
        query.remove("sslmode");
    static const QRegularExpression plainHost(R"(^[\w.-]+$)");
    if (host.contains(plainHost) || host.contains(':')) {
        url += host.contains(':') ? '[' + host + ']' : host;
        if (port != 0)
            url += ':' + QString::number(port);
    } else {
        if (!host.isEmpty())
            query.insert("host", host);
        if (port != 0)
            query.insert("port", QString::number(port));
    }
    url += '/' + encoded(database);

    static const QMap<QString, QByteArray> readable{{"hosts", ",:"}, {"system", ":/"}, {"ssh", "@:"}};
    QStringList pairs;
    for (const auto& [key, value] : query.asKeyValueRange())
        pairs << encoded(key) + '=' + encoded(value, readable.value(key, "/"));
    return pairs.isEmpty() ? url : url + '?' + pairs.join('&');
}

Address Address::withSystem(const QString& name) const
{
    Address chosen = *this;
    (engine == Engine::Sqlite ? chosen.part : chosen.options["system"]) = name;
    return chosen;
}

QString Address::schema() const
{
    return options.value("schema") == "public" ? QString() : options.value("schema");
}

QString identityAsWritten(const Address& address)
{
    if (address.engine != Engine::Sqlite)
        return address.identity();
    return Address{.database = QDir::cleanPath(address.database), .part = address.part}.toString();
}

QString Address::identity() const
{
    if (engine == Engine::Sqlite) {
        const QString canonical = QFileInfo(database).canonicalFilePath();
        return identityAsWritten({.database = canonical.isEmpty() ? database : canonical, .part = part});
    }
    // The order in which contact points are written makes no difference.
    const auto [firstHost, firstPort] = std::ranges::min(contactPoints());
    const bool local = QStringList{"", "localhost", "127.0.0.1", "::1"}.contains(firstHost.toLower());
    Address plain{
        .engine = engine, .host = local ? "localhost" : firstHost.toLower(), .port = firstPort, .database = database};
    for (const char* key : {"service", "hostaddr", "socket", "system", "master"}) {
        if (options.contains(key))
            plain.options.insert(key, options.value(key));
    }
    if (!schema().isEmpty())
        plain.options.insert("schema", schema());
    // Behind two bastions, one private name may well be two databases.
    if (options.contains("ssh"))
        plain.options.insert("ssh", options["ssh"].section('@', -1).toLower());
    return plain.toString();
}

QString Address::server() const
{
    if (host.isEmpty() && options.contains("service"))
        return Tr::tr("service %1").arg(options.value("service"));
    return options.value("socket", (host.isEmpty() ? "localhost" : host) + ':' + QString::number(portOrDefault()));
}

int Address::portOrDefault() const
{
    if (port != 0)
        return port;
    return speaksHttps() ? 443 : factsOf(engine).port;
}

QList<std::pair<QString, int>> Address::contactPoints() const
{
    QList<std::pair<QString, int>> points{{host, portOrDefault()}};
    for (const QString& further : options.value("hosts").split(',', Qt::SkipEmptyParts)) {
        const QUrl url("//" + further.trimmed());
        points << std::pair(url.host(), url.isValid() ? url.port(portOrDefault()) : 0);
    }
    return points;
}

} // namespace qs::db
