#include "tests/model/domain/catalogue/kind_cases.h"

namespace qs::test {

namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): a lambda becomes a pointer without throwing.
[[maybe_unused]] const bool databaseCases = addKindCases({
    {FindingKind::HeartbeatsBlocked,
     [](Site& site, bool fault) {
         DatabaseHealth& health = site.seen.server.health;
         health.oldestTransaction = {"7", "app", site.at(1min)};
         if (fault)
             health.heartbeatBlockers = {*health.oldestTransaction};
     }},
    {FindingKind::OldTransaction,
     [](Site& site, bool fault) {
         site.seen.server.health.oldestTransaction = {"7", "app", site.at(fault ? 301s : 299s)};
     }},
    {FindingKind::DeadRows,
     [](Site& site, bool fault) { site.seen.server.health.tables = {{"jobs", 500, fault ? 10'000 : 9'999}}; }},
    {FindingKind::ReplicaLag, [](Site& site, bool fault) { site.seen.server.health.replicaLag = fault ? 11s : 10s; }},
    {FindingKind::MemoryFull,
     [](Site& site, bool fault) { site.seen.server.health.memory = {.used = fault ? 850 : 849, .limit = 1000}; }},
    {FindingKind::KeysEvicted,
     [](Site& site, bool fault) {
         using Evicts = DatabaseHealth::Memory::Evicts;
         site.seen.server.health.memory = {.limit = 1000, .evicts = fault ? Evicts::Expiring : Evicts::None};
     }},
    {FindingKind::Failover,
     [](Site& site, bool fault) {
         site.seen.server.health.instance = "one";
         site.watch(1);
         site.seen.server.health.instance = fault ? "another" : "one";
     }},
    {FindingKind::WriteLock,
     [](Site& site, bool fault) { site.seen.fleet.pauses = {{site.at(fault ? 1s : 900ms), site.at(0s)}}; }},
    {FindingKind::SequenceExhausted,
     [](Site& site, bool fault) {
         site.seen.summary.upkeep.sequences = {{.name = "jobs_id", .used = fault ? 801 : 799, .most = 1000}};
     }},
    {FindingKind::FinishedJobsPileUp,
     [](Site& site, bool fault) {
         site.seen.summary.upkeep.retention = {
             .keeps = 24h, .oldest = site.at(46 * 24h), .rows = fault ? 10'000 : 9'999};
     }},
    {FindingKind::JobsExpiring,
     [](Site& site, bool fault) {
         TaskLoad& load = site.waiting(1, 6min);
         load.firstExpiry = site.at(fault ? -30min : -90min);
         load.expiring = fault ? 1 : 0;
     }},
});

} // namespace

} // namespace qs::test
