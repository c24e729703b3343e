#include "model/domain/tr.h"
#include "model/guard/planning.h"

namespace qs {

void planOrphans(PlanDraft& draft)
{
    const ReadContext& context = draft.assessment().context();
    const Duration minTtl = context.settings.minTtl();
    draft.explain(
        Tr::tr(
            "Only timers whose owner is closed or gone, checked again as each is deleted. Those due within %1 fire by themselves.")
            .arg(formatSpan(minTtl)));
    TimerQuery query{.state = TimerState::Orphan, .page = {.limit = 1000}};
    do {
        const Page<Timer> page = draft.source().timers(query, context);
        for (const Timer& timer : page.items) {
            const Duration left = timer.due.at.value_or(context.now) - context.now;
            PlanItem item{.id = timer.id,
                          .subject = timer.owner + " · " + timer.name,
                          .detail = Tr::tr("Orphan, due in %1").arg(formatSpan(left))};
            if (left <= minTtl) {
                draft.keep(item, Tr::tr("Due within min-ttl"));
                continue;
            }
            const Remedy remedy = draft.source().removeOrphan(timer);
            item.changes = remedy.changes;
            item.consequence = remedy.consequence;
            if (!draft.add(item))
                return;
        }
        query.page.after = page.next;
    } while (!query.page.after.isEmpty());
}

} // namespace qs
