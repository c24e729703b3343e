#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): a lambda becomes a pointer without throwing.
[[maybe_unused]] const bool failureCases = addKindCases({
    {FindingKind::FailureWave,
     [](Site& site, bool fault) {
         site.add({.count = 2000, .age = 2s});
         site.add({.count = fault ? 5 : 4, .age = 2s, .outcome = JobAttempt::Outcome::GaveUp});
         site.seen.summary.jobs.loads = {{.queue = "mail", .task = "Sync"}};
     }},
    {FindingKind::NewError,
     [](Site& site, bool fault) {
         site.add({.count = 2000, .age = 2s});
         site.add({.count = fault ? 10 : 7,
                   .age = 2s,
                   .apart = 140s,
                   .outcome = JobAttempt::Outcome::GaveUp,
                   .error = "Refused"});
     }},
    {FindingKind::RetriesLate,
     [](Site& site, bool fault) {
         site.add({.count = 2000, .age = 2s});
         const Duration age = fault ? 61min : 55min;
         site.add({.count = 5, .age = age, .wait = 30min, .outcome = JobAttempt::Outcome::Failed, .number = 3});
         site.seen.summary.jobs.loads = {{.task = "Sync", .retrying = 5, .oldestRetrying = site.at(age)}};
     }},
    {FindingKind::EndlessRetries,
     [](Site& site, bool fault) {
         site.seen.summary.jobs.loads = {{.task = "Sync", .looping = 1, .mostAttempts = 30}};
         site.seen.past.tasks["Sync"].mostAttempts = fault ? 6 : 7;
     }},
    {FindingKind::SlowTask,
     [](Site& site, bool fault) {
         site.add({.count = 200, .age = 10min, .run = 10s});
         site.add({.count = 10, .age = 1min, .run = fault ? 30s : 29s});
     }},
    {FindingKind::SlowRun,
     [](Site& site, bool fault) {
         site.seen.past.tasks["Export"] = {.longest = 10min, .runs = 5};
         site.claim("w", fault ? 31min : 29min).timeout = 1h;
     }},
});

} // namespace

} // namespace qs::test
