#pragma once

#include <QStringList>

namespace qs {

/// One RFC 4180 record with its line end. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
QString csvRecord(const QStringList& cells);

} // namespace qs
