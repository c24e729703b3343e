#include "model/sources/profile/portable_functions.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <QRegularExpression>

namespace qs::profile {

namespace {

constexpr qsizetype longestExpansion = 200'000;

struct PortableFunction {
    qsizetype arguments = 0;
    /// In the order of `db::Engine`.
    QStringList forms;
};

const QMap<QString, PortableFunction>& portableFunctions()
{
    static const QMap<QString, PortableFunction> all{
        {"after",
         {2,
          {"(SELECT substr(qs_text, NULLIF(instr(qs_text, %2), 0) + length(%2)) FROM (SELECT %1 AS qs_text LIMIT 1))",
           "substr(%1, NULLIF(strpos(%1, %2), 0) + length(%2))",
           "SUBSTRING(%1, NULLIF(LOCATE(%2, %1), 0) + CHAR_LENGTH(%2))"}}},
        {"after_last",
         {2,
          {"(WITH RECURSIVE qs_parts(qs_text, qs_cut) AS (SELECT %1, 0 UNION ALL SELECT substr(qs_text, instr(qs_text, %2) + length(%2)), 1"
           " FROM qs_parts WHERE instr(qs_text, %2)) SELECT qs_text FROM qs_parts WHERE qs_cut AND NOT instr(qs_text, %2))",
           "CASE WHEN strpos(%1, %2) > 0 THEN split_part(%1, %2, 1 + (length(%1) - length(replace(%1, %2, ''))) / length(%2)) END",
           "CASE WHEN LOCATE(%2, %1) > 0 THEN SUBSTRING_INDEX(%1, %2, -1) END"}}},
        {"before",
         {2,
          {"(SELECT substr(qs_text, 1, instr(qs_text || %2, %2) - 1) FROM (SELECT %1 AS qs_text LIMIT 1))",
           "split_part(%1, %2, 1)", "SUBSTRING_INDEX(%1, %2, 1)"}}},
        {"contains", {2, {"(instr(%1, %2) > 0)", "(strpos(%1, %2) > 0)", "(LOCATE(%2, %1) > 0)"}}},
        // Bytes that are no text must not fail the statement.
        {"from_base64",
         {1,
          {"from_base64(%1)", R"(replace(encode(decode(%1, 'base64'), 'escape'), '\\', '\'))",
           "CONVERT(CONVERT(FROM_BASE64(%1) USING latin1) USING utf8mb4)"}}},
        {"replace", {3, {"replace(%1, %2, %3)", "replace(%1, %2, %3)", "REPLACE(%1, %2, %3)"}}},
        {"number",
         {1,
          {"(SELECT CAST(qs_text AS integer) FROM (SELECT %1 AS qs_text LIMIT 1) WHERE qs_text GLOB '[0-9]*')",
           "CAST(substring(left(%1, 18) FROM '^[0-9]+') AS bigint)",
           "CAST(NULLIF(REGEXP_SUBSTR(LEFT(%1, 18), '^[0-9]+'), '') AS SIGNED)"}}},
        // PostgreSQL cannot read JSON that has a NUL in any of its strings.
        {"json",
         {2,
          {"CASE WHEN json_valid(%1) THEN json_extract(%1, '$.' || %2) END",
           R"((CAST(replace(CAST(%1 AS text), '\u0000', '\u0020') AS json) #>> string_to_array(%2, '.')))",
           "CASE WHEN JSON_VALID(%1) THEN NULLIF(JSON_UNQUOTE(JSON_EXTRACT(%1, CONCAT('$.', %2))), 'null') END"}}},
    };
    return all;
}

/// From after the opening parenthesis. Moves `place` past the closing one.
QStringList takeArguments(const QString& sql, qsizetype& place)
{
    QStringList arguments{QString()};
    bool quoted = false;
    for (int depth = 0; place < sql.size();) {
        const QChar each = sql.at(place++);
        quoted = quoted != (each == '\'');
        depth += quoted ? 0 : (each == '(' ? 1 : 0) - (each == ')' ? 1 : 0);
        if (depth < 0)
            return arguments;
        if (each == ',' && depth == 0 && !quoted)
            arguments.emplace_back();
        else
            arguments.last() += each;
    }
    throw Error(ErrorKind::BadInput, Tr::tr("Its parentheses or quotes do not match"));
}

QString writeCall(const QString& name, const QStringList& arguments, db::Engine engine)
{
    if (name == "join" && engine == db::Engine::Mysql)
        return "CONCAT(" + arguments.join(", ") + ')';
    if (name == "join")
        return "(CAST(" + arguments.join(" AS text) || CAST(") + " AS text))";
    const PortableFunction function = portableFunctions().value(name);
    if (function.arguments == 0)
        throw Error(ErrorKind::BadInput, Tr::tr("There is no function qs_%1; there are qs_%2")
                                             .arg(name, (portableFunctions().keys() << "join").join(", qs_")));
    if (function.arguments != arguments.size())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("qs_%1 takes %n {argument|arguments}", nullptr, function.arguments).arg(name));
    const QString& form = function.forms.at(static_cast<int>(engine));
    if (arguments.size() == 1)
        return form.arg(arguments[0]);
    return arguments.size() == 2 ? form.arg(arguments[0], arguments[1])
                                 : form.arg(arguments[0], arguments[1], arguments[2]);
}

QString writeCalls(const QString& sql, db::Engine engine, int depth)
{
    constexpr int deepest = 16;
    static const QRegularExpression callOrQuoted(R"('[^']*'|--[^\n]*|\bqs_(\w+)\s*\()",
                                                 QRegularExpression::CaseInsensitiveOption);
    QString written;
    qsizetype place = 0;
    for (auto found = callOrQuoted.match(sql); found.hasMatch(); found = callOrQuoted.match(sql, place)) {
        written += sql.mid(place, found.capturedStart() - place);
        place = found.capturedEnd();
        if (found.capturedLength(1) == 0) {
            written += found.captured();
            continue;
        }
        QStringList arguments = takeArguments(sql, place);
        if (depth == deepest || written.size() > longestExpansion)
            throw Error(ErrorKind::BadInput, Tr::tr("Its functions are nested too deeply"));
        for (QString& each : arguments) {
            // To MySQL alone, a backslash in quotes is an escape.
            each = writeCalls(depth == 0 && engine == db::Engine::Mysql ? each.replace('\\', "\\\\") : each, engine,
                              depth + 1)
                       .trimmed();
            if (each.size() > longestExpansion)
                throw Error(ErrorKind::BadInput, Tr::tr("Its functions are nested too deeply"));
        }
        written += writeCall(found.captured(1).toLower(), arguments, engine);
    }
    return written + sql.mid(place);
}

} // namespace

QStringList coalescedValues(const QString& sql)
{
    static const QString opening = "COALESCE(";
    qsizetype place = opening.size();
    if (!sql.startsWith(opening, Qt::CaseInsensitive))
        return {sql};
    const auto values = attempt([&] { return takeArguments(sql, place); });
    return values && place == sql.size() ? *values : QStringList{sql};
}

QString withPortableFunctions(const QString& sql, db::Engine engine)
{
    return writeCalls(sql, engine, 0);
}

} // namespace qs::profile
