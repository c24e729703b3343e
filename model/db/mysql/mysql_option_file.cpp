#include "model/db/mysql/mysql_option_file.h"

#include "model/db/address/written_address.h"
#include "model/db/network/tls.h"
#include "model/db/sqlite/open_files.h"

#include <QDir>
#include <QRegularExpression>

namespace qs::db {

namespace {

QString optionValue(const QString& written)
{
    static const QRegularExpression quoted(R"(^(["'])((?:\\.|(?!\1).)*)\1)");
    static const QRegularExpression escape(R"(\\(["'\\]))");
    const auto match = quoted.match(written);
    return (match.hasMatch() ? match.captured(2) : written.section('#', 0, 0).trimmed()).replace(escape, "\\1");
}

QMap<QString, QString> clientOptions(const QString& path)
{
    QMap<QString, QString> options;
    if (!QFileInfo(path).isFile())
        return options;
    bool inClientGroup = false;
    for (const QString& rawLine : readTextFile(path, 1 << 20).split('\n')) {
        const QString line = rawLine.trimmed();
        if (line.startsWith('['))
            inClientGroup =
                QStringList{"client", "client-mariadb"}.contains(line.mid(1).section(']', 0, 0).trimmed().toLower());
        else if (inClientGroup && (line.contains('=') || line.startsWith("ssl")))
            options.insert(line.section('=', 0, 0).trimmed().toLower().replace('_', '-'),
                           optionValue(line.section('=', 1).trimmed()));
    }
    return options;
}

void takeTlsOptions(const QMap<QString, QString>& options, Address& address)
{
    if (address.options.contains("sslmode") || address.options.contains("sslrootcert"))
        return;
    WrittenAddress written;
    for (const char* name : {"ssl", "ssl-mode", "ssl-verify-server-cert", "ssl-ca", "ssl-cert", "ssl-key"}) {
        if (options.contains(name))
            written.parameters << std::pair(name, options[name]);
    }
    Address fromFile{.engine = Engine::Mysql};
    takeParameters(written, fromFile);
    // The file may ask for more than the default, never for less.
    if (!demandsTls(tlsMode(fromFile)))
        return;
    fromFile.options.insert(address.options);
    address.options = fromFile.options;
}

} // namespace

Address withMysqlDefaults(Address address)
{
    if (!address.user.isEmpty() && !address.password.isEmpty())
        return address;
    const auto options = clientOptions(QDir::home().filePath(".my.cnf"));
    if (address.user.isEmpty())
        address.user = options.value("user");
    // A password written down for one login is not offered for another.
    const bool sameLogin = options.value("user", address.user) == address.user;
    if (address.password.isEmpty() && sameLogin && options.contains("password")) {
        address.password = options.value("password");
        takeTlsOptions(options, address);
    } else if (address.password.isEmpty()) {
        address.password = qEnvironmentVariable("MYSQL_PWD");
    }
    return address;
}

} // namespace qs::db
