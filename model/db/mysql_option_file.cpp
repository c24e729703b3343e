#include "model/db/mysql_option_file.h"

#include "model/db/open_files.h"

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
        else if (inClientGroup && line.contains('='))
            options.insert(line.section('=', 0, 0).trimmed().toLower(), optionValue(line.section('=', 1).trimmed()));
    }
    return options;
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
    if (address.password.isEmpty())
        address.password =
            sameLogin && options.contains("password") ? options.value("password") : qEnvironmentVariable("MYSQL_PWD");
    return address;
}

} // namespace qs::db
