#include "model/sources/workflow/orphan_rows.h"

#include "model/domain/core/tr.h"
#include "model/sources/workflow/timer_classifier.h"

namespace qs::workflow {

Phrases OrphanRows::objections(const QList<PlanItem>& batch)
{
    QList<RowImage> keys;
    for (const PlanItem& item : batch)
        keys << item.changes.first().row.key;
    const QList<std::optional<TimerRow>> current = m_tables->timersAt(keys);
    QList<TimerRow> present;
    for (const auto& row : current) {
        if (row)
            present << *row;
    }
    TimerClassifier judge(m_system, *m_tables);
    QList<JudgedTimer> judged = judge.judge(present, Instant());
    Phrases reasons;
    for (const auto& row : current) {
        const Timer timer = row ? judge.describe(judged.takeFirst()) : Timer{.reason = Tr::phrase("Its row is gone")};
        reasons << (timer.state == TimerState::Orphan ? Phrase() : timer.reason);
    }
    return reasons;
}

void OrphanRows::apply(const QList<PlanItem>& batch, const Recorder& record)
{
    const auto restores = [](const PlanItem& item) {
        return item.changes.first().operation == RowChange::Operation::Insert;
    };
    if (std::ranges::all_of(batch, restores)) {
        m_rows->apply(batch, record);
        return;
    }
    const Phrases reasons = objections(batch);
    QList<PlanItem> allowed;
    for (qsizetype index = 0; index < batch.size(); ++index) {
        if (reasons[index].isEmpty())
            allowed << batch[index];
    }
    // The store may take only the first few of those allowed; the batch is answered up to the first that it left.
    const auto merge = [&](QList<ItemOutcome> written) {
        QList<ItemOutcome> outcomes;
        for (const Phrase& reason : reasons) {
            if (reason.isEmpty() && written.isEmpty())
                break;
            outcomes << (reason.isEmpty() ? written.takeFirst() : ItemOutcome{reason});
        }
        record(outcomes);
    };
    if (allowed.isEmpty())
        merge({});
    else
        m_rows->apply(allowed, merge);
}

} // namespace qs::workflow
