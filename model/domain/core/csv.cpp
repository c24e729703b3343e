#include "model/domain/core/csv.h"

#include <QRegularExpression>

namespace qs {

QString csvRecord(const QStringList& cells)
{
    static const QRegularExpression formula(R"(^(?!-\d+(\.\d+)?\z)(\s*[=+\-@]|[\t\r]))");
    static const QRegularExpression needsQuotes("[\",;\t\r\n]");
    QStringList written;
    for (QString cell : cells) {
        if (cell.contains(formula))
            cell.prepend('\'');
        written << (cell.contains(needsQuotes) ? '"' + cell.replace('"', "\"\"") + '"' : cell);
    }
    return written.join(',') + "\r\n";
}

} // namespace qs
