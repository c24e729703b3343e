#pragma once

#include <QJsonValue>
#include <QStringList>

namespace qs {

/// One RFC 4180 record with its line end. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvRecord(const QStringList& cells);

/// A listed value as the text of one cell.
QString plainText(const QJsonValue& value);

} // namespace qs
