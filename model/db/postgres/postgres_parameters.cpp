#include "model/db/postgres/postgres_parameters.h"

#include "model/db/address/written_address.h"
#include "model/db/network/ssh_tunnel.h"
#include "model/db/network/tls.h"

#include <QDir>

#include <libpq-fe.h>

namespace qs::db {

namespace {

std::string asLibpqPairs(QMap<QString, QString> parameters)
{
    QStringList pairs;
    for (auto [key, value] : parameters.asKeyValueRange()) {
        // What we leave out, libpq takes from its service file, password file and environment.
        if (!value.isEmpty())
            pairs << key + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + '\'';
    }
    return pairs.join(' ').toStdString();
}

/// The TLS settings that libpq would use, with those from its service file and environment.
QMap<QString, QString> libpqTlsSettings(QMap<QString, QString> parameters)
{
    // libpq gathers them only as it starts to connect. An invalid value stops it before it opens a socket.
    parameters.insert("target_session_attrs", "none");
    const std::unique_ptr<PGconn, decltype(&PQfinish)> stopped(PQconnectStart(asLibpqPairs(parameters).c_str()),
                                                               PQfinish);
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(PQconninfo(stopped.get()),
                                                                               PQconninfoFree);
    QMap<QString, QString> settings;
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        if (option->val != nullptr && QByteArrayList{"sslmode", "sslrootcert", "sslcert"}.contains(option->keyword))
            settings.insert(option->keyword, QString::fromUtf8(option->val));
    }
    return settings;
}

/// Left to itself, libpq goes on unencrypted when a certificate fails its check, and before version 16 it does not know
/// the system's authorities.
void settleLibpqTls(Address address, QMap<QString, QString>& parameters)
{
    QMap<QString, QString> settings = libpqTlsSettings(parameters);
    // Only the address itself can switch off the TLS that it asks for.
    if (demandsTls(tlsMode(address)) && settings.value("sslmode") == "disable")
        settings.remove("sslmode");
    address.options.insert(settings);
    const QString mode = tlsMode(address);
    if (!demandsTls(mode))
        return;
    parameters.insert("sslmode", mode);
    const bool byOwnFile =
        address.options.value("sslrootcert").isEmpty() && QDir::home().exists(".postgresql/root.crt");
    if (checksCertificate(mode) && !byOwnFile)
        parameters.insert("sslrootcert", authorityFile(address));
}

} // namespace

std::string libpqConnectionString(const Address& address, const Deadlines& deadlines, const SshTunnel* tunnel)
{
    QMap<QString, QString> parameters = address.options;
    for (const char* ours : {"system", "ssh", "schema", "hosts"})
        parameters.remove(ours);
    for (const QString& name : parameters.keys()) {
        if (!libpqParameters().contains(name))
            throw unknownTlsParameter(name);
    }
    const Duration patience = deadlines.connect + (tunnel != nullptr ? SshTunnel::loginTime : 0s);
    parameters.insert({
        {"host", address.host},
        {"port", address.port == 0 ? QString() : QString::number(address.port)},
        {"dbname", address.database},
        {"user", address.user},
        {"password", address.password},
        {"client_encoding", "UTF8"},
        {"fallback_application_name", "QueueScope"},
        {"connect_timeout", QString::number(std::chrono::ceil<std::chrono::seconds>(patience).count())},
    });
    if (address.options.contains("hosts") && tunnel == nullptr) {
        QStringList hosts;
        QStringList ports;
        for (const auto& [host, port] : address.contactPoints()) {
            hosts << host;
            ports << QString::number(port);
        }
        parameters.insert({{"host", hosts.join(',')}, {"port", ports.join(',')}});
    }
    // The host's name stays, for its certificate to be checked against.
    if (tunnel != nullptr)
        parameters.insert({{"hostaddr", SshTunnel::host}, {"port", QString::number(tunnel->port())}});
    settleLibpqTls(address, parameters);
    return asLibpqPairs(parameters);
}

} // namespace qs::db
