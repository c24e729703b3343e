#include "model/domain/core/clock.h"
#include "model/recording/incident_store.h"
#include "model/recording/local_recording_reader.h"
#include "tests/bench/measure.h"
#include "tests/bench/simulated_faults.h"
#include "tests/support/incident_score.h"

#include <QTemporaryDir>

#include <iostream>

namespace qs::bench {

namespace {

/// Two incidents a day for each source, each with the jobs and the chart of a simulated bad release.
void listAMonth()
{
    constexpr int sources = 20;
    constexpr int days = 30;

    Incident model =
        test::judgePast(sim::Installation({.fault = sim::FaultSort::NewError, .faultLasts = 6h})).incidents.at(0);
    const QTemporaryDir folder;
    const HistoryFiles files{.recordingsPath = folder.filePath("recordings.db")};
    const Instant now = Clock().now();
    QList<db::Address> addresses;
    for (int source = 0; source < sources; ++source) {
        addresses << db::Address{.database = folder.filePath(QString::number(source))};
        QList<Incident> month;
        for (Instant at = now - days * 24h; at < now; at += 12h) {
            std::tie(model.id, model.began, model.ended, model.updated) =
                std::tuple(formatInstant(at), at, at + 1h, now);
            month << model;
        }
        IncidentStore(files.incidentsPath(), addresses.last().identity(), db::Access::ReadWrite).save(month, {}, 0, {});
    }
    qsizetype listed = 0;
    const double time = medianTime([&] {
        listed = 0;
        for (const db::Address& each : std::as_const(addresses))
            listed += LocalRecordingReader(files, each).incidents({now - days * 24h, now}).size();
    });
    report(QString("Listing a month's %L1 incidents of 20 sources").arg(listed), time, "ms", "limit", 200, Goal{1});
}

void tellMisjudged(const sim::Spec& spec, const test::PastJudgement& judgement)
{
    std::cerr << QString("%1 %2 %3 seed %4: one %5, dated %6, counted %7\n%8\n")
                     .arg(sim::systemNames.at(static_cast<size_t>(spec.system)),
                          sim::sortNames.at(static_cast<size_t>(spec.sort)),
                          sim::faultNames.at(static_cast<size_t>(spec.fault)))
                     .arg(spec.seed)
                     .arg(int{judgement.one})
                     .arg(int{judgement.dated})
                     .arg(int{judgement.counted})
                     .arg(judgement.told)
                     .toStdString();
}

} // namespace

/// Each misjudged installation is told on standard error.
void pastIncidents()
{
    listAMonth();
    // How many were right, and how many were judged.
    QMap<QString, std::pair<double, double>> scores;
    double invented = 0;
    double healthyDays = 0;
    for (sim::Spec spec : simulatedFaults("1 300")) {
        spec.faultLasts = std::chrono::minutes(15 + (spec.seed * 37 % 105));
        // A few installations have too few jobs for their fault to hurt.
        if (const auto installation = attempt([&] { return sim::Installation(spec); })) {
            const test::PastJudgement judgement = test::judgePast(*installation);
            const QString system = sim::systemNames.at(static_cast<size_t>(spec.system));
            for (const QString& name : spec.system == sim::System::Laravel
                                           ? QStringList{system}
                                           : QStringList{"all that keep finished jobs", system,
                                                         sim::faultNames.at(static_cast<size_t>(spec.fault))}) {
                scores[name].first += judgement.isRight() ? 1 : 0;
                ++scores[name].second;
            }
            if (!judgement.isRight())
                tellMisjudged(spec, judgement);
        }
        spec.fault = sim::FaultSort::None;
        const test::PastJudgement healthy = test::judgePast(sim::Installation(spec));
        invented += static_cast<double>(healthy.incidents.size());
        healthyDays += healthy.days;
        if (!healthy.incidents.isEmpty())
            tellMisjudged(spec, healthy);
    }
    for (const auto& [name, score] : scores.asKeyValueRange())
        report("One incident, dated and counted: " + name, score.first, "faults", "judged", score.second,
               name.startsWith("all") ? std::optional(Goal{0.9, true}) : std::nullopt);
    report("Invented incidents", invented, "incidents", "healthy days", healthyDays, Goal{0.02});
}

} // namespace qs::bench
