#include "model/db/address/written_address.h"

#include "model/domain/core/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace qs::db {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

Address fileAddress(QString path)
{
    if (path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    // Both a path and a part's name may contain a #, so only the disk can tell where the path ends.
    for (qsizetype mark = path.indexOf('#'); mark > 0 && !QFileInfo::exists(path); mark = path.indexOf('#', mark + 1)) {
        if (const QFileInfo whole(path.left(mark)); whole.isFile())
            return {.database = whole.absoluteFilePath(), .part = path.mid(mark + 1)};
    }
    return {.database = QFileInfo(path).absoluteFilePath()};
}

/// The value of a line from a .env, properties, YAML, PHP or Python file. Anything else comes back as it is.
QString valueOfLine(const QString& line)
{
    static const QRegularExpression assignment(
        R"re(\A(?:(?:-|export|ENV)\s+)?(?:(["']?)[\w.-]+\1\s*(?:=>|=|:(?=[\s"']))\s*)?)re"
        R"re((?:(["'])(?<quoted>(?:[\w.+:-]+:|\w+\s*=).*)\2|(?<bare>(?:jdbc:|file:|sqlite|[\w+-]+://|[\w.-]+:\S*@tcp\()\S*))[,;]?(?:\s+#.*)?\z)re",
        anyCase);
    const auto match = assignment.match(line);
    if (!match.hasMatch() || match.capturedStart("bare") == 0)
        return line;
    const QString value = match.captured("quoted") + match.captured("bare");
    static const QRegularExpression variable(R"(\$\{\w+[^}]*\})");
    if (value.contains(variable))
        throw Error(ErrorKind::BadInput, Tr::tr("The address holds a variable, ${…}; write its value in its place"));
    return value;
}

std::optional<Engine> engineOf(const QString& scheme)
{
    static const QMap<QString, Engine> engines{
        {"postgresql", Engine::Postgres},   {"postgres", Engine::Postgres},      {"postgis", Engine::Postgres},
        {"pgsql", Engine::Postgres},        {"psql", Engine::Postgres},          {"ecto", Engine::Postgres},
        {"mysql", Engine::Mysql},           {"mysql2", Engine::Mysql},           {"mysqli", Engine::Mysql},
        {"trilogy", Engine::Mysql},         {"mariadb", Engine::Mysql},          {"cassandra", Engine::Cassandra},
        {"spacetimedb", Engine::Spacetime}, {"spacetimedbs", Engine::Spacetime}, {"redis", Engine::Redis},
        {"rediss", Engine::Redis},          {"valkey", Engine::Redis},           {"valkeys", Engine::Redis},
        {"sentinel", Engine::Redis}};
    // As in jdbc:mysql:aurora, db+postgresql, postgresql+psycopg and pdo-pgsql.
    static const QRegularExpression separator("[:+_-]");
    for (const QString& word : scheme.split(separator)) {
        if (engines.contains(word))
            return engines[word];
    }
    return {};
}

WrittenAddress readFileUrl(const QString& scheme, const QString& rest)
{
    if (rest.contains("%kernel.") || rest.contains("%env("))
        throw Error(ErrorKind::BadInput, Tr::tr("The address holds a placeholder, %…%; write its value in its place"));
    static const QRegularExpression query(R"(\?([^#]*))");
    QString path = QString(rest).remove(query);
    if (path.endsWith(":memory:"))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("This database is in its application's memory, where no other program can read it"));
    // In SQLAlchemy's sqlite+DRIVER:///PATH and CakePHP's sqlite://HOST/PATH, the slash before PATH is not part of it.
    static const QRegularExpression authority(R"(\A//(?:(localhost|127\.0\.0\.1)(?=/))?(//?)?)");
    const auto start = authority.match(path);
    const bool slashSeparates = scheme.contains('+') || (start.capturedLength(1) > 0 && !scheme.endsWith("file:"));
    path.replace(0, start.capturedLength(), start.capturedLength(2) > (slashSeparates ? 1 : 0) ? "/" : "");
    return {fileAddress(QUrl::fromPercentEncoding(path.toUtf8())), "sqlite",
            QUrlQuery(query.match(rest).captured(1)).queryItems()};
}

std::optional<WrittenAddress> readPairs(const QString& text)
{
    static const QRegularExpression pdo(R"(\A(mysql|pgsql):(\w+=.*)\z)", anyCase);
    if (const auto match = pdo.match(text); match.hasMatch()) {
        WrittenAddress written{{.engine = *engineOf(match.captured(1).toLower())}, "pdo"};
        for (const QString& pair : match.captured(2).split(';', Qt::SkipEmptyParts))
            written.parameters << std::pair(pair.section('=', 0, 0).trimmed(), pair.section('=', 1).trimmed());
        return written;
    }
    if (!text.contains('=') || !libpqParameters().contains(text.section('=', 0, 0).trimmed().toLower()))
        return {};

    // libpq's own parser refuses keys that it does not know, such as the TimeZone of Go's drivers.
    static const QRegularExpression pair(R"(\G\s*(\w+)\s*=\s*(?:'((?:[^'\\]|\\.)*+)'|(?!')((?:[^\s\\]|\\.)*+)))");
    static const QRegularExpression escape(R"(\\(.))");
    WrittenAddress written{{.engine = Engine::Postgres}, "libpq"};
    qsizetype end = 0;
    for (const QRegularExpressionMatch& each : pair.globalMatch(text)) {
        written.parameters << std::pair(each.captured(1),
                                        QString(each.captured(2) + each.captured(3)).replace(escape, "\\1"));
        end = each.capturedEnd();
    }
    if (end < text.size())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("Write each part as key=value, and put a value with spaces in single quotes"));
    return written;
}

/// CakePHP and others allow characters in a password that a URL would have to percent-encode.
QString withPasswordEncoded(QString url)
{
    static const QRegularExpression password(R"(\A//[^/:@]*:([^/]*)@[\w.:,\[\]%-]*/)");
    const auto match = password.match(url);
    return match.hasMatch() ? url.replace(match.capturedStart(1), match.capturedLength(1),
                                          QUrl::toPercentEncoding(match.captured(1)).replace("%25", "%"))
                            : url;
}

/// Leaves the first host in the URL, as QUrl knows only one, and gives the others as a parameter.
QString takeFurtherHosts(QString url, WrittenAddress& written)
{
    static const QRegularExpression severalHosts(R"(\A//(?:[^/]*@)?[^/@,]+(,[^/@?]+)(?:[/?]|\z))");
    static const QRegularExpression socketFolder(R"(\A//(?:[^/]*@)?(%2F[^/@:?]*))", anyCase);
    if (const auto match = severalHosts.match(url); match.hasMatch()) {
        written.parameters << std::pair("hosts", match.captured(1).mid(1));
        return url.remove(match.capturedStart(1), match.capturedLength(1));
    }
    if (const auto match = socketFolder.match(url); match.hasMatch()) {
        written.parameters << std::pair("host", QUrl::fromPercentEncoding(match.captured(1).toUtf8()));
        return url.replace(match.capturedStart(1), match.capturedLength(1), "localhost");
    }
    return url;
}

/// Go's MySQL driver takes user:password@tcp(host:port)/database.
QString withoutGoSyntax(const QString& text)
{
    static const QRegularExpression dsn(R"(\A(?:mysql://)?([^:@/]*)(?::(.*))?@tcp\(([^()]+)\)(/.*)\z)");
    const auto match = dsn.match(text);
    if (!match.hasMatch())
        return text;
    const auto part = [&](int group) { return QString::fromLatin1(QUrl::toPercentEncoding(match.captured(group))); };
    return "mysql://" + part(1) + ':' + part(2) + '@' + match.captured(3) + match.captured(4);
}

WrittenAddress readUrl(const QString& text)
{
    static const QRegularExpression parts(R"(\A(?:([\w+:-]+):(//.*)|(jdbc:postgresql):(.*))\z)", anyCase);
    const auto match = parts.match(text);
    WrittenAddress written{.scheme = (match.captured(1) + match.captured(3)).toLower()};
    const auto engine = engineOf(written.scheme);
    if (!engine)
        throw Error(
            ErrorKind::BadInput,
            Tr::tr(
                "The URL must begin with postgresql://, mysql://, redis://, rediss://, cassandra://, spacetimedb:// or spacetimedbs://"));

    // A Redis URL often ends with its host.
    static const QRegularExpression noPath(R"(\A//[^/]*@[^/@?]*\z)");
    const QString rest = match.captured(2) + (engine == Engine::Redis && match.captured(2).contains(noPath) ? "/" : "");
    const QUrl url("db:" + takeFurtherHosts(match.capturedLength(1) > 0 ? withPasswordEncoded(rest)
                                                                        : "//localhost/" + match.captured(4),
                                            written));
    if (!url.isValid() || url.hasFragment() || url.port() == 0 || url.path(QUrl::FullyEncoded).contains('@') ||
        (url.path().isEmpty() && url.query().section('=', 0, 0).contains('@')))
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("The URL is not valid; write %1://user@host:port/database, and percent-encode / ? # in a password")
                .arg(written.scheme));

    // Ecto keeps the engine out of the URL, so only the port can tell.
    written.address = {written.scheme == "ecto" && url.port() == 3306 ? Engine::Mysql : *engine,
                       url.host(),
                       url.port(0),
                       url.path().mid(1),
                       url.userName(),
                       url.password()};
    const bool jdbc = written.scheme.startsWith("jdbc:");
    // JDBC never takes "localhost" for a socket, and reads a plus as a space.
    if (jdbc && written.address.host == "localhost")
        written.address.port = written.address.portOrDefault();
    const QString query = url.query(QUrl::FullyEncoded);
    written.parameters << QUrlQuery(jdbc ? QString(query).replace('+', "%20") : query).queryItems(QUrl::FullyDecoded);
    return written;
}

} // namespace

WrittenAddress WrittenAddress::read(const QString& text)
{
    static const QRegularExpression path(R"(\A(?:~|\.\.?)?/(?!/))");
    if (text.contains(path))
        return {fileAddress(text)};

    static const QRegularExpression fileUrl(R"(\A((?:jdbc:|pdo[_-]|db\+)?sqlite3?(?:\+\w+)?:(?:file:)?|file:)(.+)\z)",
                                            anyCase);
    const QString value = withoutGoSyntax(valueOfLine(text));
    if (const auto match = fileUrl.match(value); match.hasMatch())
        return readFileUrl(match.captured(1).toLower(), match.captured(2));
    if (const auto pairs = readPairs(value))
        return *pairs;
    // A mistyped URL must not be echoed back as a missing file: it may hold a password.
    static const QRegularExpression login(R"(://|:[^/]*@|password\s*=|\Ajdbc:)", anyCase);
    return value.contains(login) ? readUrl(value) : WrittenAddress{fileAddress(value)};
}

} // namespace qs::db
