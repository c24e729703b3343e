#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/guard/journal.h"
#include "model/guard/plan.h"
#include "model/sources/changing_abilities.h"

#include "model/guard/progress.h"
#include <stop_token>

namespace qs {

/// A plan while it is being drawn up.
class PlanDraft {
public:
    PlanDraft(const Intent& intent, Source& source, const Assessment& assessment, Progress progress);

    const Intent& intent() const { return m_plan.intent; }
    Source& source() const { return m_source; }
    const ReadContext& context() const { return m_assessment.context(); }
    const Assessment& assessment() const { return m_assessment; }

    qint64 size() const { return m_items.size() + m_waiting.size(); }
    /// Returns false once the plan is full.
    bool add(const PlanItem& item);
    /// Whether the next item will be among those that are shown.
    bool isInPreview() const { return size() < PlanSpool::previewSize; }
    /// Notes, for the sums, a job that was added.
    void count(const Job& job);
    void throwIfStopped() const;
    void keep(PlanItem item, const Phrase& reason);
    /// Leaves an item that the operator named out of the plan, with the reason.
    void refuse(const PlanItem& item, const Phrase& reason);
    void explain(const QString& explanation) { m_plan.explanation = explanation; }
    /// For the plan's first lines.
    void addToScope(const QString& sentence) { m_plan.scope << sentence; }
    /// Only the first doubt with each cause is kept.
    void doubt(const Doubt& doubt);
    /// A plan with a warning is always shown.
    void warn(const QString& warning);
    /// For the plan's first lines. It is no warning unless it is given as one too.
    void risk(const QString& sentence);
    void warnOfRisk(const QString& sentence);
    const QMap<QString, HostLoad>& hosts() const { return m_plan.hosts; }

    Plan freeze() &&;

private:
    /// Has the source look over the waiting items, and moves them into the plan.
    void admitWaiting();

    Source& m_source;
    const Assessment& m_assessment;
    Progress m_progress;
    QHash<QString, qint64> m_rowsByHost;
    PlanSpool m_items;
    QList<PlanItem> m_waiting;
    QStringList m_droppedColumns;
    qint64 m_obstacles = 0;
    Plan m_plan;
};

void planEviction(PlanDraft& draft);
void planStop(PlanDraft& draft);
void planOrphans(PlanDraft& draft);
void planTimerCancellation(PlanDraft& draft);
/// Release, retry, cancel, and both deletions.
void planJobs(PlanDraft& draft);
void planUndo(PlanDraft& draft, Journal& journal, const QString& sourceIdentity);

} // namespace qs
