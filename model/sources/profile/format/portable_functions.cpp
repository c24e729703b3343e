#include "model/sources/profile/format/portable_functions.h"
#include "model/db/dialect.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include <QRegularExpression>

namespace qs::profile {

namespace {

constexpr qsizetype longestExpansion = 200'000;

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

QString writeCall(const QString& name, const QStringList& arguments, const db::Dialect& dialect)
{
    if (name == "join")
        return dialect.concatenated(arguments);
    const auto functions = dialect.textFunctions();
    const db::Dialect::Function function = functions.value(name);
    if (function.arguments == 0)
        throw Error(ErrorKind::BadInput, Tr::tr("There is no function qs_%1; there are qs_%2")
                                             .arg(name, (functions.keys() << "join").join(", qs_")));
    if (function.arguments != arguments.size())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("qs_%1 takes %n {argument|arguments}", nullptr, function.arguments).arg(name));
    const QString& form = function.form;
    if (arguments.size() == 1)
        return form.arg(arguments[0]);
    return arguments.size() == 2 ? form.arg(arguments[0], arguments[1])
                                 : form.arg(arguments[0], arguments[1], arguments[2]);
}

QString writeCalls(const QString& sql, const db::Dialect& dialect, int depth)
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
            each = writeCalls(depth == 0 ? dialect.escapeBackslashes(each) : each, dialect, depth + 1).trimmed();
            if (each.size() > longestExpansion)
                throw Error(ErrorKind::BadInput, Tr::tr("Its functions are nested too deeply"));
        }
        written += writeCall(found.captured(1).toLower(), arguments, dialect);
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
    return writeCalls(sql, db::Dialect(engine), 0);
}

} // namespace qs::profile
