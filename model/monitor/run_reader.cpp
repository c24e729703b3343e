#include "model/monitor/run_reader.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/sources/reading_abilities.h"

namespace qs {

namespace {

/// A row can be committed some time after its timestamp, or get its timestamp from a clock that runs behind.
constexpr Duration overlap = skewTolerance;
constexpr qsizetype mostLookedUp = 500;

} // namespace

/// The time of a failure is not always stored, so a long job that has just failed is found only by its id.
QList<Job> RunReader::vanishedClaims(Source& source, const Observation& observation, const QList<Job>& reported)
{
    QSet<QString> claimed;
    for (const Job& job : observation.fleet.claims)
        claimed << job.id;
    QSet<QString> vanished = std::exchange(m_claimed, claimed) - claimed;
    for (const Job& job : reported)
        vanished.remove(job.id);
    if (vanished.isEmpty())
        return {};
    QList<Job> jobs =
        source.as<JobLister>()
            .jobs({.ids = vanished.values().mid(0, mostLookedUp), .page = {.limit = mostLookedUp}}, observation.context)
            .items;
    jobs.removeIf([](const Job& job) { return job.state != JobState::Failed && job.state != JobState::Retrying; });
    return jobs;
}

QList<Span> RunReader::read(Source& source, const Observation& observation, const History& history)
{
    // In a zone that is only guessed, runs would be recorded hours from where they belong.
    auto* runHistory = source.ability<RunHistory>();
    if (observation.context.zoneAssumed || runHistory == nullptr)
        return {};
    const Instant now = observation.context.now;
    const Instant unread = std::clamp(m_lastRead.value_or(Instant()), now - firstLookBack, now);
    const Activity activity = runHistory->activity(unread - overlap, mostPerRead, observation.context);

    QList<Span> runs = activity.scheduleRuns;
    for (const Job& job : activity.jobs + vanishedClaims(source, observation, activity.jobs)) {
        if (job.claimed.at)
            runs << Span::ofAttempt(job);
    }
    QSet<QString> told;
    for (const Span& run : runs)
        told << run.identity();
    runs.removeIf([&](const Span& run) { return m_told.contains(run.identity()); });
    m_told = told;
    m_lastRead = now;

    runs = withMissedTicks(runs, history.scheduleRuns, observation.summary.schedules);
    if (activity.completeSince > unread)
        runs << Span{.kind = Span::Kind::Gap,
                     .label = Tr::phrase("more ran than was read"),
                     .due = unread,
                     .began = unread,
                     .ended = *activity.completeSince};
    return runs;
}

} // namespace qs
