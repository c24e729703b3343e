#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

[[maybe_unused]] const bool failureCases = addKindCases({
    {FindingKind::FailureWave,
     [](Site& site, bool fault) {
         site.seen.summary.jobs.loads = {{.task = "Sync", .recentlyDone = 70, .recentlyFailed = fault ? 31 : 29}};
     }},
    {FindingKind::NewError,
     [](Site& site, bool fault) {
         site.seen.summary.jobs.loads = {{.task = "Sync", .recentlyDone = 100, .recentlyFailed = fault ? 10 : 9}};
         site.seen.past.tasks["Sync"] = {.error = "Refused", .errorIsNew = true};
     }},
    {FindingKind::EndlessRetries,
     [](Site& site, bool fault) {
         site.seen.summary.jobs.loads = {{.task = "Sync", .looping = 1, .mostAttempts = 30}};
         site.seen.past.tasks["Sync"].mostAttempts = fault ? 6 : 7;
     }},
    {FindingKind::SlowTask,
     [](Site& site, bool fault) {
         site.seen.past.tasks["Sync"] = {
             .median = fault ? 30s : 29s, .usual = 10s, .latestRuns = 5, .lastRun = site.at(1min)};
     }},
    {FindingKind::SlowRun,
     [](Site& site, bool fault) {
         site.seen.past.tasks["Export"] = {.longest = 10min, .runs = 5};
         site.claim("w", fault ? 31min : 29min).timeout = 1h;
     }},
});

} // namespace

} // namespace qs::test
