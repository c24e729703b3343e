#pragma once

#include "model/guard/journal.h"
#include "model/sources/changing_abilities.h"

namespace qs {

/// Finds out from the source's rows what became of the receipt's pending entries. The caller holds its lock.
void settleReceipt(Journal& journal, Source& source, const QString& receiptId);

/// Settles every receipt of this source that a crash or a lost reply left open, and whose owner is gone.
void settleAbandoned(Journal& journal, Source& source, const QString& sourceIdentity);

} // namespace qs
