#include "model/sources/job_totals.h"

namespace qs {

void setLoads(JobTotals& totals, const QList<TaskLoad>& loads)
{

    QMap<QString, QueueBacklog> backlog;
    for (const TaskLoad& load : loads) {
        totals.tasks << load.task;
        totals.held += load.held;
        if (load.failed > 0)
            totals.failedByTask[load.task] += load.failed;
        QueueBacklog& sum = backlog[load.queue];
        sum = {load.queue,
               {sum.waiting.value + load.waiting, totals.counts.value(JobState::Pending).capped},
               earlier(sum.oldestDue, load.oldestDue),
               std::max(sum.lastFinished, load.lastTaken)};
    }
    totals.held = std::min(totals.held, totals.counts.value(JobState::Pending).value);
    totals.loads = loads;
    totals.backlog = backlog.values();
    totals.backlog.removeIf([](const QueueBacklog& each) { return each.waiting.value == 0; });
    totals.tasks.removeDuplicates();
    totals.tasks.sort(Qt::CaseInsensitive);
}

} // namespace qs
