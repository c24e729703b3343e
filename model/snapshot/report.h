#pragma once

#include "model/snapshot/snapshot.h"

namespace qs {

/// One HTML page that needs no other file, no script and no network. Times are in UTC.
QString htmlReport(const Snapshot& snapshot);

/// A few lines of Markdown for a chat. It quotes no payload and no error text.
QString markdownSummary(const QString& sourceName, const Assessment& assessment, const QList<Receipt>& receipts);

} // namespace qs
