#include "model/domain/core/csv.h"

#include <QRegularExpression>

namespace qs {

QString csvRecord(const QStringList& cells)
{
    static const QRegularExpression formula(R"(^(?!-\d+(\.\d+)?\z)(\s*[=+\-@]|[\t\r]))");
    QString record;
    for (QString cell : cells) {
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

} // namespace qs
