#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): a lambda becomes a pointer without throwing.
[[maybe_unused]] const bool workerCases = addKindCases({
    {FindingKind::StaleWorkers, [](Site& site, bool fault) { site.worker("old", fault ? 91s : 89s); }},
    {FindingKind::ReplacedWorkers,
     [](Site& site, bool fault) { site.worker("old", fault ? 56min : 54min).started = site.ago(5h); }},
    // Two died, and one came.
    {FindingKind::StaleWorkers,
     [](Site& site, bool fault) {
         for (int death = 0; death < (fault ? 2 : 1); ++death)
             site.worker(QString::number(death), 61min).started = site.ago(5h);
     }},
    // A worker for other queues is no successor.
    {FindingKind::StaleWorkers,
     [](Site& site, bool fault) {
         site.seen.fleet.workers.first().queues = {"mail"};
         site.worker("old", 61min).queues = {fault ? "reports" : "mail"};
     }},
    {FindingKind::SilentWorkers,
     [](Site& site, bool fault) {
         site.worker("quiet", fault ? 91s : 89s);
         site.claim("quiet", 2min);
     }},
    {FindingKind::LostJobs,
     [](Site& site, bool fault) {
         Job& job = site.claim("gone", 2min);
         job.abandoned = true;
         job.lost = fault;
     }},
    {FindingKind::WorkerLimit,
     [](Site& site, bool fault) {
         site.worker("old", 5min);
         site.seen.context.settings.set("max-workers", fault ? "2" : "3");
     }},
    {FindingKind::PidHeld,
     [](Site& site, bool fault) {
         site.worker("old", 5min);
         site.seen.traits.workers.uniquePidPerHost = fault;
     }},
    {FindingKind::CrashLoop,
     [](Site& site, bool fault) {
         for (int death = 0; death < (fault ? 3 : 2); ++death) {
             const Duration silence = 3min + (death * 1min);
             site.worker(QString::number(death), silence).started = site.ago(silence + 5s);
         }
     }},
    {FindingKind::StuckJobs, [](Site& site, bool fault) { site.claim("w", fault ? 601s : 599s); }},
    {FindingKind::StuckLastAttempt, [](Site& site, bool fault) { site.claim("w", 11min).attemptsLeft = !fault; }},
    {FindingKind::RunningTwice,
     [](Site& site, bool fault) {
         site.worker("first", 15min);
         site.claim("w", 1min).created = site.ago(15min);
         site.seen.fleet.claims.last().attempts = fault ? 2 : 1;
     }},
    {FindingKind::TimeoutLonger,
     [](Site& site, bool fault) {
         site.seen.traits.workers.retakesExpiredClaims = true;
         site.claim("gone", 15min).timeoutAssumed = true;
         site.claim("w", fault ? 4min : 6min);
     }},
    {FindingKind::RoleMissing,
     [](Site& site, bool fault) {
         site.seen.summary.upkeep.roles = {{.name = "leader", .grace = 5min, .seen = site.at(fault ? 301s : 299s)}};
     }},
});

} // namespace

} // namespace qs::test
