#include "model/guard/trial.h"
#include "model/domain/core/tr.h"
#include "model/sources/judged_listings.h"

namespace qs {

QString Trial::text() const
{
    QStringList parts{Tr::tr("%L1 done").arg(done)};
    if (open > 0)
        parts << Tr::tr("%L1 not ended yet").arg(open);
    if (failed > 0)
        parts << (error.isEmpty() ? Tr::tr("%L1 failed again").arg(failed)
                                  : Tr::tr("%1 failed again: %2").arg(Count{failed}.text(), error));
    return parts.join(", ");
}

QStringList firstJobsOf(const Plan& plan, qint64 count, const QSet<QString>& excluded)
{
    QStringList ids;
    for (const PlanItem& item : plan.items->preview()) {
        if (ids.size() < count && !excluded.contains(item.id))
            ids << item.id;
    }
    return ids;
}

Trial readTrial(Source& source, const Assessment& assessment, const QStringList& ids)
{
    Trial trial{.done = ids.size()};
    const PageRequest all{.limit = static_cast<int>(ids.size())};
    QList<Job> jobs;
    if (assessment.traits().changes.retryChangesIds)
        jobs = listJudgedJobs(source, assessment, {.retriedFrom = ids, .page = all}).items;
    jobs << listJobsWithFailures(source, assessment, {.ids = ids, .page = all}).items;
    for (const Job& job : jobs.mid(0, ids.size())) {
        // A time that was rounded up makes a job that was just retried look as if it waited for a later attempt.
        const bool waitsAgain =
            job.state == JobState::Retrying &&
            (!job.due.at || *job.due.at > assessment.now() + 10ms || *job.due.at < assessment.now());
        const bool failed = job.state == JobState::Failed || waitsAgain || job.state == JobState::Cancelled;
        trial.done -= job.state == JobState::Done ? 0 : 1;
        trial.failed += failed ? 1 : 0;
        trial.open += failed || job.state == JobState::Done ? 0 : 1;
        trial.error = failed ? job.failure : trial.error;
    }
    return trial;
}

} // namespace qs
