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
    for (const GroupBacklog& backlog : assessment.observation.summary.jobs.backlog)
        newest = std::max(newest, backlog.lastFinished);
    return newest ? *newest - assessment.now() - assessment.observation.timing.cost : 0s;
}

std::optional<Finding> zoneFinding(const Assessment& assessment)
{
    const ReadContext& context = assessment.context();
    Finding finding{
        .kind = doubt::timeZone,
        .severity = Severity::Critical,
        .title = Tr::tr("The time zone is wrong"),
        .remedy = AskSettings{},
        .remedyLabel = Tr::tr("Set time zone…"),
    };
    for (const auto& [host, clock] : assessment.history.hostClocks.asKeyValueRange()) {
        const Duration expected = context.zone.offsetAt(clock.measuredAt);
        if (clock.zoneOffset != expected) {
            finding.evidence =
                Tr::tr("%1 writes its heartbeats in UTC%2, but times are read as %3 (UTC%4).")
                    .arg(hostLabel(host), formatOffset(clock.zoneOffset), context.zone.name(), formatOffset(expected));
            return finding;
        }
    }
    if (const Duration lead = leadOfStoredTimes(assessment); lead > smallestZoneError) {
        finding.evidence = Tr::tr("Read as %1, the newest stored time lies %2 in the future.")
                               .arg(context.zone.name(), formatSpan(lead));
        return finding;
    }
    if (!context.zoneAssumed)
        return {};
    finding.severity = Severity::Notice;
    finding.title = Tr::tr("The application's time zone is not known yet");
    finding.evidence =
        (assessment.traits().times.zoneMeasurable
             ? Tr::tr(
                   "Its times are stored without one, and are read as %1 until time-zone is set or a heartbeat is seen to move.")
             : Tr::tr(
                   "Its times are stored in the zone of its server process, and are read as %1 until time-zone is set."))
            .arg(context.zone.name());
    return finding;
}

QString describeSkew(const QString& whose, Duration skew)
{
    return (skew > 0s ? Tr::tr("%1 is %2 ahead") : Tr::tr("%1 is %2 behind")).arg(whose, formatSpan(abs(skew)));
}

std::optional<Finding> skewFinding(const Assessment& assessment)
{
    QStringList skews;
    const Duration databaseOffset = assessment.observation.server.clockOffset.value_or(0s);
    if (abs(databaseOffset) > skewTolerance)
        skews << describeSkew(Tr::tr("Against this machine, the database's clock"), databaseOffset);
    for (const auto& [host, clock] : assessment.history.hostClocks.asKeyValueRange()) {
        if (abs(clock.skew) > skewTolerance)
            skews << describeSkew(Tr::tr("The clock on %1").arg(hostLabel(host)), clock.skew);
    }
    const Duration lead = leadOfStoredTimes(assessment);
    if (skews.isEmpty() && lead > skewTolerance && (lead <= smallestZoneError || !assessment.traits().times.zoneless))
        skews << describeSkew(Tr::tr("The newest stored time"), lead);
    if (skews.isEmpty())
        return {};
    return Finding{
        .kind = doubt::clockSkew,
        .title = Tr::tr("Clocks are skewed"),
        .evidence = Tr::tr("%1. Ages may be off by as much; check time synchronisation.").arg(listSome(skews)),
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
