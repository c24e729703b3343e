#include "model/sources/judged_listings.h"

#include "model/domain/rules/rules.h"
#include "model/domain/scheduler_metrics/function_rules.h"
#include "model/sources/stored_rows.h"

namespace qs {

Page<Job> listJudgedJobs(Source& source, const Assessment& assessment, JobQuery query)
{
    const int wanted = query.page.limit;
    Page<Job> judged;
    do {
        query.page.limit = wanted - static_cast<int>(judged.items.size());
        const Page<Job> page = source.jobs(query, assessment.context());
        for (const Job& listed : page.items) {
            Job job = judgeJob(listed, assessment);
            if (!query.state || job.state == query.state)
                judged.items << std::move(job);
        }
        judged.next = query.page.after = page.next;
    } while (!judged.next.isEmpty() && judged.items.size() < wanted);
    return judged;
}

Page<Timer> listJudgedTimers(Source& source, const Assessment& assessment, const TimerQuery& query)
{
    const auto& schedulerMetrics = assessment.observation.summary.schedulerMetrics;
    if (!schedulerMetrics || assessment.traits().recorded)
        return source.timers(query, assessment.context());
    StoredRows rows;
    for (const Timer& timer : schedulerMetrics->timers)
        rows.timers << judgeTimer(timer, assessment);
    return rows.listTimers(query);
}

std::optional<JobDetail> readJudgedJob(Source& source, const Assessment& assessment, const QString& id)
{
    constexpr qsizetype mostHolders = 8;
    auto detail = source.jobDetail(id, assessment.context());
    if (!detail)
        return {};
    detail->job = judgeJob(detail->job, assessment);
    for (auto hold = detail->job.hold; hold && !hold->holder.isEmpty() && detail->holders.size() < mostHolders;) {
        const QList<Job> found = listJudgedJobs(source, assessment, {.ids = {hold->holder}}).items;
        detail->holders << found;
        hold = found.value(0).hold;
    }
    return detail;
}

} // namespace qs
