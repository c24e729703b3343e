#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/core/row.h"

namespace qs {

/// One line of a plan: a worker or a job, and the writes that happen to it together or not at all.
struct PlanItem {
    QString id;
    Phrase subject;
    /// The fact that put it in the plan, such as how long it has been silent.
    QString detail;
    Phrase consequence;
    QString warning;
    QList<RowChange> changes;
    /// The host whose worker limit this affects.
    std::optional<QString> host;
    /// It writes back what the journal holds, which may be older than the tables.
    bool restores = false;
};

struct ItemOutcome {
    /// Why the item was left alone; empty when it was applied.
    Phrase skipReason;
    QList<RowRecord> records;
    /// The database refused the write. False if the item was skipped because its row had changed.
    bool refused = false;

    bool applied() const { return skipReason.isEmpty(); }
    static ItemOutcome refusal(const Phrase& reason) { return {reason, {}, true}; }
};

} // namespace qs
