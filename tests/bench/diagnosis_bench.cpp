#include "model/domain/core/error.h"
#include "tests/bench/measure.h"
#include "tests/bench/simulated_faults.h"
#include "tests/support/diagnosis_score.h"

#include <iostream>

namespace qs::bench {

namespace {

constexpr qsizetype healthyMoments = 8;

struct Score {
    double judged = 0;
    double alarms = 0;
    double named = 0;
    double datedAsOne = 0;

    void add(const test::Judgement& judgement)
    {
        ++judged;
        alarms += judgement.alarm ? 1 : 0;
        named += judgement.named ? 1 : 0;
        datedAsOne += judgement.datedAsOne ? 1 : 0;
    }
};

/// Each misjudged moment is told on standard error.
void scoreDiagnosis(const QList<sim::Spec>& specs,
                    const std::function<QList<test::Judgement>(const sim::Installation&)>& judge)
{
    QMap<QString, Score> faults;
    Score healthy;
    Score installations;
    for (const sim::Spec& withFault : specs) {
        for (const bool faulty : {true, false}) {
            sim::Spec spec = withFault;
            spec.fault = faulty ? spec.fault : sim::FaultSort::None;
            // A few installations have too few jobs for their fault to hurt.
            const auto made = attempt([&] { return sim::Installation(spec); });
            if (!made)
                continue;
            const sim::Installation& installation = *made;
            const QString system = sim::systemNames.at(static_cast<size_t>(spec.system));
            const QString fault = sim::faultNames.at(static_cast<size_t>(spec.fault));
            const QString kept = spec.system == sim::System::Laravel ? "finished jobs deleted" : "finished jobs kept";
            bool anyAlarm = false;
            for (const test::Judgement& each : judge(installation)) {
                for (Score* score : faulty ? QList{&faults["all"], &faults[fault], &faults[kept]} : QList{&healthy})
                    score->add(each);
                anyAlarm = anyAlarm || each.alarm;
                if (faulty ? each.named && each.datedAsOne : !each.alarm)
                    continue;
                const auto& truth = installation.fault();
                std::cerr << QString("%1 %2 %3 seed %4 at %5%6\n%7\n")
                                 .arg(system, sim::sortNames.at(static_cast<size_t>(spec.sort)), fault,
                                      QString::number(spec.seed), formatInstant(each.at),
                                      truth ? ", " + truth->culprit + " since " + formatInstant(truth->start)
                                            : QString(),
                                      each.told)
                                 .toStdString();
            }
            if (!faulty)
                installations.add({.alarm = anyAlarm});
        }
    }
    for (const auto& [name, score] : faults.asKeyValueRange()) {
        const auto goal = [all = name == "all"](double share) {
            return all ? std::optional(Goal{share, true}) : std::nullopt;
        };
        report("Faults noticed: " + name, score.alarms, "moments", "judged", score.judged, goal(0.97));
        report("Culprit named first: " + name, score.named, "moments", "judged", score.judged, goal(0.9));
        report("Dated, as one finding: " + name, score.datedAsOne, "moments", "judged", score.judged, goal(0.85));
    }
    report("Alarms on the healthy", healthy.alarms, "moments", "judged", healthy.judged, Goal{0.01});
    report("Healthy with an alarm at any moment", installations.alarms, "installations", "judged", installations.judged,
           Goal{0.01});
}

} // namespace

void diagnosis()
{
    scoreDiagnosis(simulatedFaults("1 1000"),
                   [](const sim::Installation& each) { return test::judge(each, healthyMoments); });
}

/// Where finished jobs are deleted, only watching can tell what is usual.
void watchedDiagnosis()
{
    QList<sim::Spec> specs = simulatedFaults("1 55");
    for (sim::Spec& each : specs)
        each.system = sim::System::Laravel;
    scoreDiagnosis(specs, [](const sim::Installation& each) { return test::judgeWhileWatching(each, 4h); });
}

} // namespace qs::bench
