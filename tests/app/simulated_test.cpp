#include "tests/support/diagnosis_score.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// A quick sample of what "./dev bench diagnosis" scores: each fault and each healthy sort once.
class SimulatedTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultIsNoticedAndItsCulpritNamed_data() { addRows(sim::faultNames, 1); }
    void aFaultIsNoticedAndItsCulpritNamed()
    {
        QFETCH(const int, place);
        const sim::Installation installation(
            {.system = systemFor(place), .sort = sim::Sort::Daily, .fault = static_cast<sim::FaultSort>(place)});
        const Judgement judgement = judge(installation, 1).first();
        QVERIFY2(judgement.alarm && judgement.named, qPrintable(judgement.told));
    }

    void aHealthyInstallationIsLeftInPeace_data() { addRows(sim::sortNames, 0); }
    void aHealthyInstallationIsLeftInPeace()
    {
        QFETCH(const int, place);
        for (const Judgement& each :
             judge(sim::Installation({.system = systemFor(place), .sort = static_cast<sim::Sort>(place)}), 3))
            QVERIFY2(!each.alarm, qPrintable(each.told));
    }

    void aHostIsNamedThoughRowsKeepOnlyThatOfTheLastAttempt()
    {
        const sim::Installation installation(
            {.system = sim::System::Oban, .fault = sim::FaultSort::BadHost, .seed = 644});
        QS_CONTAINS(judge(installation, 2).last().told,
                    "none has succeeded on the host " + installation.fault().value().host);
    }

    void workersThatCronStartsAreAwaitedWhereNoPastIsKnown()
    {
        for (const Judgement& each :
             judge(sim::Installation({.system = sim::System::Laravel, .sort = sim::Sort::CronWorkers, .seed = 592}), 8))
            QVERIFY2(!each.alarm, qPrintable(each.told));
    }

    void aSlowdownIsSeenByWatchingWhereFinishedJobsAreDeleted()
    {
        const sim::Installation installation(
            {.system = sim::System::Laravel, .fault = sim::FaultSort::Slowdown, .seed = 3});
        const Judgement judgement = judgeWhileWatching(installation, 30min).first();
        QVERIFY2(judgement.named && judgement.told.startsWith("slow-task"), qPrintable(judgement.told));
    }

private:
    static sim::System systemFor(int place) { return place % 2 == 0 ? sim::System::Cakephp : sim::System::SolidQueue; }

    static void addRows(const auto& names, int first)
    {
        QTest::addColumn<int>("place");
        for (int place = first; place < std::ssize(names); ++place)
            QTest::newRow(names.at(static_cast<size_t>(place))) << place;
    }
};

QS_SUITE(SimulatedTest)
#include "simulated_test.moc"
