#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/simulator/writer.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace qs::sim {

namespace {

QStringList everyRow(test::Database& database, System system)
{
    const std::array<QStringList, 5> tables{{
        {"solid_queue_jobs", "solid_queue_ready_executions", "solid_queue_scheduled_executions",
         "solid_queue_claimed_executions", "solid_queue_failed_executions", "solid_queue_blocked_executions",
         "solid_queue_semaphores", "solid_queue_processes"},
        {"queued_jobs", "queue_processes"},
        {"jobs", "failed_jobs", "sqlite_sequence"},
        {"good_jobs", "good_job_executions", "good_job_processes"},
        {"oban_jobs", "oban_peers"},
    }};
    QStringList rows;
    for (const QString& table : tables.at(static_cast<std::size_t>(system)))
        rows << database.dump(table).split('\n');
    return rows;
}

QMap<QString, int> listedStates(const Installation& installation, const test::Database& database, Instant at)
{
    QStringList arguments{"jobs", database.url(), "--limit", "0", "--as-of", formatInstant(at)};
    const auto settings = installation.settings();
    for (const auto& [key, value] : settings.asKeyValueRange())
        arguments << "--set" << key + '=' + value;
    QMap<QString, int> states;
    for (const QJsonValue job : test::ctlJson(arguments).array())
        ++states[job["state"] == "stuck" ? "running" : job["state"].toString()];
    return states;
}

void addSystemRows()
{
    QTest::addColumn<int>("number");
    for (int number = 0; number < std::ssize(systemNames); ++number)
        QTest::newRow(systemNames.at(number)) << number;
}

} // namespace

class SimulatorTest : public QObject {
    Q_OBJECT

private slots:
    void listedJobsAgreeWithTheTruth_data() { addSystemRows(); }
    void listedJobsAgreeWithTheTruth()
    {
        QFETCH(int, number);
        const auto system = static_cast<System>(number);
        for (const auto& [sort, fault] :
             {std::pair(Sort::UsualRetries, FaultSort::WorkersDie), std::pair(Sort::Throttling, FaultSort::KillsWorker),
              std::pair(Sort::UsualFailures, FaultSort::Hang)}) {
            const Installation installation({.system = system, .sort = sort, .fault = fault, .jobs = 1000, .days = 1});
            test::Database database(engineOf(system));
            const Instant at = installation.moments().back();
            Writer(installation, database.address()).write(at);
            QMap<QString, int> expected = installation.states(at);
            if (system == System::Laravel)
                expected.remove("done");
            QCOMPARE(listedStates(installation, database, at), expected);
        }
    }

    void advancingGivesTheSameRowsAsWritingAnew_data() { addSystemRows(); }
    void advancingGivesTheSameRowsAsWritingAnew()
    {
        QFETCH(int, number);
        const Spec spec{.system = static_cast<System>(number),
                        .sort = Sort::Mixed,
                        .fault = FaultSort::NewError,
                        .jobs = 1000,
                        .days = 1,
                        .faultLasts = 30min};
        const Installation installation(spec);
        const Instant last = *installation.fault()->end + 5min;
        test::Database advanced(engineOf(spec.system));
        Writer writer(installation, advanced.address(), 1h);
        for (const Instant at : {installation.fault()->start, installation.moments().front(), last - 1s, last})
            writer.write(at);

        const Installation again(spec);
        test::Database fresh(engineOf(spec.system));
        Writer(again, fresh.address(), 1h).write(last);
        QCOMPARE(everyRow(advanced, spec.system), everyRow(fresh, spec.system));
        QVERIFY(listedStates(again, fresh, last).value("done") < again.states(last).value("done"));
    }

    void healthyInstallationsKeepUp()
    {
        for (int sort = 0; sort < std::ssize(sortNames); ++sort) {
            const Installation installation(
                {.system = static_cast<System>(sort % 5), .sort = static_cast<Sort>(sort), .jobs = 3000});
            const Micros end = microsOf(installation.range().to);
            QVERIFY2(std::ranges::all_of(installation.truth().jobs,
                                         [&](const Job& job) { return std::min(job.ended, end) < job.due + 3 * hour; }),
                     sortNames.at(sort));
            QVERIFY(std::ranges::all_of(installation.truth().attempts, [](const Attempt& attempt) {
                return attempt.trouble < Trouble::Bug && attempt.start >= attempt.due;
            }));
            const Figures all = installation.figures(installation.range());
            QVERIFY2(all.arrived > 2400 && all.arrived < 5000, sortNames.at(sort));
            QVERIFY(all.finished > all.arrived * 9 / 10);
        }
    }

    void everyFaultHurtsByItsFirstMoment()
    {
        for (int sort = 1; sort < std::ssize(faultNames); ++sort) {
            Spec spec{.system = static_cast<System>(sort % 5), .jobs = 3000, .days = 1};
            const Installation healthy(spec);
            spec.fault = static_cast<FaultSort>(sort);
            const Installation faulty(spec);
            const Fault& fault = *faulty.fault();
            const Toll before = faulty.toll(fault.start - 1s);
            const Toll after = faulty.toll(faulty.moments().front());
            QCOMPARE(before.late + before.failed + before.missing, 0);
            QVERIFY2(after.late + after.failed + after.missing >= (spec.fault == FaultSort::KillsWorker ? 1 : 10),
                     faultNames.at(sort));
            QVERIFY(!fault.culprit.isEmpty());
            QCOMPARE(faulty.states(fault.start - 1s), healthy.states(fault.start - 1s));
        }
    }

    void movingItInTimeChangesNothingElse()
    {
        Spec spec{.sort = Sort::Mixed, .fault = FaultSort::Slowdown, .jobs = 2000, .days = 1};
        const Installation usual(spec);
        spec.lastMoment = parseInstant("2027-03-04T05:06:07Z");
        const Installation moved(spec);
        QCOMPARE(moved.moments().back(), *spec.lastMoment);
        QCOMPARE(moved.states(moved.moments().back()), usual.states(usual.moments().back()));
    }
};

} // namespace qs::sim

using qs::sim::SimulatorTest;
QS_SUITE(SimulatorTest)
#include "simulator_test.moc"
