#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/schedules/function_findings.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include <algorithm>

namespace qs {

namespace {

constexpr Threshold lateStart{1s, "A run is late if it began %1 or more after it was due.",
                              "The runtime fires within milliseconds."};
constexpr Threshold lateMemory{1min, "It is reported for %1.", "A delay that recurs is then seen between two looks."};
constexpr Threshold lockHandOver{200ms, "A procedure that starts within %1 of a reducer's end waited for its lock.",
                                 "A writer that waits tries again sooner than that."};
constexpr Threshold starvedAfter{3s, "It has waited %1.", "A run that is merely late starts sooner."};
constexpr Threshold extraRuns{0.5, "It ran over %1 more often than its period allows.",
                              "A second copy doubles its runs."};
constexpr Threshold runsByHand{4, "There were more than %1 extra runs.", "An operator may run it by hand a few times."};
constexpr Threshold countedFor{History::runSpan, "Runs are counted over up to %1.", "They are kept for that long."};

Phrase holdersOfThePool(const Assessment& assessment, Instant since)
{
    QStringList names;
    for (const Job& job : assessment.claims) {
        if (job.claimed.at <= since)
            names << job.label();
    }
    return listSome(names);
}

/// On SQLite a reducer holds the one write lock, without which no procedure can start.
const Span* reducerBefore(const Span& late, const Assessment& assessment)
{
    const auto& runs = assessment.history.scheduleRuns;
    const auto found = std::ranges::find_if(runs, [&](const Span& run) {
        return late.group == Span::Group::Procedures && run.group == Span::Group::Reducers && run.ended <= late.began &&
               late.began - run.ended < *lockHandOver &&
               fillsTheWait(timeWithin(run, late.due, late.began), late.wait());
    });
    return found != runs.end() ? &*found : nullptr;
}

Phrase whyLate(const Span& late, const Assessment& assessment)
{
    QHash<QString, Duration> held;
    for (const Span& run : assessment.history.scheduleRuns) {
        if (run.group == late.group && run.began < late.began)
            held[run.lane] += timeWithin(run, late.due, late.began);
    }
    const auto most = std::ranges::max_element(held);
    const bool explained = most != held.end() && *most * 2 >= late.wait();
    if (explained && late.group == Span::Group::Reducers)
        return Tr::phrase(
                   "The reducer %1 held the reducer thread for %2 of that wait. Work that long belongs in a procedure.")
            .arg(most.key(), Phrase::briefSpan(*most));
    if (const Span* reducer = reducerBefore(late, assessment))
        return Tr::phrase(
                   "It started as soon as the reducer %1 ended, so it most likely waited for that reducer's lock.")
            .arg(reducer->lane);
    if (explained)
        return Tr::phrase("The procedure %1 held a slot for %2 of that wait.")
            .arg(most.key(), Phrase::briefSpan(*most));
    if (const Phrase jobs = holdersOfThePool(assessment, late.due);
        late.group == Span::Group::Procedures && !jobs.isEmpty())
        return Tr::phrase("The pool may have been full. Running throughout: %1.").arg(jobs);
    return Tr::phrase("No scheduled run held it up. Other jobs may have filled the pool, or no worker could write.");
}

std::optional<Finding> lateRuns(Span::Group group, const Assessment& assessment)
{
    const Span* worst = nullptr;
    QSet<QString> names;
    for (const Span& run : assessment.history.scheduleRuns) {
        if (run.group != group || run.wait() < *lateStart || run.began < assessment.now() - *lateMemory)
            continue;
        names << run.lane;
        if (worst == nullptr || run.wait() > worst->wait())
            worst = &run;
    }
    if (worst == nullptr)
        return {};
    Phrase title = Tr::phrase("%1 ran %2 late").arg(worst->lane, Phrase::briefSpan(worst->wait()));
    if (names.size() > 1)
        title = Tr::phrase("%1, and %Ln more {was|were} late too", nullptr, names.size() - 1).arg(title);
    const Span* reducer = reducerBefore(*worst, assessment);
    return Finding{.subject = idOf(group),
                   .title = title,
                   .evidence = whyLate(*worst, assessment),
                   .rows = TimeRange{worst->due, worst->ended},
                   .measured = true,
                   .concerns = {.tasks = reducer != nullptr ? QStringList{reducer->lane} : QStringList()}};
}

/// A reducer's run shows only once it commits. The reducer thread takes the earliest tick first, so that one is
/// running.
std::optional<Finding> starvedReducers(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    QList<Schedule> due = summary.schedules;
    due.removeIf([&](const Schedule& each) {
        return each.kind != "reducer" || each.paused || !each.problem.isEmpty() || !each.nextDue ||
               *each.nextDue > summary.takenAt;
    });
    std::ranges::stable_sort(due, {}, &Schedule::nextDue);
    if (due.size() < 2 || summary.takenAt - *due[1].nextDue < *starvedAfter ||
        std::ranges::none_of(assessment.workers, &JudgedWorker::mayBeAlive))
        return {};
    return Finding{
        .subject = idOf(Span::Group::Reducers),
        .title = Tr::phrase("The reducer %1 is starved").arg(due[1].name),
        .evidence =
            Tr::phrase("%1 fell due before it and has not finished, so it most likely holds the reducer thread.")
                .arg(due[0].name),
        .since = due[1].nextDue,
        .rows = TimeRange{*due[0].nextDue, assessment.now()},
        .measured = true};
}

std::optional<Finding> starvedProcedures(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    const Schedule* longest = nullptr;
    for (const Schedule& each : summary.schedules) {
        if (each.waiting && each.currentDue && (longest == nullptr || each.currentDue < longest->currentDue))
            longest = &each;
    }
    if (longest == nullptr || summary.takenAt - *longest->currentDue < *starvedAfter)
        return {};
    const Phrase holders = holdersOfThePool(assessment, assessment.now());
    if (holders.isEmpty())
        return {};
    return Finding{.subject = idOf(Span::Group::Procedures),
                   .title = Tr::phrase("The procedure %1 is starved").arg(longest->name),
                   .evidence = Tr::phrase("It waits for a slot, while the pool runs %1.").arg(holders),
                   .since = longest->currentDue,
                   .rows = TimeRange{*longest->currentDue, assessment.now()},
                   .measured = true};
}

QList<Finding> schedulesFiringTooOften(const Assessment& assessment)
{
    const Instant now = assessment.now();
    QHash<QString, Instant> countedSince;
    for (const auto& [name, track] : assessment.history.schedules.asKeyValueRange())
        countedSince[name] = std::max(track.unchangedSince, now - *countedFor);
    QHash<QString, qint64> runs;
    for (const Span& run : assessment.history.scheduleRuns)
        runs[run.lane] += run.began >= countedSince.value(run.lane, now) ? 1 : 0;

    QList<Finding> findings;
    for (const Schedule& schedule : assessment.observation.summary.schedules) {
        if (schedule.isForeign() || !schedule.period || *schedule.period <= 0s)
            continue;
        const Instant since = countedSince.value(schedule.name, now);
        const qint64 allowed = ((now - since) / *schedule.period) + 1;
        if (runs.value(schedule.name) >
            allowed + std::max<qint64>(static_cast<qint64>(*extraRuns * static_cast<double>(allowed)), *runsByHand))
            findings << Finding{.subject = schedule.name,
                                .title = Tr::phrase("%1 fires too often").arg(schedule.name),
                                .evidence = Tr::phrase("It ran %Ln {time|times} in %1, where a period of %2 allows %3.",
                                                       nullptr, runs.value(schedule.name))
                                                .arg(Phrase::span(now - since), formatDuration(*schedule.period),
                                                     Count{allowed}.phrase()),
                                .rows = TimeRange{since, now},
                                .measured = true};
    }
    return findings;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::ScheduleStarved>()
{
    return {
        .id = "schedule-starved",
        .topic = Topic::Schedules,
        .meaning =
            "In the runtime, a reducer waits behind another, or a procedure for a free slot. In SpacetimeDB, a function is [`starved`](systems.md#function-states).",
        .is = Symptom::Missing,
        .thresholds = {starvedAfter},
        .advice = Tr::phrase("Shorten or pause the work that holds the scheduler up."),
        .rules = {starvedReducers, starvedProcedures, starvedFunctions}};
}

template <>
KindInfo declareKind<FindingKind::ScheduleLate>()
{
    return {
        .id = "schedule-late",
        .topic = Topic::Schedules,
        .meaning =
            "While QueueScope watched the runtime, a run began late; the finding names what held it up. In SpacetimeDB, a function is [`slow`](systems.md#function-states).",
        .is = Symptom::Late,
        .thresholds = {lateStart, lateMemory, lockHandOver},
        .advice = Tr::phrase("Shorten or pause the work that holds the scheduler up."),
        .rules = {std::bind_front(lateRuns, Span::Group::Reducers), std::bind_front(lateRuns, Span::Group::Procedures),
                  slowFunctions}};
}

template <>
KindInfo declareKind<FindingKind::ScheduleTooOften>()
{
    return {
        .id = "schedule-too-often",
        .topic = Topic::Schedules,
        .meaning =
            "While QueueScope watched the runtime, an interval ran more often than it should. In SpacetimeDB, a function is [`too-often`](systems.md#function-states).",
        .is = Symptom::Repeated,
        .thresholds = {extraRuns, runsByHand, countedFor},
        .advice = Tr::phrase("Look for a second copy of the schedule, or for a client that starts it."),
        .rules = {schedulesFiringTooOften, functionsFiringTooOften}};
}

} // namespace qs
