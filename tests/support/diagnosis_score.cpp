#include "tests/support/diagnosis_score.h"

#include "model/monitor/poller.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/database.h"
#include "tests/support/simulator/writer.h"

namespace qs::test {

namespace {

Judgement judgementOf(const Assessment& assessment, const std::optional<sim::Fault>& fault)
{
    QList<Finding> alarms = assessment.findings;
    alarms.removeIf([](const Finding& each) { return each.severity > Severity::Warning; });
    Judgement judgement{assessment.now(), !alarms.isEmpty()};
    QStringList told;
    for (const Finding& each : std::as_const(alarms))
        told << QStringList{each.kind, each.since ? formatInstant(*each.since) : "undated", each.title.text(),
                            each.evidence.text(), textsOf(each.consequences).join(' ')}
                    .join(" | ");
    judgement.told = told.join('\n');
    if (fault && !alarms.isEmpty()) {
        const auto since = alarms.first().since;
        judgement.named = told.first().contains(fault->culprit);
        judgement.datedAsOne = alarms.size() == 1 && since >= fault->start - 5min && since <= fault->firstSign + 5min;
    }
    return judgement;
}

/// No work takes any time by it.
class SimulatedClock : public Clock {
public:
    Instant now() const override { return at; }
    Duration steady() const override { return at.time_since_epoch(); }

    Instant at;
};

} // namespace

SourceConfig configFor(const sim::Installation& installation, const db::Address& address)
{
    SourceConfig config{.name = "simulated", .address = address};
    const QMap<QString, QString> settings = installation.settings();
    for (const auto& [key, value] : settings.asKeyValueRange())
        config.settings.set(key, value);
    return config;
}

QList<Judgement> judge(const sim::Installation& installation, qsizetype mostMoments)
{
    const Database database(sim::engineOf(installation.system()));
    sim::Writer writer(installation, database.address());
    const SourceConfig config = configFor(installation, database.address());
    const Clock clock;
    const qsizetype moments = std::ssize(installation.moments());
    QList<Judgement> judgements;
    for (qsizetype place = 0, taken = std::min(moments, mostMoments); place < taken; ++place) {
        const Instant at = installation.moments().at(place * moments / taken);
        writer.write(at);
        judgements << judgementOf(*Poller(openSource, config, clock, at).poll(), installation.fault());
    }
    return judgements;
}

QList<Judgement> judgeWhileWatching(const sim::Installation& installation, Duration watchedBefore)
{
    // The window polls each second. This sees less, and takes a twentieth of the time.
    constexpr Duration shortestPause = 20s;
    constexpr int mostPolls = 1500;
    const auto& fault = installation.fault();
    std::vector<Instant> moments = installation.moments();
    if (!fault) {
        const Instant last = moments.back();
        moments.clear();
        for (Instant at = last - watchedBefore / 2; at <= last; at += 15min)
            moments.push_back(at);
    }
    const Database database(sim::engineOf(installation.system()));
    sim::Writer writer(installation, database.address());
    SimulatedClock clock;
    clock.at = (fault ? fault->start : moments.front()) - watchedBefore;
    const Duration pause = std::max(shortestPause, (moments.back() - clock.at) / mostPolls);
    Poller poller(openSource, configFor(installation, database.address()), clock);
    QList<Judgement> judgements;
    for (const Instant moment : moments) {
        AssessmentPtr latest;
        while (clock.at < moment) {
            clock.at = std::min(moment, clock.at + pause);
            writer.write(clock.at);
            latest = poller.poll();
        }
        judgements << judgementOf(*latest, fault);
    }
    return judgements;
}

} // namespace qs::test
