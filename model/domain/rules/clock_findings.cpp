#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

#include <algorithm>

namespace qs {

namespace {

/// Times further ahead than this are a matter of zones; no zone differs from another by less.
constexpr Duration smallestZoneError = 10min;

/// How far the newest time that the application wrote lies ahead of the truth.
Duration leadOfStoredTimes(const Assessment& assessment)
{
    std::optional<Instant> newest;
    for (const Worker& worker : assessment.observation.fleet.workers)
        newest = std::max(newest, worker.heartbeat.at);
    for (const Job& job : assessment.claims)
        newest = std::max(newest, job.claimed.at);
    for (const QueueBacklog& backlog : assessment.observation.summary.jobs.backlog)
        newest = std::max(newest, backlog.lastFinished);
    return newest ? *newest - assessment.now() - assessment.observation.timing.cost : 0s;
}

std::optional<Finding> zoneFinding(const Assessment& assessment)
{
    const ReadContext& context = assessment.context();
    Finding finding{
        .kind = doubt::timeZone,
        .severity = Severity::Critical,
        .title = Tr::phrase("The time zone is wrong"),
        .remedy = AskSettings{},
        .remedyLabel = Tr::phrase("Set time zone…"),
    };
    for (const auto& [host, clock] : assessment.history.hostClocks.asKeyValueRange()) {
        const Duration expected = context.zone.offsetAt(clock.measuredAt);
        if (clock.zoneOffset != expected) {
            finding.evidence =
                Tr::phrase("%1 writes its heartbeats in UTC%2, but times are read as %3 (UTC%4).")
                    .arg(hostLabel(host), formatOffset(clock.zoneOffset), context.zone.name(), formatOffset(expected));
            return finding;
        }
    }
    if (const Duration lead = leadOfStoredTimes(assessment); lead > smallestZoneError) {
        finding.evidence = Tr::phrase("Read as %1, the newest stored time lies %2 in the future.")
                               .arg(context.zone.name(), Phrase::span(lead));
        return finding;
    }
    if (!context.zoneAssumed)
        return {};
    finding.severity = Severity::Notice;
    finding.title = Tr::phrase("The application's time zone is not known yet");
    finding.evidence =
        (assessment.traits().times.zoneMeasurable
             ? Tr::phrase(
                   "The database stores times without a zone. They are read as %1 until you set time-zone, or until a new heartbeat shows the zone.")
             : Tr::phrase(
                   "Its times are stored in the zone of its server process, and are read as %1 until time-zone is set."))
            .arg(context.zone.name());
    return finding;
}

Phrase describeSkew(const Phrase& whose, Duration skew)
{
    return (skew > 0s ? Tr::phrase("%1 is %2 ahead") : Tr::phrase("%1 is %2 behind"))
        .arg(whose, Phrase::span(abs(skew)));
}

std::optional<Finding> skewFinding(const Assessment& assessment)
{
    Phrases skews;
    const Duration databaseOffset = assessment.observation.server.clockOffset.value_or(0s);
    if (abs(databaseOffset) > skewTolerance)
        skews << describeSkew(Tr::phrase("Against this machine, the database's clock"), databaseOffset);
    for (const auto& [host, clock] : assessment.history.hostClocks.asKeyValueRange()) {
        if (abs(clock.skew) > skewTolerance)
            skews << describeSkew(Tr::phrase("The clock on %1").arg(hostLabel(host)), clock.skew);
    }
    const Duration lead = leadOfStoredTimes(assessment);
    if (skews.isEmpty() && lead > skewTolerance && (lead <= smallestZoneError || !assessment.traits().times.zoneless))
        skews << describeSkew(Tr::phrase("The newest stored time"), lead);
    if (skews.isEmpty())
        return {};
    return Finding{
        .kind = doubt::clockSkew,
        .title = Tr::phrase("Clocks are skewed"),
        .evidence = Tr::phrase("%1. Ages may be off by as much; check time synchronisation.").arg(listSome(skews)),
    };
}

} // namespace

QList<Finding> clockFindings(const Assessment& assessment)
{
    QList<Finding> findings;
    if (const auto zone = assessment.traits().times.zoneless ? zoneFinding(assessment) : std::nullopt)
        findings << *zone;
    if (const auto skew = skewFinding(assessment))
        findings << *skew;
    return findings;
}

bool silenceLooksLikeAZone(const Assessment& assessment)
{
    if (!assessment.traits().times.zoneless || !assessment.traits().times.zoneMeasurable ||
        assessment.count(Verdict::Alive) > 0 || assessment.history.measuredOffset())
        return false;
    const Duration offset = assessment.context().zone.offsetAt(assessment.now());
    return std::ranges::any_of(assessment.workersWith(Verdict::Stale), [&](const JudgedWorker& each) {
        const Duration impliedOffset = offset - (assessment.now() - each.worker.heartbeat.at.value_or(Instant()));
        const Duration nearest = nearestZoneOffset(impliedOffset);
        return nearest != offset && abs(nearest - impliedOffset) <= 30s;
    });
}

} // namespace qs
