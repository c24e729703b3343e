#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/guard/receipt.h"

namespace qs {

/// What to tell the operator once an action has ended.
struct ActionResult {
    QString text;
    /// The jobs that evicted workers have left claimed.
    QStringList stillClaimed;

    /// Whether the receipt's entries would add anything.
    static bool wantsEntries(const Receipt& receipt);
    static ActionResult of(const Receipt& receipt, const QList<JournalEntry>& entries, const QList<Job>& claims);
};

} // namespace qs
