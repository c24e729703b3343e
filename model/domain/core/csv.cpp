#include "model/domain/core/csv.h"

#include "model/domain/core/visible_text.h"
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace qs {

QString csvRecord(const QStringList& cells)
{
    static const QRegularExpression formula(R"(^(?!-\d+(\.\d+)?\z)(\s*[=+\-@]|[\t\r]))");
    QString record;
    for (const QString& given : cells) {
        QString cell = withControlsShown(given);
        if (!cell.isEmpty() && !cell.front().isLetterOrNumber() && cell.contains(formula))
            cell.prepend('\'');
        const bool needsQuotes = std::ranges::any_of(std::as_const(cell), [](QChar each) {
            return each == '"' || each == ',' || each == ';' || each == '\t' || each == '\r' || each == '\n';
        });
        record += needsQuotes ? '"' + cell.replace('"', "\"\"") + '"' : cell;
        record += ',';
    }
    record.chop(1);
    return record + "\r\n";
}

QString plainText(const QJsonValue& value)
{
    if (value.isString() || value.isNull())
        return value.toString();
    // An object is written as its "text", or else its "id".
    if (value.isObject())
        return value["text"].toString(value["id"].toString());
    QStringList parts;
    for (const QJsonValue each : value.toArray())
        parts << plainText(each);
    return value.isArray() ? parts.join(", ") : value.toVariant().toString();
}

} // namespace qs
