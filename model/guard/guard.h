#pragma once

#include "model/domain/core/clock.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/guard/journal.h"
#include "model/guard/plan.h"
#include "model/sources/changing_abilities.h"
#include "model/sources/source_config.h"

#include "model/guard/progress.h"
#include <stop_token>

namespace qs {

/// "login@host".
QString operatorName();

/// The operator's answers to a plan.
struct Approval {
    /// The source's name as they typed it; a production source needs it.
    QString confirmedName;
    /// The causes of the doubts that they set aside.
    QStringList overrides;
    QString reason;
    /// Ids of previewed items that they took out.
    QSet<QString> excluded;
    /// Of the items that remain: passes over the first `skip`, and takes no more than `most`. For trying a few first.
    qint64 skip = 0;
    std::optional<qint64> most;
};

/// The only way to change a watched system: intent, plan, approval, journal, write, receipt.
class Guard {
public:
    Guard(Source& source, SourceConfig config, Journal& journal, const Clock& clock);

    /// Reads, and changes nothing in the source.
    Plan plan(const Intent& intent, const Assessment& assessment, const Progress& progress = {});

    /// Throws if it refuses or cannot begin. A failure on the way is told by the receipt, with what had been done.
    /// `latest` can raise doubts that the plan did not have; it never adds a row.
    Receipt apply(const Plan& plan, const Assessment& latest, const Approval& approval, const Progress& progress = {});

    /// Whether this may be applied without being shown: one stale worker, and nothing to say about it.
    static bool isOneClick(const Plan& plan, const Policy& policy, Instant now);

private:
    void requireChangesAllowed(const Policy& policy) const;
    void requireApproval(const Plan& plan, const QList<Doubt>& doubts, const Approval& approval) const;
    Receipt draftReceipt(const Plan& plan, const QList<Doubt>& doubts, const Approval& approval) const;
    /// Returns false if cancelled. Throws if the database refused some items and took none.
    bool write(const Plan& plan, const Approval& approval, const QString& receiptId, RowStore& rows,
               const Progress& progress);

    Source& m_source;
    SourceConfig m_config;
    Journal& m_journal;
    const Clock& m_clock;
};

} // namespace qs
