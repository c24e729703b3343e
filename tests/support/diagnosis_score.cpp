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

} // namespace

QList<Judgement> judge(const sim::Installation& installation, qsizetype mostMoments)
{
    const Database database(sim::engineOf(installation.system()));
    sim::Writer writer(installation, database.address());
    SourceConfig config{.name = "simulated", .address = database.address()};
    const QMap<QString, QString> settings = installation.settings();
    for (const auto& [key, value] : settings.asKeyValueRange())
        config.settings.set(key, value);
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

} // namespace qs::test
