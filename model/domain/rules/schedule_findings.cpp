#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

namespace qs {
namespace {

constexpr Duration slowReducer = 1s;
constexpr Duration overdueAfter = 10s;
/// A pause that has ended is still news for this long.
constexpr Duration pauseMemory = 1min;

std::optional<Finding> writeLock(const Assessment& assessment)
{
    const Fleet& fleet = assessment.observation.fleet;
    const Instant now = assessment.now();
    Finding finding{.kind = "write-lock"};
    if (!fleet.lockHolder.isEmpty() && !fleet.pauses.isEmpty()) {
        const Instant began = fleet.pauses.last().began;
        finding.severity = now - began > 30s ? Severity::Critical : Severity::Warning;
        finding.title = Tr::tr("A held write lock pauses every writer");
        finding.evidence =
            Tr::tr("Process %1 holds it. No job can start or finish, and this time counts as no worker's silence.")
                .arg(fleet.lockHolder);
        finding.since = began;
        return finding;
    }
    const Duration paused = pauseMemory - timeOutside(fleet.pauses, now - pauseMemory, now);
    if (paused < 1s)
        return {};
    finding.severity = paused > pauseMemory / 6 ? Severity::Warning : Severity::Notice;
    finding.title = Tr::tr("A held write lock paused every writer");
    finding.evidence =
        Tr::tr(
            "For %1 of the last minute, which counts as no worker's silence. A slow reducer or another client can hold it.")
            .arg(formatSpan(paused));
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
        .title =
            Tr::tr("%1 {timer belongs|timers belong} to closed workflows", nullptr, orphans.value).arg(orphans.text()),
        .evidence = off ? Tr::tr("With orphan-cleanup off they stay until they are due, and then do nothing.")
                        : Tr::tr("They were not deleted at close, and will do nothing when due."),
        .rows = TimerState::Orphan,
        .remedy = Intent::onAll(Action::DeleteOrphans),
        .remedyLabel = Tr::tr("Clean up…"),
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
        finding.title =
            (schedule.problem.isEmpty() ? Tr::tr("The last run of %1 failed") : Tr::tr("The schedule %1 cannot fire"))
                .arg(schedule.name);
        finding.evidence = schedule.problem.isEmpty() ? last.detail : schedule.problem;
        finding.quotesError = true;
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
    finding.title = Tr::tr("The reducer %1 holds up the others").arg(schedule.name);
    finding.evidence =
        Tr::tr("Its last run kept the reducer thread for %1 ms, shared with %2. Long work belongs in a procedure.")
            .arg(QLocale().toString(toMilliseconds(last.ended - last.began)), listSome(delayed));
    finding.remedy = Intent::on(Action::PauseSchedule, {schedule.name});
    finding.remedyLabel = Tr::tr("Pause it…");
    return finding;
}

std::optional<Finding> overdueSchedules(const Assessment& assessment)
{
    Finding finding{.kind = "schedules-overdue", .rows = AllSchedules()};
    QStringList names;
    for (const Schedule& each : assessment.observation.summary.schedules) {
        const bool free = !each.paused && !each.running && !each.waiting && each.problem.isEmpty();
        if (free && each.nextDue && assessment.observation.summary.takenAt - *each.nextDue > overdueAfter) {
            names << each.name;
            finding.since = std::min(*each.nextDue, finding.since.value_or(*each.nextDue));
        }
    }
    if (names.isEmpty())
        return {};
    const bool nobody = assessment.count(Verdict::Alive) == 0;
    finding.severity = nobody ? Severity::Critical : Severity::Warning;
    finding.title = Tr::tr("%Ln {schedule is|schedules are} overdue", nullptr, names.size());
    finding.evidence = (nobody ? Tr::tr("No worker is alive to fire %1.")
                               : Tr::tr("The reducer thread is busy, or no worker has the handler: %1"))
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
