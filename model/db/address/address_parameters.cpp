#include "model/db/address/written_address.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <libpq-fe.h>

namespace qs::db {
namespace {

/// Drivers write one name as sslMode, ssl-mode and ssl_mode.
QString plainName(const QString& name)
{
    return name.toLower().remove('_').remove('-');
}

/// Gathers what the parameters say about TLS. Where they differ, the strictest counts.
class TlsRequest {
public:
    /// Returns false if the parameter is none that sets the mode.
    bool take(const QString& name, const QString& written)
    {
        const QString key = plainName(name);
        const QString value = plainName(written);
        if (key == "sslfactory" && value.endsWith("nonvalidatingfactory")) {
            m_stated = true;
            raiseTo("require");
            return true;
        }
        if (key == "ssl" && value.startsWith('{'))
            return takeNodeOptions(name, written);
        // Only TLS 1.2 and 1.3 are ever used.
        if (key == "enabledtlsprotocols" || key == "enabledsslprotocolsuites" || key == "tlsversions")
            return value.contains("tlsv1.2");
        // The mode when it is on, and when it is off.
        static const QMap<QString, std::pair<QString, QString>> switches{
            {"ssl", {"require", "disable"}},           {"usessl", {"require", "disable"}},
            {"requiressl", {"require", {}}},           {"tls", {"verify-full", "disable"}},
            {"ssldisabled", {"disable", {}}},          {"verifyservercertificate", {"verify-ca", {}}},
            {"sslverifycert", {"verify-ca", {}}},      {"sslverifyservercert", {"verify-full", {}}},
            {"sslverify", {"verify-full", {}}},        {"sslverifyidentity", {"verify-full", {}}},
            {"sslcheckhostname", {"verify-full", {}}}, {"trustservercertificate", {{}, {}}}};
        const bool on = QStringList{"true", "1", "yes", "on", ""}.contains(value);
        if (switches.contains(key) && (on || QStringList{"false", "0", "no", "off"}.contains(value))) {
            m_switchedOn = m_switchedOn || (key == "ssl" && on);
            raiseTo(on ? switches[key].first : switches[key].second);
            return true;
        }
        if (!switches.contains(key) && key != "sslmode" && key != "sslaccept" && key != "sslcertreqs")
            return false;

        // In redis-py this says only whether the certificate is checked.
        if (key == "sslcertreqs") {
            raiseTo(value.endsWith("none") ? "require" : "verify-full");
            return true;
        }
        static const QMap<QString, QString> synonyms{{"disable", "disable"},
                                                     {"disabled", "disable"},
                                                     {"allow", "allow"},
                                                     {"prefer", "prefer"},
                                                     {"preferred", "prefer"},
                                                     {"preferrednoverify", "prefer"},
                                                     {"require", "require"},
                                                     {"required", "require"},
                                                     {"requirednoverify", "require"},
                                                     {"noverify", "require"},
                                                     {"skipverify", "require"},
                                                     {"trust", "require"},
                                                     {"acceptinvalidcerts", "require"},
                                                     {"verifyca", "verify-ca"},
                                                     {"verifyfull", "verify-full"},
                                                     {"verifyidentity", "verify-full"},
                                                     {"strict", "verify-full"}};
        if (!synonyms.contains(value))
            throw Error(ErrorKind::BadInput, Tr::tr("The value of %1 is not a TLS mode; write sslmode with one of %2")
                                                 .arg(name, modes().join(", ")));
        m_stated = true;
        raiseTo(synonyms[value]);
        return true;
    }

    /// Empty if nothing was asked for.
    QString mode(const QString& scheme) const
    {
        // What a bare ssl=true means to PostgreSQL's JDBC driver.
        return scheme == "jdbc:postgresql" && m_switchedOn && !m_stated ? "verify-full" : m_mode;
    }

private:
    static QStringList modes() { return {"disable", "allow", "prefer", "require", "verify-ca", "verify-full"}; }

    /// Node's drivers take a JSON object, and check the certificate unless it says otherwise.
    bool takeNodeOptions(const QString& name, const QString& json)
    {
        const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
        QJsonObject options = document.object();
        const bool checked = options.take("rejectUnauthorized").toBool(true);
        if (options.value("minVersion") == "TLSv1.2")
            options.remove("minVersion");
        if (!document.isObject() || !options.isEmpty())
            throw unknownTlsParameter(name);
        raiseTo(checked ? "verify-full" : "require");
        return true;
    }

    void raiseTo(const QString& mode)
    {
        if (modes().indexOf(mode) > modes().indexOf(m_mode))
            m_mode = mode;
    }

    QString m_mode;
    bool m_stated = false;
    bool m_switchedOn = false;
};

/// Our name for a parameter that this engine understands; empty for any other.
QString ourName(const QString& name, Engine engine)
{
    static const QMap<QString, QString> everywhere{{"user", "user"},         {"username", "user"},
                                                   {"password", "password"}, {"passwd", "password"},
                                                   {"dbname", "dbname"},     {"database", "dbname"},
                                                   {"host", "host"},         {"port", "port"},
                                                   {"ssh", "ssh"},           {"sslrootcert", "sslrootcert"},
                                                   {"sslca", "sslrootcert"}, {"serversslcert", "sslrootcert"},
                                                   {"sslcert", "sslcert"},   {"sslkey", "sslkey"}};
    static const QMap<Engine, QMap<QString, QString>> byEngine{{Engine::Postgres,
                                                                {{"system", "system"},
                                                                 {"hosts", "hosts"},
                                                                 {"schema", "schema"},
                                                                 {"currentschema", "schema"},
                                                                 {"searchpath", "schema"},
                                                                 {"schemasearchpath", "schema"},
                                                                 {"socketdir", "host"},
                                                                 {"socket", "host"}}},
                                                               {Engine::Mysql,
                                                                {{"system", "system"},
                                                                 {"socket", "socket"},
                                                                 {"unixsocket", "socket"},
                                                                 {"socketpath", "socket"},
                                                                 {"localsocket", "socket"}}},
                                                               {Engine::Cassandra, {{"hosts", "hosts"}}},
                                                               {Engine::Spacetime, {{"token", "password"}}},
                                                               {Engine::Redis,
                                                                {{"system", "system"},
                                                                 {"hosts", "hosts"},
                                                                 {"db", "dbname"},
                                                                 {"master", "master"},
                                                                 {"mastername", "master"},
                                                                 {"sentinelmasterid", "master"},
                                                                 {"servicename", "master"},
                                                                 {"sslcacerts", "sslrootcert"},
                                                                 {"sslcertfile", "sslcert"},
                                                                 {"sslkeyfile", "sslkey"}}}};
    const QString key = plainName(name);
    if (const QString found = byEngine[engine].value(key, everywhere.value(key));
        !found.isEmpty() || engine != Engine::Postgres)
        return found;
    const auto known = std::ranges::find(libpqParameters(), key, plainName);
    return known == libpqParameters().end() ? QString() : *known;
}

bool isAboutTls(const QString& name, const QString& value)
{
    static const QRegularExpression inName(
        "ssl|tls|cert|truststore|keystore|cipher|encrypt|channelbinding|rsapublickey");
    static const QRegularExpression asValue(R"(\A(required?|verify(ca|full|identity))\z)");
    return plainName(name).contains(inName) || plainName(value).contains(asValue);
}

void takeUnderstood(const QString& key, const QString& value, Address& address)
{
    static const QMap<QString, QString Address::*> fields{{"user", &Address::user},
                                                          {"password", &Address::password},
                                                          {"dbname", &Address::database},
                                                          {"host", &Address::host}};
    if (fields.contains(key)) {
        address.*fields[key] = value;
    } else if (key == "port") {
        address.port = value.toUShort();
        if (address.port == 0)
            throw Error(ErrorKind::BadInput, Tr::tr("The port must be a number from 1 to 65535"));
    } else {
        // Prisma puts a socket's path in parentheses.
        address.options.insert(
            key, key == "socket" && value.startsWith('(') && value.endsWith(')') ? value.mid(1).chopped(1) : value);
    }
}

} // namespace

const QStringList& libpqParameters()
{
    static const QStringList names = [] {
        const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(PQconninfoParse("", nullptr),
                                                                                   PQconninfoFree);
        QStringList found;
        for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option)
            found << option->keyword;
        return found;
    }();
    return names;
}

QStringList takeParameters(const WrittenAddress& written, Address& address)
{
    const bool postgres = address.engine == Engine::Postgres;
    // Only these two are ours alone; the others' addresses come from applications, with settings for their drivers.
    const bool strict = address.engine == Engine::Cassandra || address.engine == Engine::Spacetime;
    TlsRequest tls;
    QStringList passedOver;
    bool prisma = false;
    for (const auto& [name, value] : written.parameters) {
        prisma = prisma ||
                 QStringList{"sslaccept", "schema", "connection_limit", "pool_timeout", "pgbouncer"}.contains(name);
        const bool file = address.engine == Engine::Sqlite;
        if (!file && address.engine != Engine::Spacetime && tls.take(name, value))
            continue;
        if (const QString key = file ? QString() : ourName(name, address.engine); !key.isEmpty()) {
            takeUnderstood(key, value, address);
        } else if (file || (!strict && !isAboutTls(name, value))) {
            passedOver << name;
        } else if (strict || (postgres && !plainName(name).contains("pass"))) {
            // Refused later. A saved address that a newer libpq understands must still be readable here.
            address.options.insert(name.toLower(), value);
        } else {
            throw unknownTlsParameter(name);
        }
    }

    if (const QString mode = tls.mode(written.scheme); !mode.isEmpty())
        address.options.insert("sslmode", mode == "allow" && address.engine == Engine::Mysql ? "prefer" : mode);
    // To Prisma, sslcert is the authority's certificate and not the client's.
    if (prisma && address.options.contains("sslcert") && !address.options.contains("sslkey") &&
        !address.options.contains("sslrootcert"))
        address.options.insert("sslrootcert", address.options.take("sslcert"));
    passedOver.removeDuplicates();
    return passedOver;
}

Error unknownTlsParameter(const QString& name)
{
    return {
        ErrorKind::BadInput,
        Tr::tr(
            "The parameter \"%1\" is about TLS, and QueueScope cannot apply it; say what you need with sslmode, sslrootcert, sslcert and sslkey")
            .arg(name)};
}

} // namespace qs::db
