#include "model/sources/job_listing.h"

#include "model/domain/rules.h"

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

} // namespace qs
