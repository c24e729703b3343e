#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include <algorithm>

namespace qs {

namespace {

constexpr Threshold smallestZoneError{10min, "A stored time that is over %1 ahead is a matter of zones.",
                                      "No zone differs from another by less."};
constexpr Threshold largestSkew{skewTolerance, "Clocks may differ by %1.", "Synchronised ones differ by far less."};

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
    // Once the zone is known, jobs that were made in the future are a finding of their own.
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads)
        newest = assessment.context().zoneAssumed ? std::max(newest, load.lastMade) : newest;
    return newest ? *newest - assessment.now() - assessment.observation.timing.cost : 0s;
}

std::optional<Finding> zoneFinding(const Assessment& assessment)
{
    if (!assessment.traits().times.zoneless)
        return {};
    const ReadContext& context = assessment.context();
    Finding finding{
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
    if (const Duration lead = leadOfStoredTimes(assessment); lead > *smallestZoneError) {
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
    if (abs(databaseOffset) > *largestSkew)
        skews << describeSkew(Tr::phrase("Against this machine, the database's clock"), databaseOffset);
    for (const auto& [host, clock] : assessment.history.hostClocks.asKeyValueRange()) {
        if (abs(clock.skew) > *largestSkew)
            skews << describeSkew(Tr::phrase("The clock on %1").arg(hostLabel(host)), clock.skew);
    }
    const Duration lead = leadOfStoredTimes(assessment);
    if (skews.isEmpty() && lead > *largestSkew && (lead <= *smallestZoneError || !assessment.traits().times.zoneless))
        skews << describeSkew(Tr::phrase("The newest stored time"), lead);
    if (skews.isEmpty())
        return {};
    return Finding{
        .title = Tr::phrase("Clocks are skewed"),
        .evidence = Tr::phrase("%1. Ages may be off by as much; check time synchronisation.").arg(listSome(skews)),
    };
}

} // namespace

template <>
KindInfo declareKind<FindingKind::TimeZone>()
{
    return {
        .id = "time-zone",
        .topic = Topic::Watching,
        .meaning =
            "Times are stored without a zone, and the data contradict the zone that they are read in. It is a notice while the zone is merely unknown.",
        .thresholds = {smallestZoneError},
        .advice = Tr::phrase("Set time-zone to the zone in which the application writes its times."),
        .rules = {zoneFinding},
        .raisesDoubt = true};
}

template <>
KindInfo declareKind<FindingKind::ClockSkew>()
{
    return {.id = "clock-skew",
            .topic = Topic::Watching,
            .meaning = "The database's clock, a host's clock or the stored times differ from this machine's clock.",
            .thresholds = {largestSkew},
            .advice = Tr::phrase("Synchronise the clocks, for example with chrony or systemd-timesyncd."),
            .rules = {skewFinding},
            .raisesDoubt = true};
}

} // namespace qs
