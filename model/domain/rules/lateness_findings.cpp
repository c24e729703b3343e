#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

#include <algorithm>

namespace qs {

namespace {

constexpr Duration lateAfter = 1s;
constexpr Duration starvedAfter = 3s;
/// A late run is still reported for this long.
constexpr Duration memory = 1min;

Duration overlap(const Span& run, Instant from, Instant to)
{
    return std::max<Duration>(0s, std::min(run.ended, to) - std::max(run.began, from));
}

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
               late.began - run.ended < 200ms && overlap(run, late.due, late.began) * 4 >= late.wait() * 3;
    });
    return found != runs.end() ? &*found : nullptr;
}

Phrase whyLate(const Span& late, const Assessment& assessment)
{
    QHash<QString, Duration> held;
    for (const Span& run : assessment.history.scheduleRuns) {
        if (run.group == late.group && run.began < late.began)
            held[run.lane] += overlap(run, late.due, late.began);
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
        if (run.group != group || run.wait() < lateAfter || run.began < assessment.now() - memory)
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
    return Finding{.kind = "schedule-late",
                   .subject = idOf(group),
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
    if (due.size() < 2 || summary.takenAt - *due[1].nextDue < starvedAfter || assessment.workers.isEmpty() ||
        assessment.count(Verdict::Stale) == assessment.workers.size())
        return {};
    return Finding{
        .kind = "schedule-starved",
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
    if (longest == nullptr || summary.takenAt - *longest->currentDue < starvedAfter)
        return {};
    const Phrase holders = holdersOfThePool(assessment, assessment.now());
    if (holders.isEmpty())
        return {};
    return Finding{.kind = "schedule-starved",
                   .subject = idOf(Span::Group::Procedures),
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
        countedSince[name] = std::max(track.unchangedSince, now - History::runSpan);
    QHash<QString, qint64> runs;
    for (const Span& run : assessment.history.scheduleRuns)
        runs[run.lane] += run.began >= countedSince.value(run.lane, now) ? 1 : 0;

    QList<Finding> findings;
    for (const Schedule& schedule : assessment.observation.summary.schedules) {
        if (schedule.isForeign() || !schedule.period || *schedule.period <= 0s)
            continue;
        const Instant since = countedSince.value(schedule.name, now);
        const qint64 allowed = ((now - since) / *schedule.period) + 1;
        // Leaves room for an operator who runs it by hand a few times.
        if (runs.value(schedule.name) > allowed + std::max<qint64>(allowed / 2, 4))
            findings << Finding{.kind = "schedule-too-often",
                                .subject = schedule.name,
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

QList<Span> withMissedTicks(QList<Span> runs, const QList<Span>& earlier, const QList<Schedule>& schedules)
{
    QHash<QString, Duration> periods;
    for (const Schedule& schedule : schedules) {
        if (schedule.period)
            periods.insert(schedule.name, *schedule.period);
    }
    QHash<QString, Instant> lastDue;
    QList<Span> reducerRuns;
    const auto note = [&](const Span& run) {
        lastDue.insert(run.lane,
                       run.due + ((run.began - run.due) / periods.value(run.lane, 24h)) * periods.value(run.lane));
        reducerRuns << run;
    };
    for (const Span& run : earlier) {
        if (run.group == Span::Group::Reducers)
            note(run);
    }
    std::ranges::stable_sort(runs, {}, &Span::began);
    for (Span& run : runs) {
        if (run.group != Span::Group::Reducers)
            continue;
        if (periods.contains(run.lane) && lastDue.contains(run.lane)) {
            const Instant missed = lastDue[run.lane] + periods[run.lane];
            Duration busy{};
            for (auto other = reducerRuns.crbegin();
                 missed < run.due && other != reducerRuns.crend() && other->ended > missed; ++other)
                busy += overlap(*other, missed, run.began);
            // An idle thread means that the schedule was paused, or that no worker ran.
            if (missed < run.due && busy * 4 >= (run.began - missed) * 3)
                run.due = missed;
        }
        note(run);
    }
    return runs;
}

QList<Finding> latenessFindings(const Assessment& assessment)
{
    return present({starvedReducers(assessment), starvedProcedures(assessment),
                    lateRuns(Span::Group::Reducers, assessment), lateRuns(Span::Group::Procedures, assessment)}) +
           schedulesFiringTooOften(assessment);
}

} // namespace qs
