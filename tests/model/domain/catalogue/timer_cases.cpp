#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

TimerScan& scanOf(Site& site)
{
    return site.seen.summary.timerScan.emplace(TimerScan{.complete = true});
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): a lambda becomes a pointer without throwing.
[[maybe_unused]] const bool timerCases = addKindCases({
    {FindingKind::OrphanTimers,
     [](Site& site, bool fault) {
         scanOf(site).histogram[fault ? TimerState::Orphan : TimerState::Protected].fill(1);
     }},
    {FindingKind::CronBreedsOrphans,
     [](Site& site, bool fault) {
         scanOf(site).orphansByWorkflow = {{.workflow = "nightly", .count = fault ? 3 : 2, .detail = "0 3 * * *"}};
     }},
    {FindingKind::CronBreedsOrphans,
     [](Site& site, bool fault) {
         TimerScan& scan = scanOf(site);
         scan.orphansByWorkflow = {{.workflow = "nightly", .count = 13, .detail = "0 3 * * *"}};
         scan.histogram[TimerState::Orphan].back() = fault ? 25 : 26;
     }},
    {FindingKind::ActivitiesLate,
     [](Site& site, bool fault) {
         TimerScan& scan = scanOf(site);
         scan.takenAt = site.at(0s);
         scan.taskLists = {{.name = "mail", .waiting = 1, .oldestDue = site.at(fault ? 5min : 4min)}};
     }},
    {FindingKind::EndlessRetries,
     [](Site& site, bool fault) { scanOf(site).taskLists = {{.name = "mail", .looping = fault ? 1 : 0}}; }},
    {FindingKind::MissingTimer,
     [](Site& site, bool fault) {
         TimerScan& scan = scanOf(site);
         (fault ? scan.missingTimers : scan.timersByRun) = {{.workflow = "order", .count = 1}};
     }},
    {FindingKind::ShardsUnreadable,
     [](Site& site, bool fault) {
         TimerScan& scan = scanOf(site);
         (fault ? scan.failedShards : scan.orphansByShard) = {{.shard = 3, .count = 1, .detail = "Denied"}};
     }},
    {FindingKind::TimerQueueLags,
     [](Site& site, bool fault) {
         scanOf(site).laggingShards = {{.shard = 3, .count = 1}};
         site.seen.context.zoneAssumed = !fault;
     }},
    {FindingKind::ProtectedOrphans,
     [](Site& site, bool fault) {
         TimerScan& scan = scanOf(site);
         (fault ? scan.protectedOrphans : scan.unreadable) = 1;
     }},
    {FindingKind::UnreadableTimers,
     [](Site& site, bool fault) {
         TimerScan& scan = scanOf(site);
         (fault ? scan.unreadable : scan.protectedOrphans) = 1;
     }},
    {FindingKind::OrphanPrevention,
     [](Site& site, bool fault) {
         site.seen.traits.about.orphanAdvice = "Switch the cleanup on.";
         scanOf(site).histogram[fault ? TimerState::Orphan : TimerState::Pending].fill(1);
     }},
    {FindingKind::TimerHeavyRuns,
     [](Site& site, bool fault) { scanOf(site).timersByRun = {{.workflow = "order", .count = fault ? 100 : 99}}; }},
});

} // namespace

} // namespace qs::test
