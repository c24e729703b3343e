#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

void addFlaw(Site& site, Flaw::Kind kind)
{
    site.seen.summary.clues.flaws = {
        {.name = "odd", .kind = kind, .says = "Odd", .rows = {{.task = "Sync", .since = site.at(1h)}}, .count = {1}}};
}

/// `count` attempts of Sync that the system ended, the latest a moment ago.
void cutOff(Site& site, ErrorMeaning meaning, int count, Duration apart)
{
    TaskPast& past = site.seen.past.tasks["Sync"];
    for (int each = 0; each < count; ++each)
        past.failures << JobAttempt{.job = QString::number(each),
                                    .task = "Sync",
                                    .outcome = JobAttempt::Outcome::Failed,
                                    .ended = site.at(1s + each * apart),
                                    .error = "Ended",
                                    .meaning = meaning};
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the lambdas are only stored here.
[[maybe_unused]] const bool questionCases = addKindCases({
    {FindingKind::ImpossibleState,
     [](Site& site, bool fault) { addFlaw(site, fault ? Flaw::Kind::Impossible : Flaw::Kind::DeadLetters); }},
    {FindingKind::ImpossibleState,
     [](Site& site, bool fault) {
         site.seen.summary.upkeep.roles = {{.name = "leader", .grace = 1min, .seen = site.at(fault ? -11min : -9min)}};
     }},
    {FindingKind::DeadLetters,
     [](Site& site, bool fault) { addFlaw(site, fault ? Flaw::Kind::DeadLetters : Flaw::Kind::Impossible); }},
    {FindingKind::JobKillsWorker,
     [](Site& site, bool fault) {
         site.seen.summary.clues.mostTried = {{{.id = "1", .task = "Sync", .attempts = 9}, fault ? 3 : 2}};
     }},
    // The near miss is a rolling deploy.
    {FindingKind::JobKillsWorker,
     [](Site& site, bool fault) { cutOff(site, ErrorMeaning::Interrupted, 8, fault ? 5min : 2min); }},
    {FindingKind::ShortTimeout,
     [](Site& site, bool fault) { cutOff(site, ErrorMeaning::TimedOut, fault ? 3 : 2, 1h); }},
    // The near miss is one crash.
    {FindingKind::ResultsLost,
     [](Site& site, bool fault) { cutOff(site, ErrorMeaning::Rescued, 40, fault ? 1min : 1s); }},
    // The near miss loses as many as it always has.
    {FindingKind::ResultsLost,
     [](Site& site, bool fault) {
         site.seen.summary.jobs.keepsFinished = false;
         cutOff(site, ErrorMeaning::Rescued, 4, 1h);
         site.seen.past.tasks["Sync"].errors = {
             {.meaning = ErrorMeaning::Rescued, .seen = {site.at(240h), site.at(1s)}, .count = fault ? 20 : 240}};
     }},
    // The near miss is a batch that is being worked off.
    {FindingKind::NarrowKey,
     [](Site& site, bool fault) {
         site.seen.summary.holds.groups = {
             {{.kind = HoldKind::Semaphore, .key = "all"}, "mail", "Sync", 500, site.at(20min)}};
         TaskLoad& load =
             site.seen.summary.jobs.loads.emplace_back(TaskLoad{.queue = "mail", .task = "Sync", .held = 500});
         site.add({.count = 150, .age = 2s, .apart = 6100ms, .task = load.task, .queue = load.queue});
         site.add({.count = fault ? 50 : 5, .apart = 17s, .wait = 1000h, .task = load.task, .queue = load.queue});
     }},
});

} // namespace

} // namespace qs::test
