#include "model/sources/judged_listings.h"

#include "model/domain/core/clock.h"
#include "model/domain/diagnosis/verdicts/function_verdicts.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/sources/cursor.h"
#include "model/sources/failure_scan.h"
#include "model/sources/job_past_reader.h"
#include "model/sources/stored_rows.h"

namespace qs {

namespace {

/// A listing that has found too little by then returns with what it has, and can be continued.
constexpr Duration longestSearch = 400ms;

/// A search reads every payload, so it takes the jobs a slice at a time. Its cursor has, each after a slash,
/// the slice's size, its newest value and the source's own cursor.
Page<Job> searchSlice(Source& source, const ReadContext& context, JobQuery query)
{
    const QString cursor = query.page.after.mid(1);
    const qint64 size = cursor.isEmpty() ? 5000 : cursor.section('/', 0, 0).toLongLong();
    const Duration began = Clock().steady();
    if (auto* scanner = source.ability<JobScanner>())
        query.slice = scanner->sliceOfJobs(valueInCursor(cursor.section('/', 1, 1)), size, context);
    query.page.after = cursor.section('/', 2);
    Page<Job> page = source.as<JobLister>().jobs(query, context);
    const JobSlice slice = query.slice.value_or(JobSlice());
    if (!page.next.isEmpty()) {
        page.next = QString("/%1/%2/%3").arg(QString::number(size), cursorPart(slice.newest), page.next);
    } else if (!slice.oldest.isNull()) {
        const qint64 nextSize = Clock().steady() - began < longestSearch ? std::min<qint64>(2 * size, 200'000)
                                                                         : std::max<qint64>(size / 2, 500);
        // A slice that tells no time may lead on to another table, in which this one's cursor means nothing.
        page.next =
            QString("/%1/%2/%3")
                .arg(QString::number(nextSize), cursorPart(slice.oldest), slice.reached ? query.page.after : QString());
        page.searchedBackTo = slice.reached;
    }
    return page;
}

Page<Job> jobsOfFailure(Source& source, const Assessment& assessment, JobQuery query)
{
    const Page<QString> ids = listJobsOfFailure(source, assessment, query);
    query.ids = ids.items;
    query.page.after.clear();
    return {ids.items.isEmpty() ? QList<Job>() : source.as<JobLister>().jobs(query, assessment.context()).items,
            ids.next};
}

Page<Job> nextJobs(Source& source, const Assessment& assessment, const JobQuery& query)
{
    if (!query.failure.isEmpty() && !assessment.traits().recorded)
        return jobsOfFailure(source, assessment, query);
    // The jobs of a state that has few are found sooner by that.
    const bool few = !query.ids.isEmpty() ||
                     (query.state && query.state != JobState::Done && assessment.count(*query.state).value < 20'000);
    const bool sliced = query.page.after.isEmpty() ? query.readsPayloads() && !few : query.page.after.startsWith('/');
    return sliced ? searchSlice(source, assessment.context(), query)
                  : source.as<JobLister>().jobs(query, assessment.context());
}

} // namespace

Page<Job> listJudgedJobs(Source& source, const Assessment& assessment, JobQuery query)
{
    if (source.ability<JobLister>() == nullptr)
        return {};
    const int wanted = query.page.limit;
    const Duration began = Clock().steady();
    const bool searching = query.readsPayloads() || !query.failure.isEmpty();
    Page<Job> judged;
    do {
        query.page.limit = wanted - static_cast<int>(judged.items.size());
        Page<Job> page = nextJobs(source, assessment, query);
        for (Job& listed : page.items) {
            Job job = judgeJob(std::move(listed), assessment);
            if (!query.state || job.state == query.state)
                judged.items << std::move(job);
        }
        judged.next = query.page.after = page.next;
        judged.searchedBackTo = page.searchedBackTo ? page.searchedBackTo : judged.searchedBackTo;
        judged.unfinished = !judged.next.isEmpty() && judged.items.size() < wanted;
    } while (judged.unfinished && !(searching && Clock().steady() - began > longestSearch));
    return judged;
}

Page<Job> listJobsWithFailures(Source& source, const Assessment& assessment, const JobQuery& query)
{
    Page<Job> page = listJudgedJobs(source, assessment, query);
    addFailureGroups(source, assessment, page.items);
    return page;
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

std::optional<JobDetail> readJob(Source& source, const ReadContext& context, const QString& id)
{
    auto* lister = source.ability<JobLister>();
    return lister != nullptr ? lister->jobDetail(id, context) : std::nullopt;
}

std::optional<JobDetail> readJudgedJob(Source& source, const Assessment& assessment, const QString& id)
{
    constexpr qsizetype mostHolders = 8;
    auto detail = readJob(source, assessment.context(), id);
    if (!detail)
        return {};
    if (auto* past = source.ability<JobPastReader>())
        past->addPast(*detail, assessment.context());
    detail->job = judgeJob(detail->job, assessment);
    for (auto hold = detail->job.hold; hold && !hold->holder.isEmpty() && detail->holders.size() < mostHolders;) {
        const QList<Job> found = listJudgedJobs(source, assessment, {.ids = {hold->holder}}).items;
        detail->holders << found;
        hold = found.value(0).hold;
    }
    return detail;
}

} // namespace qs
