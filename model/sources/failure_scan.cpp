#include "model/sources/failure_scan.h"
#include "model/domain/core/clock.h"
#include "model/domain/failures/error_headline.h"
#include "model/domain/failures/failure_tally.h"
#include "model/sources/cursor.h"
#include <future>
#include <ranges>

namespace qs {

namespace {

using failures::FailureGrouper;

/// Of the newest jobs in each state: how many show which words vary.
constexpr qint64 learntFrom = 25'000;
constexpr Duration learningLasts = 30s;

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<size_t>(bytes.size())};
}

/// Reads one state's jobs in pages of a few megabytes.
class FailedJobReader {
public:
    FailedJobReader(Source& source, const Assessment& assessment, JobState state)
        : m_scanner(source.as<JobScanner>()), m_context(assessment.context()), m_query{state, {}, {.limit = 500}}
    {
    }

    JobState state() const { return m_query.state; }
    bool isDone() const { return m_done; }
    void skip() { m_done = true; }

    QList<FailedJob> next(qint64 most = std::numeric_limits<int>::max())
    {
        constexpr qint64 pageBytes = 8 << 20;
        m_query.page.limit = static_cast<int>(std::min<qint64>(m_query.page.limit, most));
        const Page<FailedJob> page = m_scanner.failedJobs(m_query, m_context);
        qint64 bytes = 1;
        for (const FailedJob& job : page.items)
            bytes += job.error.size() + 400;
        m_query.page = {page.next,
                        static_cast<int>(std::clamp<qint64>(pageBytes * page.items.size() / bytes, 500, 10'000))};
        m_done = page.next.isEmpty();
        const qint64 range = m_done ? 0 : page.items.first().id.toLongLong() - page.items.last().id.toLongLong();
        m_query.dense = range > 0 && range < 2 * page.items.size();
        return page.items;
    }

private:
    JobScanner& m_scanner;
    const ReadContext& m_context;
    FailedJobQuery m_query;
    bool m_done = false;
};

/// Notes the states that no job is in, as finding that out takes a pass over all jobs.
FailureGrouper& learnAfresh(Source& source, const Assessment& assessment, QList<JobState>& unused)
{
    const auto fresh = std::make_shared<FailureGrouper>();
    for (const JobState state : {JobState::Failed, JobState::Retrying}) {
        FailedJobReader reader(source, assessment, state);
        qint64 left = learntFrom;
        while (left > 0 && !reader.isDone()) {
            for (const FailedJob& job : reader.next(left)) {
                fresh->sample(viewOf(job.error));
                --left;
            }
        }
        if (left == learntFrom)
            unused << state;
    }
    fresh->learn();
    source.as<JobScanner>().learntErrors() = {fresh, assessment.now()};
    return *fresh;
}

FailureGrouper& grouperOf(Source& source, const Assessment& assessment)
{
    const auto& [grouper, learntAt] = source.as<JobScanner>().learntErrors();
    QList<JobState> unused;
    return grouper && abs(assessment.now() - learntAt) < learningLasts ? *grouper
                                                                       : learnAfresh(source, assessment, unused);
}

Failures narrowed(Failures all, const Filter& filter)
{
    const JobQuery wanted = filter.jobsAt(all.takenAt);
    all.groups.removeIf([&](const FailureGroup& group) {
        return (!filter.task.isEmpty() && !group.tasks.contains(filter.task)) ||
               (filter.queue && !group.queues.contains(*filter.queue)) ||
               (!filter.failure.isEmpty() && group.id != filter.failure) || group.lastSeen < wanted.since ||
               (wanted.before && group.firstSeen >= wanted.before);
    });
    return all;
}

} // namespace

Failures scanFailures(Source& source, const Assessment& assessment, const Filter& filter,
                      const FailureProgress& progress)
{
    auto* grouped = source.ability<GroupedFailures>();
    if (const auto stored = grouped != nullptr ? grouped->storedFailures(assessment.context()) : std::nullopt)
        return narrowed(*stored, filter);
    if (source.ability<JobScanner>() == nullptr)
        return failures::FailureTally(assessment.now()).result();
    QList<JobState> unused;
    FailureGrouper& grouper = learnAfresh(source, assessment, unused);
    const JobQuery wanted = filter.jobsAt(assessment.now());
    const QByteArray task = wanted.task.toUtf8();
    const QByteArray queue = wanted.queue.value_or(QString()).toUtf8();
    failures::FailureTally tally(assessment.now());
    const auto add = [&](const FailedJob& job, JobState state) {
        if ((!task.isEmpty() && job.task != task) || (wanted.queue && job.queue != queue) || job.at < wanted.since ||
            (wanted.before && job.at >= wanted.before))
            return;
        if (const auto& group = grouper.groupOf(viewOf(job.error), viewOf(job.task));
            wanted.failure.isEmpty() || group.id == wanted.failure)
            tally.add(job, state, group);
    };
    std::array readers{FailedJobReader(source, assessment, JobState::Failed),
                       FailedJobReader(source, assessment, JobState::Retrying)};
    for (FailedJobReader& reader : readers) {
        if (unused.contains(reader.state()))
            reader.skip();
    }
    Duration toldAt{};
    // One page is grouped while the next is read.
    std::future<void> grouping;
    const auto finishGrouping = [&] {
        if (grouping.valid())
            grouping.get();
    };
    for (int round = 1;; ++round) {
        for (FailedJobReader& reader : readers) {
            if (reader.isDone())
                continue;
            QList<FailedJob> page = reader.next();
            finishGrouping();
            grouping = std::async(std::launch::async, [&add, jobs = std::move(page), state = reader.state()] {
                for (const FailedJob& job : jobs)
                    add(job, state);
            });
        }
        if (std::ranges::all_of(readers, &FailedJobReader::isDone)) {
            finishGrouping();
            return tally.result();
        }
        // The first round reads only enough to tell how large the errors are.
        if (!progress || round == 1 || Clock().steady() - toldAt < 500ms)
            continue;
        finishGrouping();
        Failures soFar = tally.result();
        soFar.partial = true;
        if (!progress(soFar))
            return soFar;
        toldAt = Clock().steady();
    }
}

void addSampleErrors(Source& source, const Assessment& assessment, QList<FailureGroup>& groups)
{
    constexpr qsizetype mostGroups = 100;
    const qsizetype each = groups.size() == 1 ? 3 : 1;
    for (qsizetype place = 0; place < std::min(groups.size(), mostGroups) && !assessment.traits().recorded; ++place) {
        for (FailureGroup::Sample& sample : groups[place].samples | std::views::take(each))
            sample.error =
                source.as<JobLister>().jobDetail(sample.job, assessment.context()).value_or(JobDetail()).error;
    }
}

void addFailureGroups(Source& source, const Assessment& assessment, QList<Job>& jobs)
{
    QHash<QString, Job*> failed;
    for (Job& job : jobs) {
        if (job.state == JobState::Failed || job.state == JobState::Retrying)
            failed.insert(job.id, &job);
    }
    if (failed.isEmpty() || assessment.traits().recorded)
        return;
    FailureGrouper& grouper = grouperOf(source, assessment);
    const FailedJobQuery query{
        .state = (*failed.begin())->state, .ids = failed.keys(), .page = {.limit = static_cast<int>(failed.size())}};
    for (const FailedJob& found : source.as<JobScanner>().failedJobs(query, assessment.context()).items) {
        if (Job* job = failed.value(found.id)) {
            job->failureGroup = grouper.groupOf(viewOf(found.error), viewOf(found.task)).id;
            job->failure = QString::fromStdString(failures::headlineOf(viewOf(found.error))).left(300);
        }
    }
}

Page<QString> listJobsOfFailure(Source& source, const Assessment& assessment, const JobQuery& query)
{
    // A cursor is the letter of the state, and the source's own.
    const bool retrying =
        query.page.after.isEmpty() ? query.state == JobState::Retrying : query.page.after.startsWith('r');
    if (query.state && query.state != JobState::Failed && query.state != JobState::Retrying)
        return {};
    FailureGrouper& grouper = grouperOf(source, assessment);
    const Page<FailedJob> read =
        source.as<JobScanner>().failedJobs({retrying ? JobState::Retrying : JobState::Failed,
                                            {},
                                            {query.page.after.mid(1), std::max(query.page.limit, 1000)}},
                                           assessment.context());
    Page<QString> page;
    for (const FailedJob& job : read.items) {
        if (grouper.groupOf(viewOf(job.error), viewOf(job.task)).id == query.failure &&
            (query.ids.isEmpty() || query.ids.contains(job.id)))
            page.items << job.id;
        if (page.items.size() == query.page.limit) {
            page.next = (retrying ? 'r' : 'f') + cursorAfter(job);
            return page;
        }
    }
    if (!read.next.isEmpty())
        page.next = (retrying ? 'r' : 'f') + read.next;
    else if (!retrying && !query.state)
        page.next = "r";
    return page;
}

} // namespace qs
