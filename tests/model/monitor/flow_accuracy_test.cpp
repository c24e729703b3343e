#include "tests/support/database.h"
#include "tests/support/flow_watch.h"
#include "tests/support/simulator/writer.h"
#include "tests/support/suite.h"

#include <cmath>

namespace qs::sim {

namespace {

using test::FlowWatch;

/// Notes each figure of a flow that is further from the truth than is allowed.
class Scorer {
public:
    Scorer(const Installation& installation, const flow::TrendStep& step, QStringList& misses, const Scope& scope = {})
        : m_installation(installation), m_step(step), m_scope(scope), m_truth(installation.figures(step.range, scope)),
          m_misses(misses)
    {
    }

    /// An event at the very edge of a step may fall on either side of it, where times are rounded.
    void counts(double share, double slack = 1)
    {
        compare("arrived", m_step.arrived, m_truth.arrived, share, slack);
        compare("finished", m_step.finished, m_truth.finished, share, slack);
    }
    void failures(double share, double slack = 1) { compare("failed", m_step.failed, m_truth.failed, share, slack); }
    void starts(double share, double slack = 1) { compare("started", m_step.started, m_truth.started, share, slack); }
    void backlog() { compare("waiting", m_step.waiting, m_truth.waiting, 0.03, 1); }
    void busy(double share)
    {
        compare("busy", m_step.busySlots, m_truth.busySeconds / toSeconds(m_step.range.length()), share, 0.01);
    }
    void runs(double share, double seconds)
    {
        compare("run p50", inSeconds(m_step.run.median()), m_truth.runP50.value_or(0), share, seconds);
        compare("run p95", inSeconds(m_step.run.quantile(0.95)), m_truth.runP95.value_or(0), share, seconds);
    }
    /// Of first attempts. Some systems forget when that began as soon as the next one does.
    void waits(bool ofRetriedJobs, double seconds)
    {
        std::vector<double> waits;
        for (const Attempt& each : m_installation.truth().attempts) {
            const Instant start = instantOf(each.start);
            const std::string& queue = m_installation.taskOf(m_installation.truth().jobs[each.job]).queue;
            if (each.number == 1 && start >= m_step.range.from && start < m_step.range.to &&
                (ofRetriedJobs || each.next < 0) && (m_scope.queue.isEmpty() || m_scope.queue.toStdString() == queue))
                waits.push_back(toSeconds(start - instantOf(each.due)));
        }
        std::ranges::sort(waits);
        for (const double share : waits.empty() ? QList<double>() : QList{0.5, 0.95})
            compare("wait", inSeconds(m_step.wait.quantile(share)),
                    waits.at(std::llround(std::ceil(share * static_cast<double>(waits.size()))) - 1), 0.1, seconds);
    }

private:
    static double inSeconds(std::optional<Duration> span) { return toSeconds(span.value_or(0s)); }

    void compare(const char* name, std::optional<double> found, double truth, double share, double slack)
    {
        if (!found || std::abs(*found - truth) > std::max(share * truth, slack))
            m_misses << QString("%1 %2 %3: %4, not %5")
                            .arg(formatInstant(m_step.range.from), m_scope.queue, name,
                                 found ? QString::number(*found) : "null")
                            .arg(truth);
    }

    const Installation& m_installation;
    flow::TrendStep m_step;
    Scope m_scope;
    Figures m_truth;
    QStringList& m_misses;
};

void addRows(const QList<System>& systems, const QList<Sort>& sorts)
{
    QTest::addColumn<int>("system");
    QTest::addColumn<int>("sort");
    for (const System system : systems) {
        for (const Sort sort : sorts)
            QTest::addRow("%s %s", systemNames.at(static_cast<size_t>(system)), sortNames.at(static_cast<size_t>(sort)))
                << static_cast<int>(system) << static_cast<int>(sort);
    }
}

Spec specOfRow(int jobs)
{
    QFETCH(const int, system);
    QFETCH(const int, sort);
    return {.system = static_cast<System>(system), .sort = static_cast<Sort>(sort), .jobs = jobs, .days = 1};
}

/// Whole seconds in the rows leave each length a second open.
double resolutionOf(System system)
{
    return system == System::Cakephp || system == System::Laravel ? 1 : 0.001;
}

QString totalsOf(const flow::Flow& flow, const TimeRange& range)
{
    const flow::Figures sum = flow.sum({}, range);
    return QString("%1 arrived, %2 started, %3 finished, %4 failed")
        .arg(sum.arrived)
        .arg(sum.started)
        .arg(sum.finished)
        .arg(sum.failed);
}

} // namespace

class FlowAccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void theRowsAloneGiveEachHour_data()
    {
        addRows({System::GoodJob, System::Oban, System::SolidQueue, System::Cakephp},
                {Sort::UsualRetries, Sort::Mixed});
    }
    void theRowsAloneGiveEachHour()
    {
        const Installation installation(specOfRow(3000));
        const System system = installation.system();
        const test::Database database(engineOf(system));
        const Instant now = installation.moments().back();
        Writer(installation, database.address()).write(now);
        FlowWatch watch(database.address(), installation.settings(), {.firstRows = 0, .rowsPerSlice = 400});
        watch.poll(now);
        QVERIFY(watch.readAllThePast() > 3);

        QStringList misses;
        const QString queue = QString::fromStdString(installation.plan().tasks.front().queue);
        const Instant first = flow::ceilTo(instantOf(installation.truth().attempts.front().end), 1h);
        for (Instant from = first; from + 1h < now; from += 1h) {
            Scorer(installation, watch.step({from, from + 1h}, {queue}), misses, {queue}).counts(0.03);
            const flow::TrendStep step = watch.step({from, from + 1h});
            Scorer score(installation, step, misses);
            score.counts(0.03);
            // cakephp-queue keeps only the number of a job's failures, so their times are guessed.
            const double slack = step.certainty == flow::Certainty::Exact ? 1 : 4;
            score.failures(0.03, slack);
            if (system == System::SolidQueue) {
                QVERIFY(!step.started && !step.busySlots && !step.waiting && step.wait.isEmpty() && step.run.isEmpty());
                continue;
            }
            score.starts(0.03, slack);
            score.runs(0.1, resolutionOf(system));
            score.waits(system == System::GoodJob, resolutionOf(system));
            if (system == System::GoodJob) {
                QCOMPARE(step.certainty, flow::Certainty::Exact);
                score.backlog();
                score.busy(0.01);
            }
        }
        QVERIFY2(misses.isEmpty(), qPrintable(misses.join('\n')));

        FlowWatch atOnce(database.address(), installation.settings());
        atOnce.poll(now);
        atOnce.readAllThePast();
        QCOMPARE(totalsOf(watch.result(), {first, now}), totalsOf(atOnce.result(), {first, now}));
    }

    void successesThatAreGoneAreUnknown_data() { addRows({System::Laravel, System::Cakephp}, {Sort::UsualFailures}); }
    void successesThatAreGoneAreUnknown()
    {
        const Installation installation(specOfRow(2000));
        const test::Database database(db::Engine::Sqlite);
        const Instant now = installation.moments().back();
        Writer(installation, database.address(), 1h).write(now);
        FlowWatch watch(database.address(), installation.settings());
        watch.poll(now);
        watch.readAllThePast();
        for (const flow::TrendStep& step : flow::trendOf(watch.result(), {}, {now - 20h, now - 4h}, 1h))
            QVERIFY(!step.finished && !step.started && step.certainty != flow::Certainty::Exact);
        qint64 gaveUp = 0;
        for (const Job& job : installation.truth().jobs)
            gaveUp += installation.standing(job, microsOf(now)).state == State::Failed ? 1 : 0;
        QVERIFY(gaveUp > 10);
        QCOMPARE(watch.total().gaveUp, gaveUp);
    }

    void watchingCountsEachJobOnce_data()
    {
        addRows({System::GoodJob, System::Oban, System::SolidQueue, System::Cakephp, System::Laravel},
                {Sort::UsualRetries});
    }
    void watchingCountsEachJobOnce()
    {
        const Installation installation(specOfRow(30'000));
        const System system = installation.system();
        const test::Database database(engineOf(system));
        const TimeRange watched{flow::ceilTo(installation.range().from, 1h) + 1h,
                                flow::ceilTo(installation.range().from, 1h) + 75min};
        // The cleanup takes most rows before the end.
        Writer writer(installation, database.address(), 2min);
        writer.write(watched.from - 10s);
        FlowWatch watch(database.address(), installation.settings());
        // The budget makes some pauses far longer than others.
        int polls = 0;
        for (Instant now = watched.from - 10s + 300ms; now < watched.to + 25s;
             now += ++polls % 10 == 0 ? 20s : 4100ms) {
            writer.write(now);
            watch.poll(now);
        }
        QStringList misses;
        const flow::TrendStep step = watch.step(watched);
        Scorer score(installation, step, misses);
        score.counts(0.03);
        score.failures(0.03);
        score.starts(0.03);
        QVERIFY(step.finished > 100);
        if (system == System::Laravel || system == System::SolidQueue) {
            QCOMPARE(step.certainty, flow::Certainty::Estimated);
            score.busy(0.2);
            score.runs(0.5, 1);
        } else {
            score.busy(0.1);
            score.runs(0.1, resolutionOf(system));
        }
        QVERIFY2(misses.isEmpty(), qPrintable(misses.join('\n')));
    }

    void aSleepAndAClockSetBackLoseAndDoubleNothing_data()
    {
        addRows({System::GoodJob, System::SolidQueue}, {Sort::UsualRetries});
    }
    void aSleepAndAClockSetBackLoseAndDoubleNothing()
    {
        const Installation installation(specOfRow(10'000));
        const test::Database database(engineOf(installation.system()));
        const Instant begin = flow::ceilTo(installation.range().from, 1h) + 1h;
        Writer writer(installation, database.address());
        writer.write(begin);
        FlowWatch watch(database.address(), installation.settings(),
                        {.firstRows = 0, .saves = true, .rowsPerSlice = 100});
        flow::Flow saved({}, begin);
        Instant now = begin + 7s;
        Instant written = now;
        for (const Duration jump : std::initializer_list<Duration>{0s, 3h, -10min, 11min, 1h}) {
            now += jump;
            for (int polls = 0; polls < 8; ++polls, now += 25s) {
                written = std::max(written, now);
                writer.write(written);
                watch.poll(now);
                for (const flow::Flow& part : watch.reader().takeUnsaved()) {
                    // Only what was counted before the clock was set back comes again.
                    const TimeRange range = part.known().extent();
                    for (const TimeRange& gap : saved.known().gapsIn(range))
                        saved.add(part.within({part.stepAt(gap.from).from, gap.to}));
                }
            }
        }
        watch.readAllThePast();
        for (const flow::Flow& part : watch.reader().takeUnsaved())
            saved.add(part);
        const TimeRange range{begin - 30min, flow::floorTo(now - 1min, 1min)};
        const Figures truth = installation.figures(range);
        for (const flow::Flow& found : {watch.result(), saved}) {
            QVERIFY(found.known().gapsIn(range).isEmpty());
            QCOMPARE(totalsOf(found, range), QString("%1 arrived, %2 started, %3 finished, %4 failed")
                                                 .arg(truth.arrived)
                                                 .arg(found.sum({}, range).started)
                                                 .arg(truth.finished)
                                                 .arg(truth.failed));
        }
    }
};

QS_SUITE(FlowAccuracyTest)

} // namespace qs::sim

#include "flow_accuracy_test.moc"
