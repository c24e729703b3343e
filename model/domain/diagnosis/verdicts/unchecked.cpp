#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {

Phrases listUnchecked(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    const PastRuns& past = assessment.observation.past;
    Phrases gaps = summary.gaps;
    if (!assessment.traits().about.jobsNote.isEmpty())
        return gaps;
    if (!past.gap.isEmpty())
        gaps << past.gap;
    const QList<const JudgedWorker*> living = assessment.living("worker");
    if (!assessment.knowsWorkers())
        gaps << Tr::phrase("Whether workers are alive: no heartbeats are stored.");
    else if (std::ranges::any_of(living, [](const JudgedWorker* each) { return !each->worker.queues; }))
        gaps << Tr::phrase("Which queues the workers serve: that is not stored.");
    if (!summary.jobs.keepsFinished)
        gaps << (summary.jobs.counts.value(JobState::Done).value > 0
                     ? Tr::phrase("Failure rates, run times and regular tasks: it is not known when jobs finished.")
                     : Tr::phrase("Failure rates, run times and regular tasks: no finished jobs are stored."));
    else if ((past.gap.isEmpty() || !past.tasks.isEmpty()) &&
             std::ranges::none_of(past.tasks, [](const TaskPast& each) { return each.p95.has_value(); }))
        gaps << Tr::phrase("Run times: finished jobs do not say when they began.");
    if (assessment.context().zoneAssumed)
        gaps << Tr::phrase("Regular tasks and long runs: the time zone is not known yet.");
    if (summary.jobs.counts.value(JobState::Pending).capped)
        gaps << Tr::phrase("Due jobs beyond the first %1: counting stops there.")
                    .arg(Count{summary.jobs.counts[JobState::Pending].value}.phrase());
    if (summary.jobs.counts.value(JobState::Scheduled).capped)
        gaps << Tr::phrase("Whether future jobs expire before they are due, beyond the first %1.")
                    .arg(Count{summary.jobs.counts[JobState::Scheduled].value}.phrase());
    if (summary.holds.unexplained > 0)
        gaps << Tr::phrase("What %Ln held {job waits|jobs wait} for: only the %1 oldest holders are read.", nullptr,
                           summary.holds.unexplained)
                    .arg(Count{Holds::mostHolders}.phrase());
    if (std::ranges::any_of(summary.holds.groups, [](const HeldJobs& each) {
            return !each.hold.tellsHolder && each.hold.kind != HoldKind::Pause && each.hold.kind != HoldKind::Role;
        }))
        gaps << Tr::phrase("Whether some holds will end: their holders are not stored.");
    QStringList unknown;
    for (const Schedule& schedule : summary.schedules) {
        if (schedule.verdict == ScheduleState::Unknown)
            unknown << schedule.name;
    }
    if (!unknown.isEmpty())
        gaps << Tr::phrase("Whether these schedules are on time, as the rows do not tell when they should fire: %1.")
                    .arg(listSome(unknown));
    return gaps;
}

} // namespace qs
