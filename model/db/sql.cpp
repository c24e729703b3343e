#include "model/db/sql.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <QCache>
#include <QRegularExpression>

namespace qs::db {

namespace {

/// Matches the next comment, quoted run, word, placeholder or semicolon.
const QRegularExpression& tokens(Engine engine)
{
    const auto compile = [](const QString& comment, const QString& quoted) {
        return QRegularExpression("(?<comment>" + comment + R"(|/\*(?!M?!).*?\*/)|)" + quoted + R"(|[\w$]+|[?;]|/\*)",
                                  QRegularExpression::DotMatchesEverythingOption);
    };
    static const auto sqlite = compile(R"(--[^\n]*)", R"('[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\])");
    static const auto postgres = compile(
        R"(--[^\n\r]*)", R"([Ee]'(?:[^'\\]|\\.|'')*+'|'[^']*'|"[^"]*"|(?<tag>\$(?:[A-Za-z_]\w*)?\$).*?\k<tag>)");
    static const auto mysql = compile(R"((?:--(?=\s)|#)[^\n]*)", R"('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|`[^`]*`)");
    return *byEngine(engine, &sqlite, &postgres, &mysql);
}

/// Throws on a second statement.
QList<qsizetype> placeholdersIn(const QString& text, Engine engine)
{
    // A bulk action runs the same few long statements again and again.
    thread_local QCache<std::pair<int, QString>, QList<qsizetype>> known(4);
    const std::pair key(static_cast<int>(engine), text);
    if (const QList<qsizetype>* places = known.object(key))
        return *places;
    QList<qsizetype> places;
    bool ended = false;
    for (const QRegularExpressionMatch& token : tokens(engine).globalMatch(text)) {
        if (token.capturedLength(1) > 0)
            continue;
        // An unmatched opener is an unclosed comment, or one of those that MySQL executes.
        if (ended || token.capturedView() == u"/*")
            throw Error(ErrorKind::Refused, Tr::tr("Only one SQL statement can run at a time"));
        ended = token.capturedView() == u";";
        if (token.capturedView() == u"?")
            places << token.capturedStart();
    }
    if (places.size() >= 50)
        known.insert(key, new QList(places));
    return places;
}

QString literal(const Value& value)
{
    constexpr qsizetype longestShown = 120;
    if (value.isNull())
        return "NULL";
    if (value.kind == Value::Kind::Integer || value.kind == Value::Kind::Real)
        return value.toString();
    const QString text = value.toString();
    return '\'' + text.left(longestShown).replace('\'', "''") + (text.size() > longestShown ? "…'" : "'");
}

} // namespace

Sql Sql::join(const QList<Sql>& parts, const QString& separator)
{
    Sql joined;
    for (const Sql& part : parts) {
        joined.text += joined.text.isEmpty() ? QString() : separator;
        joined += part;
    }
    return joined;
}

Sql Sql::list(const QStringList& contents)
{
    QList<Sql> parts;
    for (const QString& content : contents)
        parts << bind(content);
    return "(" + join(parts, ", ") + ")";
}

Sql& Sql::operator+=(const Sql& other)
{
    text += other.text;
    values += other.values;
    return *this;
}

QString Sql::expand(Engine engine, const std::function<QString(qsizetype)>& placeholder) const
{
    QString expanded;
    qsizetype copied = 0;
    qsizetype used = 0;
    for (const qsizetype place : placeholdersIn(text, engine).mid(0, values.size())) {
        expanded.append(QStringView(text).sliced(copied, place - copied)).append(placeholder(used++));
        copied = place + 1;
    }
    return expanded.append(QStringView(text).sliced(copied));
}

QString Sql::outsideQuotes(Engine engine) const
{
    QString bare;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& token : tokens(engine).globalMatch(text)) {
        const bool quoted =
            QStringView(u"'\"`").contains(token.capturedView().last()) || token.capturedLength("tag") > 0;
        if (!quoted && token.capturedLength("comment") == 0)
            continue;
        bare += text.mid(copied, token.capturedStart() - copied) + ' ';
        copied = token.capturedEnd();
    }
    return bare + text.mid(copied);
}

QString Sql::toDisplayText(Engine engine) const
{
    return expand(engine, [&](qsizetype index) { return literal(values.at(index)); });
}

void Sql::refuseTransactionControl(Engine engine) const
{
    static const QStringList everywhere{"select", "with",    "values", "insert", "update",
                                        "delete", "replace", "show",   "explain"};
    // On MySQL these would commit.
    static const QStringList transactional = everywhere + QStringList{"merge",   "create",  "alter", "drop", "truncate",
                                                                      "refresh", "analyze", "call",  "do",   "notify"};
    const QStringList& allowed = *byEngine(engine, &transactional, &transactional, &everywhere);
    for (const QRegularExpressionMatch& token : tokens(engine).globalMatch(text)) {
        // PostgreSQL nests comments, so what looks like the first word could still be inside one.
        const QString comment = token.captured("comment");
        if (!comment.isEmpty() && comment.lastIndexOf("/*") <= 0)
            continue;
        if (allowed.contains(token.captured().toLower()))
            return;
        break;
    }
    throw Error(ErrorKind::Refused, Tr::tr("A statement must begin with one of %1").arg(allowed.join(", ").toUpper()));
}

} // namespace qs::db
