#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

Schedule cronSchedule(const QString& name, qint64 missed)
{
    return {.name = name, .kind = Schedule::foreignKind, .task = name, .overdue = missed};
}

Schedule& addReducer(Site& site, const QString& name, Duration late)
{
    return site.seen.summary.schedules.emplace_back(
        Schedule{.name = name, .kind = "reducer", .timing = "steady", .nextDue = site.at(late)});
}

Span tickOf(const Site& site, Duration wait)
{
    return {Span::Group::Reducers, Span::Kind::Done, "tick", {}, "tick", site.at(wait), site.at(0s), site.at(0s)};
}

SchedulerMetrics& addFunction(Site& site, const ScheduledFunction& function)
{
    return site.seen.summary.schedulerMetrics.emplace(
        SchedulerMetrics{.functions = {function}, .rowsReadAt = site.at(0s)});
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): a lambda becomes a pointer without throwing.
[[maybe_unused]] const bool scheduleCases = addKindCases({
    {FindingKind::JobsMissing, [](Site& site, bool fault) { site.add({.count = 2000, .age = fault ? 32min : 28min}); }},
    {FindingKind::ScheduleMissed,
     [](Site& site, bool fault) { site.seen.summary.schedules = {cronSchedule("digest", fault ? 1 : 0)}; }},
    {FindingKind::SchedulesStopped,
     [](Site& site, bool fault) {
         site.seen.summary.schedules = {cronSchedule("digest", 1), cronSchedule("backup", fault ? 1 : 0)};
     }},
    {FindingKind::ScheduleDoubled,
     [](Site& site, bool fault) {
         site.seen.past.tasks["Sync"].series = {
             {.period = 5min, .last = site.at(1min), .latelyPerTick = 2, .formerlyPerTick = fault ? 1 : 2}};
     }},
    {FindingKind::ScheduleFailing,
     [](Site& site, bool fault) {
         addReducer(site, "tick", -1s).lastRun = Schedule::Run{.outcome = "failed"};
         site.seen.summary.schedules.last().paused = !fault;
     }},
    {FindingKind::SchedulesOverdue, [](Site& site, bool fault) { addReducer(site, "tick", fault ? 11s : 9s); }},
    {FindingKind::SlowReducer,
     [](Site& site, bool fault) {
         addReducer(site, "tick", -1s);
         addReducer(site, "sweep", -1s).lastRun =
             Schedule::Run{.began = site.at(fault ? 1s : 900ms), .ended = site.at(0s)};
     }},
    {FindingKind::ScheduleStarved,
     [](Site& site, bool fault) {
         addReducer(site, "sweep", 5s);
         addReducer(site, "tick", fault ? 3s : 2s);
     }},
    {FindingKind::ScheduleLate, [](Site& site, bool fault) { site.seen.runs = {tickOf(site, fault ? 1s : 900ms)}; }},
    {FindingKind::ScheduleTooOften,
     [](Site& site, bool fault) {
         addReducer(site, "tick", -1min).period = 1min;
         site.seen.runs.fill(tickOf(site, 0s), fault ? 6 : 5);
     }},
    {FindingKind::TimersOverdue,
     [](Site& site, bool fault) {
         addFunction(site, {.name = "expire", .oneShots = 1}).timers = {
             {.name = "expire", .due = site.ago(fault ? 3s : 1s)}};
     }},
    {FindingKind::SchedulerStalled,
     [](Site& site, bool fault) {
         addFunction(site, {.name = "tick"}).rowsAskedAt = site.at(0s);
         site.look();
         site.look(fault ? 5s : 4s);
     }},
    {FindingKind::FiringUnknown,
     [](Site& site, bool fault) {
         addFunction(site, {.name = "tick", .intervals = fault ? 1 : 0, .oneShots = 1, .uncounted = "No metrics"});
     }},
    {FindingKind::FiringUnseen,
     [](Site& site, bool fault) {
         addFunction(site, {.name = "tick", .intervals = 1, .shortestPeriod = fault ? 2s : 1s});
     }},
    {FindingKind::TimersUnreadable,
     [](Site& site, bool fault) { addFunction(site, {.name = "tick", .unreadable = fault ? "It is private" : ""}); }},
});

} // namespace

} // namespace qs::test
