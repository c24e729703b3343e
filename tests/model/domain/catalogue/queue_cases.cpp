#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the lambdas are only stored here.
[[maybe_unused]] const bool queueCases =
    addKindCases({
        {FindingKind::NoWorkers,
         [](Site& site, bool fault) {
             site.seen.fleet.workers.first().role = fault ? "scheduler" : "worker";
             site.waiting(1, 2s);
         }},
        {FindingKind::UnclaimedJobs, [](Site& site, bool fault) { site.waiting(1, fault ? 31s : 29s); }},
        {FindingKind::QueueBehind,
         [](Site& site, bool fault) {
             site.add({.count = 2000, .age = 6min});
             site.backlog(fault ? 45 : 42, 7s);
         }},
        {FindingKind::QueuePaused,
         [](Site& site, bool fault) {
             site.seen.summary.jobs.pausedByQueue = {{"mail", true}};
             site.seen.summary.jobs.loads = {{.queue = "mail", .task = "Sync", .held = fault ? 1 : 0}};
         }},
        {FindingKind::Overtaken,
         [](Site& site, bool fault) {
             site.waiting(1, fault ? 11min : 9min);
             site.seen.summary.jobs.loads
                 << TaskLoad{.queue = "mail", .task = "Urgent", .lastTaken = site.at(1s), .youngestTaken = site.at(2s)};
         }},
        {FindingKind::HeldJobs,
         [](Site& site, bool fault) {
             site.seen.summary.holds.groups
                 << HeldJobs{.hold = {.kind = HoldKind::Lock, .key = "account", .tellsHolder = true},
                             .count = 1,
                             .oldestDue = site.at(fault ? 31s : 29s)};
         }},
        {FindingKind::BacklogGrowing,
         [](Site& site, bool fault) {
             site.add({.count = 2000, .age = 5min});
             site.backlog(fault ? 200 : 160, 1s);
         }},
        {FindingKind::NoProgress,
         [](Site& site, bool fault) {
             site.seen.summary.jobs.counts[JobState::Pending] = {5};
             site.watch(fault ? 20 : 19);
         }},
    });

} // namespace

} // namespace qs::test
