#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

namespace qs {
namespace {

constexpr Duration slowReducer = 1s;
constexpr Duration overdueAfter = 10s;
/// A pause is still reported for this long after it has ended.
constexpr Duration pauseMemory = 1min;

std::optional<Finding> writeLock(const Assessment& assessment)
{
    const Fleet& fleet = assessment.observation.fleet;
    const Instant now = assessment.now();
    Finding finding{.kind = "write-lock"};
    if (!fleet.lockHolder.isEmpty() && !fleet.pauses.isEmpty()) {
        const Instant began = fleet.pauses.last().began;
        finding.severity = now - began > 30s ? Severity::Critical : Severity::Warning;
        finding.title = Tr::phrase("A held write lock pauses every writer");
        finding.evidence =
            Tr::phrase(
                "Process %1 holds it, so no job can start or finish. Workers are not called stale for this time.")
                .arg(fleet.lockHolder);
        finding.since = began;
        return finding;
    }
    const Duration paused = pauseMemory - timeOutside(fleet.pauses, now - pauseMemory, now);
    if (paused < 1s)
        return {};
    finding.severity = paused > pauseMemory / 6 ? Severity::Warning : Severity::Notice;
    finding.title = Tr::phrase("A held write lock paused every writer");
    finding.evidence =
        Tr::phrase(
            "It was held for %1 of the last minute, perhaps by a slow reducer or another client. Workers are not called stale for this time.")
            .arg(Phrase::span(paused));
    return finding;
}

std::optional<Finding> orphanTimers(const Assessment& assessment)
{
    const Count orphans = assessment.observation.summary.timers.removableOrphans;
    if (orphans.value == 0 || assessment.observation.summary.timerScan)
        return {};
    const bool off = !assessment.context().settings.isOn(setting::orphanCleanup);
    return Finding{
        .kind = "orphan-timers",
        .title = Tr::phrase("%1 {timer belongs|timers belong} to closed workflows", nullptr, orphans.value)
                     .arg(orphans.phrase()),
        .evidence = off ? Tr::phrase("With orphan-cleanup off they stay until they are due, and then do nothing.")
                        : Tr::phrase("They were not deleted at close, and will do nothing when due."),
        .rows = TimerState::Orphan,
        .remedy = Intent::onAll(Action::DeleteOrphans),
        .remedyLabel = Tr::phrase("Clean up…"),
    };
}

std::optional<Finding> about(const Schedule& schedule, const Assessment& assessment)
{
    if (schedule.paused)
        return {};
    Finding finding{.subject = schedule.name, .rows = AllSchedules()};
    const Schedule::Run last = schedule.lastRun.value_or(Schedule::Run());
    if (!schedule.problem.isEmpty() || last.failed()) {
        finding.kind = "schedule-failing";
        finding.title = (schedule.problem.isEmpty() ? Tr::phrase("The last run of %1 failed")
                                                    : Tr::phrase("The schedule %1 cannot fire"))
                            .arg(schedule.name);
        finding.evidence = schedule.problem.isEmpty() ? Phrase(last.detail) : schedule.problem;
        finding.quotesError = true;
        finding.concerns.tasks = {schedule.task};
        if (schedule.isForeign())
            finding.advice = assessment.traits().advice.value(idOf(Action::Retry)).filled({});
        // Where a schedule can be in error, it stands among the failed jobs under its own name.
        if (schedule.isForeign() && !schedule.problem.isEmpty() &&
            assessment.traits().changes.actions.contains(Action::Retry)) {
            finding.remedy = Intent::on(Action::Retry, {schedule.name});
            finding.remedyLabel = Tr::phrase("Retry %Ln {job|jobs}…", nullptr, 1);
        }
        return finding;
    }
    if (schedule.kind != "reducer" || !schedule.nextDue || last.ended - last.began < slowReducer)
        return {};
    QStringList delayed;
    for (const Schedule& other : assessment.observation.summary.schedules) {
        if (other.kind == "reducer" && other.name != schedule.name && !other.paused && other.nextDue)
            delayed << other.name;
    }
    if (delayed.isEmpty())
        return {};
    finding.kind = "slow-reducer";
    finding.title = Tr::phrase("The reducer %1 holds up the others").arg(schedule.name);
    finding.evidence =
        Tr::phrase("Its last run kept the reducer thread for %1, shared with %2. Long work belongs in a procedure.")
            .arg(Phrase::briefSpan(last.ended - last.began), listSome(delayed));
    finding.remedy = Intent::on(Action::PauseSchedule, {schedule.name});
    finding.remedyLabel = Tr::phrase("Pause it…");
    return finding;
}

std::optional<Finding> overdueSchedules(const Assessment& assessment)
{
    Finding finding{.kind = "schedules-overdue", .rows = AllSchedules()};
    QStringList names;
    for (const Schedule& each : assessment.observation.summary.schedules) {
        const bool free = !each.isForeign() && !each.paused && !each.running && !each.waiting && each.problem.isEmpty();
        if (free && each.nextDue && assessment.observation.summary.takenAt - *each.nextDue > overdueAfter) {
            names << each.name;
            finding.since = std::min(*each.nextDue, finding.since.value_or(*each.nextDue));
        }
    }
    if (names.isEmpty())
        return {};
    const bool nobody = assessment.count(Verdict::Alive) == 0;
    finding.severity = nobody ? Severity::Critical : Severity::Warning;
    finding.title = Tr::phrase("%Ln {schedule is|schedules are} overdue", nullptr, names.size());
    finding.evidence =
        (nobody ? Tr::phrase("No worker is alive to fire %1.")
                : Tr::phrase("The reducer thread is busy, or no worker has the handler that is needed for %1."))
            .arg(listSome(names));
    return finding;
}

} // namespace

QList<Finding> scheduleFindings(const Assessment& assessment)
{
    QList<std::optional<Finding>> found{orphanTimers(assessment), overdueSchedules(assessment)};
    for (const Schedule& schedule : assessment.observation.summary.schedules)
        found << about(schedule, assessment);
    found << writeLock(assessment);
    return present(found);
}

} // namespace qs
