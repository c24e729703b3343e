#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"

namespace qs {

namespace {

using Evicts = DatabaseHealth::Memory::Evicts;

constexpr Threshold muchMemory{0.85, "%1 of the limit is used.", "A burst of jobs or failures can take the rest."};
constexpr Threshold nearlyAllMemory{0.98, "It is critical at %1.", "Workers and enqueuers meet the limit by then."};
constexpr Threshold lossMemory{ServerTrack::lossSpan, "It counts as recent for %1.",
                               "Whatever was lost has shown by then."};

std::optional<Finding> fullMemory(const Assessment& assessment)
{
    const auto& memory = assessment.observation.server.health.memory;
    if (!memory || memory->share() < *muchMemory)
        return {};
    const bool full = memory->share() >= *nearlyAllMemory;
    return Finding{
        .severity = full ? Severity::Critical : Severity::Warning,
        .title = full ? Tr::phrase("The server's memory is full") : Tr::phrase("The server's memory is nearly full"),
        .evidence = (memory->evicts == Evicts::None
                         ? Tr::phrase("It uses %1. At its limit it refuses writes, so no job can be enqueued.")
                         : Tr::phrase("It uses %1. At its limit it evicts keys."))
                        .arg(memory->usage()),
        .measured = true};
}

std::optional<Finding> evictingPolicy(const Assessment& assessment)
{
    const auto& memory = assessment.observation.server.health.memory;
    const ServerTrack& track = assessment.history.server;
    const bool lately = track.evictedUntil > assessment.now() - *lossMemory;
    const bool now = lately && track.seenEvicting;
    if (!memory || (memory->evicts == Evicts::None && !now))
        return {};
    Finding finding{.severity = Severity::Notice, .title = Tr::phrase("The server may evict the queue's keys")};
    Phrases evidence{
        (memory->evicts == Evicts::Any
             ? Tr::phrase("Under its policy %1, a full server drops any key, even a whole queue.")
             : Tr::phrase(
                   "Under its policy %1, a full server drops keys that expire, such as locks and heartbeats. Living workers then look dead, and jobs run twice."))
            .arg(memory->policy)};
    if (memory->evicts == Evicts::None)
        evidence.clear();
    if (memory->evictedKeys > 0) {
        finding.title = now ? Tr::phrase("The server is evicting keys") : Tr::phrase("The server has evicted keys");
        evidence << Tr::phrase("It has evicted %Ln {key|keys} since it started.", nullptr, memory->evictedKeys);
    }
    if (memory->limit == 0)
        evidence << Tr::phrase("No memory limit is set at present.");
    if (now)
        finding.severity = Severity::Critical;
    else if (lately || memory->share() >= *muchMemory || (memory->evicts == Evicts::Any && memory->limit > 0))
        finding.severity = Severity::Warning;
    finding.evidence = Phrase::join(evidence, " ");
    return finding;
}

std::optional<Finding> replacedServer(const Assessment& assessment)
{
    const auto replaced = assessment.history.server.replaced;
    if (replaced <= assessment.now() - *lossMemory)
        return {};
    return Finding{
        .title = Tr::phrase("The server restarted or failed over"),
        .evidence = Tr::phrase(
            "Its last writes may be lost: jobs that were enqueued just before are then gone, and jobs that had just finished run again."),
        .since = replaced};
}

} // namespace

template <>
KindInfo declareKind<FindingKind::MemoryFull>()
{
    return {.id = "memory-full",
            .topic = Topic::Database,
            .meaning = "Redis is near its `maxmemory`.",
            .is = Symptom::RunningOut,
            .explains = {Symptom::Missing, Symptom::Late},
            .thresholds = {muchMemory, nearlyAllMemory},
            .advice = Tr::phrase("Delete finished and failed jobs that nobody needs, or raise maxmemory."),
            .rules = {fullMemory},
            .causes = {{FindingKind::JobsMissing, scope::whenCritical, Fit::Strong},
                       {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::whenCritical)}}};
}

template <>
KindInfo declareKind<FindingKind::KeysEvicted>()
{
    return {
        .id = "keys-evicted",
        .topic = Topic::Database,
        .meaning =
            "The `maxmemory-policy` of Redis lets it drop the queue's keys. It is a notice while that is far off, and critical while keys are seen to go.",
        .is = Symptom::RunningOut,
        .explains = {Symptom::Late, Symptom::Missing, Symptom::Repeated},
        .thresholds = {lossMemory},
        .advice = Tr::phrase(
            "Set maxmemory-policy to noeviction, and give caches a server of their own. On a managed server that is in its parameter group."),
        .rules = {evictingPolicy},
        .causes = {{FindingKind::StaleWorkers, scope::whenCritical, Fit::Strong},
                   {FindingKind::StuckJobs, scope::whenCritical, Fit::Strong}}};
}

template <>
KindInfo declareKind<FindingKind::Failover>()
{
    return {.id = "failover",
            .topic = Topic::Database,
            .meaning = "While QueueScope watched, Redis restarted, or another server took its place.",
            .explains = {Symptom::Missing, Symptom::Repeated},
            .thresholds = {lossMemory},
            .advice = Tr::phrase("Check in the application whether the jobs of that moment have run, and run once."),
            .rules = {replacedServer},
            .causes = {{FindingKind::JobsMissing, scope::beganTogether}}};
}

} // namespace qs
