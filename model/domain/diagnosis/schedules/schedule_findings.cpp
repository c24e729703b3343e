#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {
namespace {

constexpr Threshold longReducerRun{1s, "Its last run took %1 or more.",
                                   "All reducers share one thread, and most take milliseconds."};
constexpr Threshold overdueAfter{ownTickGrace, "A tick is over %1 late.", "The runtime fires within milliseconds."};

bool fails(const Schedule& schedule)
{
    return !schedule.problem.isEmpty() || (schedule.lastRun && schedule.lastRun->failed());
}

QList<Finding> failingSchedules(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const Schedule& schedule : assessment.observation.summary.schedules) {
        if (schedule.paused || !fails(schedule))
            continue;
        Finding finding{.subject = schedule.name, .rows = AllSchedules()};
        finding.title = (schedule.problem.isEmpty() ? Tr::phrase("The last run of %1 failed")
                                                    : Tr::phrase("The schedule %1 cannot fire"))
                            .arg(schedule.name);
        finding.evidence = schedule.problem.isEmpty() ? Phrase(schedule.lastRun->detail) : schedule.problem;
        finding.quotesError = true;
        finding.concerns.tasks = {schedule.task};
        if (schedule.isForeign())
            finding.advice = assessment.traits().advice.value(idOf(Action::Retry)).filled({});
        if (const KnownError* known = knownErrorFor(finding.evidence.text(), assessment.traits().errors)) {
            finding.evidence =
                Phrase::join({finding.evidence, known->means}, finding.evidence.text().endsWith('.') ? " " : ". ");
            if (!known->advice.text.isEmpty())
                finding.advice = known->advice.filled({{{"task", schedule.task}}});
        }
        // Where a schedule can be in error, it stands among the failed jobs under its own name.
        if (schedule.isForeign() && !schedule.problem.isEmpty() &&
            assessment.traits().changes.actions.contains(Action::Retry)) {
            finding.remedy = Intent::on(Action::Retry, {schedule.name});
            finding.remedyLabel = Tr::phrase("Retry %Ln {job|jobs}…", nullptr, 1);
        }
        findings << finding;
    }
    return findings;
}

QList<Finding> slowReducers(const Assessment& assessment)
{
    QList<Schedule> reducers = assessment.observation.summary.schedules;
    reducers.removeIf([](const Schedule& each) { return each.kind != "reducer" || each.paused || !each.nextDue; });
    QList<Finding> findings;
    for (const Schedule& schedule : std::as_const(reducers)) {
        const Duration took = schedule.lastRun ? schedule.lastRun->ended - schedule.lastRun->began : 0s;
        if (took < *longReducerRun || fails(schedule) || reducers.size() == 1)
            continue;
        QStringList delayed;
        for (const Schedule& other : std::as_const(reducers))
            delayed << other.name;
        delayed.removeAll(schedule.name);
        findings << Finding{
            .subject = schedule.name,
            .title = Tr::phrase("The reducer %1 holds up the others").arg(schedule.name),
            .evidence =
                Tr::phrase(
                    "Its last run kept the reducer thread for %1, shared with %2. Long work belongs in a procedure.")
                    .arg(Phrase::briefSpan(took), listSome(delayed)),
            .rows = AllSchedules(),
            .remedy = Intent::on(Action::PauseSchedule, {schedule.name}),
            .remedyLabel = Tr::phrase("Pause it…")};
    }
    return findings;
}

/// A late procedure concerns a task only if it waited for that reducer's lock.
bool waitedForAReducer(const Finding&, const Finding& late, const Assessment&)
{
    return late.subject == idOf(Span::Group::Reducers) || !late.concerns.tasks.isEmpty();
}

std::optional<Finding> overdueSchedules(const Assessment& assessment)
{
    Finding finding{.rows = AllSchedules()};
    QStringList names;
    for (const Schedule& each : assessment.observation.summary.schedules) {
        const bool free = !each.isForeign() && !each.paused && !each.running && !each.waiting && each.problem.isEmpty();
        if (free && each.nextDue && assessment.observation.summary.takenAt - *each.nextDue > *overdueAfter) {
            names << each.name;
            finding.since = std::min(*each.nextDue, finding.since.value_or(*each.nextDue));
        }
    }
    if (names.isEmpty())
        return {};
    const bool nobody = !assessment.anyAlive();
    finding.severity = nobody ? Severity::Critical : Severity::Warning;
    finding.title = Tr::phrase("%Ln {schedule is|schedules are} overdue", nullptr, names.size());
    finding.evidence =
        (nobody ? Tr::phrase("No worker is alive to fire %1.")
                : Tr::phrase("The reducer thread is busy, or no worker has the handler that is needed for %1."))
            .arg(listSome(names));
    return finding;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::ScheduleFailing>()
{
    return {.id = "schedule-failing",
            .topic = Topic::Schedules,
            .meaning = "A schedule's last run failed, or its definition is not valid.",
            .is = Symptom::Failing,
            .explains = {Symptom::Missing},
            .advice = Tr::phrase("Fix the cause of the error; the schedule then fires again."),
            .rules = {failingSchedules}};
}

template <>
KindInfo declareKind<FindingKind::SlowReducer>()
{
    return {
        .id = "slow-reducer",
        .topic = Topic::Schedules,
        .meaning = "In the runtime, a reducer kept the others waiting.",
        .explains = {Symptom::Late, Symptom::Missing},
        .thresholds = {longReducerRun},
        .advice = Tr::phrase("Shorten or pause the work that holds the scheduler up."),
        .rules = {slowReducers},
        .causes = {{FindingKind::ScheduleLate, waitedForAReducer}, {FindingKind::ScheduleStarved, waitedForAReducer}}};
}

template <>
KindInfo declareKind<FindingKind::SchedulesOverdue>()
{
    return {.id = "schedules-overdue",
            .topic = Topic::Schedules,
            .meaning = "In the runtime, schedules are due and nothing fires them.",
            .is = Symptom::Missing,
            .thresholds = {overdueAfter},
            .advice = Tr::phrase("Start a worker that has the schedule's handler."),
            .rules = {overdueSchedules}};
}

} // namespace qs
