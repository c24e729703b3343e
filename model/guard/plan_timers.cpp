#include "model/domain/core/tr.h"
#include "model/guard/planning.h"

namespace qs {

void planOrphans(PlanDraft& draft)
{
    const ReadContext& context = draft.assessment().context();
    const Duration minTtl = context.settings.minTtl();
    requireScopeSupport(draft.intent().selection.filter().timers, draft.assessment());
    QMap<QString, qint64> byType;
    TimerQuery query{
        .state = TimerState::Orphan, .page = {.limit = 1000}, .scope = draft.intent().selection.filter().timers};
    bool full = false;
    do {
        draft.throwIfStopped();
        const Page<Timer> page = draft.source().timers(query, context);
        for (const Timer& timer : page.items) {
            const Duration left = timer.due.at.value_or(context.now) - context.now;
            PlanItem item{.id = timer.id,
                          .subject = timer.ownerLabel() + " · " + timer.name,
                          .detail = (left < 0s ? Tr::tr("Orphan, due %1 ago") : Tr::tr("Orphan, due in %1"))
                                        .arg(formatSpan(abs(left)))};
            if (left <= minTtl) {
                draft.keep(item, Tr::tr("Due within min-ttl"));
                continue;
            }
            const ActionWrites writes = draft.source().as<OrphanRemover>().removeOrphan(timer);
            item.changes = writes.changes;
            item.consequence = writes.consequence;
            full = !draft.add(item);
            if (full)
                break;
            ++byType[timer.name];
        }
        query.page.after = page.next;
    } while (!full && !query.page.after.isEmpty());

    QStringList counts;
    for (const auto& [type, count] : byType.asKeyValueRange())
        counts << Tr::tr("%1 of the kind \"%2\"").arg(Count{count}.text(), type);
    draft.addToScope(Tr::tr("In all: %1").arg(counts.join(", ")));
    draft.explain(
        Tr::tr(
            "Only timers whose owner is closed or gone, checked again as each is deleted. Those due within %1 fire by themselves.")
            .arg(formatSpan(minTtl)) +
        ' ' + Tr::tr("If it is stopped, the same cleanup goes on with the rest."));
    if (const QString& warning = draft.assessment().traits().changes.cleanupWarning.text(); !warning.isEmpty())
        draft.warnOfRisk(warning);
}

void planTimerCancellation(PlanDraft& draft)
{
    draft.explain(Tr::tr(
        "Deletes the timer's row; the journal keeps a copy. A call that has already started keeps running, and keeps holding up other timers."));
    for (const QString& id : draft.intent().selection.keys()) {
        const PlanItem item = draft.source().as<TimerCanceller>().cancelTimer(id, draft.assessment().now());
        if (item.changes.isEmpty())
            draft.refuse(item, Tr::tr("It has no row; it may have fired"));
        else if (!draft.add(item))
            break;
    }
}

} // namespace qs
