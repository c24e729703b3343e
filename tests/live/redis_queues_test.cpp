#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/real_redis_queue.h"

#include <csignal>
#include <deque>

using namespace qs;
using namespace qs::test;

namespace {

/// One real system, watched as the window would, and changed through the command line.
struct WatchedRedisQueue {
    RedisDatabase keys;
    RealRedisQueue real;
    GuardHarness watcher{{.address = keys.address()}};
    std::unique_ptr<Process> worker;
    std::unique_ptr<Process> scheduler;

    explicit WatchedRedisQueue(const QString& system) : real(system, keys.address()) {}

    void add(const QString& how, const QString& stem, int count) const
    {
        QStringList words = ("add " + how).split(' ');
        for (int number = 1; number <= count; ++number)
            words << stem + QString::number(number);
        real.call(words);
    }

    void startWorker() { worker = real.start({"work", "default"}); }

    void stopWorker()
    {
        worker->sendSignal(SIGTERM);
        // RQ can hang if it is stopped while its scheduler starts.
        std::exchange(worker, {})->waitForFinished(20'000);
    }

    void schedule()
    {
        scheduler = real.start({"schedule", "default"});
        if (real.system() != "rq")
            scheduler->finish();
    }

    qint64 count(JobState state) { return watcher.look().count(state).value; }

    std::optional<Finding> finding(const QStringList& kinds)
    {
        for (const Finding& each : watcher.look().findings) {
            if (kinds.contains(each.kind) && !each.easing)
                return each;
        }
        return {};
    }

    /// Takes a command as a finding gives it, and returns the receipt.
    QString act(const QString& command, int changes) const
    {
        const QJsonDocument done = ctlJson(QString(command + " --yes").replace("{source}", keys.url()).split(' '));
        if (done["applied"].toInt() != changes)
            throw std::runtime_error((real.system() + ": " + command + ": " + done.toJson()).toStdString());
        return done["receipt"].toString();
    }

    /// With no worker at work, an action and its undo must leave every key as it was.
    void actAndUndo(const QString& command, int changes)
    {
        // RQ's records of its own processes expire meanwhile.
        const auto lasting = [this] {
            return keys.dump().split('\n').filter(QRegularExpression("^(?!rq:(execution|scheduler|cron))"));
        };
        QStringList before = lasting();
        act("undo " + act(command, changes) + " --source {source}", changes);
        if (const QStringList after = lasting(); after != before) {
            before.removeIf([&](const QString& key) { return after.contains(key); });
            throw std::runtime_error(
                (real.system() + ": " + command + " is not undone: " + before.join('\n')).toStdString());
        }
    }
};

/// Signs of life take minutes to run out.
bool withinMinutes(const std::function<bool()>& condition)
{
    for (const QDeadlineTimer patience(6min); !condition(); QTest::qWait(1000)) {
        if (patience.hasExpired())
            return false;
    }
    return true;
}

} // namespace

class RedisQueuesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("QUEUESCOPE_REDIS_QUEUES"))
            QS_SKIP_FOR_LACK("QUEUESCOPE_REDIS_QUEUES is not set");
    }

    void aBadDeployIsFoundAndEachActionIsCarriedOnFrom_data() { addSystemRows(); }
    void aBadDeployIsFoundAndEachActionIsCarriedOnFrom()
    {
        QFETCH(const QString, system);
        WatchedRedisQueue queue(system);
        queue.add("default 1 0 0", "good", 30);
        queue.add("default 1 0 3600", "later", 2);
        queue.watcher.look();
        queue.startWorker();
        QVERIFY(withinMinutes(
            [&] { return queue.real.logged("finish good30") == 1 && queue.count(JobState::Running) == 0; }));
        queue.real.setMode("fail");
        queue.add("default 1 0 0", "bad", 20);
        queue.add("default 3 3600 0", "patient", 2);
        QVERIFY(
            withinMinutes([&] { return queue.count(JobState::Failed) == 20 && queue.count(JobState::Retrying) == 2; }));
        QVERIFY(withinMinutes([&] { return queue.finding({"failure-wave", "new-error"}).has_value(); }));
        queue.stopWorker();
        queue.add("default 1 0 0", "waiting", 3);
        compareCounts(queue);

        const QString retry = "retry {source} --failure " +
                              ctlJson({"jobs", queue.keys.url(), "--state", "failed"})[0]["failure"].toString();
        queue.actAndUndo(retry, 20);
        queue.actAndUndo("run-now {source} --newer-than 1h", 4);
        queue.actAndUndo("delete {source} --newer-than 1h", system == "sidekiq" ? 27 : 57);
        queue.act("delete {source} --arg name=waiting2", 1);
        queue.act(retry, 20);
        queue.act("run-now {source} --newer-than 1h", 4);
        compareCounts(queue);
        queue.real.setMode("finish");
        queue.startWorker();
        QVERIFY(withinMinutes([&] { return queue.count(JobState::Pending) + queue.count(JobState::Running) == 0; }));
        queue.stopWorker();
        for (const char* name : {"bad1", "bad20", "later1", "patient2", "waiting1", "waiting3"})
            QCOMPARE(queue.real.logged(QByteArray("finish ") + name), 1);
        QCOMPARE(queue.real.logged("finish waiting2"), 0);
        QCOMPARE(queue.count(JobState::Failed), 0);
        compareCounts(queue);
    }

    void aPauseHoldsRealWorkersUntilItIsUndoneOrResumed_data() { addSystemRows(); }
    void aPauseHoldsRealWorkersUntilItIsUndoneOrResumed()
    {
        QFETCH(const QString, system);
        if (system == "sidekiq")
            QSKIP("Only its paid editions can pause");
        WatchedRedisQueue queue(system);
        queue.add("default 1 0 0", "before", 1);
        for (const QByteArray name : {"undone", "resumed"}) {
            const QString receipt = queue.act("pause {source} --queue default", 1);
            queue.add("default 1 0 0", name, 1);
            queue.actAndUndo("resume {source} --queue default", 1);
            queue.startWorker();
            QVERIFY(withinMinutes([&] { return queue.watcher.look().anyAlive(); }));
            QVERIFY(!QTest::qWaitFor([&] { return queue.real.logged("finish " + name + '1') > 0; }, 2000));
            const Finding paused = queue.finding({"queue-paused"}).value_or(Finding());
            queue.act(name == "undone" ? "undo " + receipt + " --source {source}" : paused.guardedCommand, 1);
            QVERIFY(eventually([&] { return queue.real.logged("finish " + name + '1') == 1; }));
            queue.stopWorker();
        }
    }

    /// All systems at once, since each takes minutes.
    void aKilledWorkerAnUnservedQueueAndAStoppedScheduleAreFoundAndCured()
    {
        std::deque<WatchedRedisQueue> queues;
        const auto inAll = [&](const std::function<bool(WatchedRedisQueue&)>& holds) {
            return withinMinutes([&] { return std::ranges::count_if(queues, holds) == std::ssize(queues); });
        };
        for (const QString& system : systems()) {
            WatchedRedisQueue& queue = queues.emplace_back(system);
            queue.add("default 1 0 0", "victim", 1);
            queue.schedule();
            queue.real.setMode("hang");
            queue.startWorker();
        }
        QVERIFY(inAll([](auto& queue) {
            return queue.count(JobState::Running) > 0 && !queue.watcher.look().observation.summary.schedules.isEmpty();
        }));
        for (WatchedRedisQueue& queue : queues) {
            queue.worker.reset();
            queue.scheduler.reset();
            queue.real.setMode("finish");
            queue.add("default 1 0 0", "next", 1);
        }
        QVERIFY(inAll([](auto& queue) {
            return queue.finding({"lost-jobs", "stuck-jobs"}) && queue.finding({"unclaimed-jobs"}) &&
                   queue.finding({"schedule-missed", "role-missing"});
        }));
        for (WatchedRedisQueue& queue : queues) {
            const Finding stuck = queue.finding({"lost-jobs", "stuck-jobs"}).value_or(Finding());
            const int count = static_cast<int>(stuck.concerns.jobs.size());
            queue.actAndUndo(stuck.guardedCommand, count);
            if (!queue.real.system().startsWith("bullmq")) {
                queue.actAndUndo("evict {source}", 1);
                queue.act("evict {source}", 1);
            }
            queue.act(stuck.guardedCommand, count);
            queue.startWorker();
            if (queue.real.system() == "rq")
                queue.schedule();
        }
        QVERIFY(inAll([](auto& queue) {
            return queue.real.logged("finish tick") > 0 &&
                   !queue.finding({"lost-jobs", "stuck-jobs", "stale-workers", "unclaimed-jobs", "schedule-missed",
                                   "role-missing"});
        }));
        for (const WatchedRedisQueue& queue : queues)
            QCOMPARE(queue.real.logged("finish victim1") * 10 + queue.real.logged("finish next1"), 11);
    }

    void burstsRetriesAndARollingRestartRaiseNothing_data() { addSystemRows(); }
    void burstsRetriesAndARollingRestartRaiseNothing()
    {
        QFETCH(const QString, system);
        WatchedRedisQueue queue(system);
        queue.real.setMode("flaky");
        QStringList raised;
        const auto watchUntil = [&](const std::function<bool()>& done) {
            return withinMinutes([&] {
                for (const Finding& each : queue.watcher.look().findings) {
                    if (each.severity < Severity::Notice)
                        raised << each.title.text() + ": " + each.evidence.text();
                }
                return done();
            });
        };
        for (const QByteArray burst : {"a", "b", "c"}) {
            queue.add("default 3 1 0", burst, 41);
            const auto old = std::exchange(queue.worker, queue.real.start({"work", "default"}));
            QVERIFY(watchUntil([&] { return queue.real.logged("flaky " + burst + "41") == 1; }));
            if (old) {
                old->sendSignal(SIGTERM);
                old->waitForFinished(20'000);
            }
        }
        QVERIFY(watchUntil([&] { return queue.real.logged("flaky c40") == 2 && queue.count(JobState::Running) == 0; }));
        queue.stopWorker();
        QCOMPARE(raised, QStringList());
    }

private:
    static QStringList systems()
    {
        return qEnvironmentVariable("QUEUESCOPE_REDIS_SYSTEMS", "sidekiq bullmq bullmq-6 rq").split(' ');
    }

    static void addSystemRows()
    {
        QTest::addColumn<QString>("system");
        for (const QString& system : systems())
            QTest::newRow(qPrintable(system)) << system;
    }

    static void compareCounts(WatchedRedisQueue& queue)
    {
        using enum JobState;
        const QJsonObject ours{{"waiting", queue.count(Pending)},
                               {"running", queue.count(Running)},
                               {"failed", queue.count(Failed)},
                               {"later", queue.count(Scheduled) + queue.count(Retrying)},
                               {"done", queue.count(Done)}};
        QCOMPARE(QJsonDocument(ours).toJson(),
                 QJsonDocument::fromJson(queue.real.call({"counts", "default"}).trimmed().section('\n', -1).toUtf8())
                     .toJson());
    }
};

QS_SUITE(RedisQueuesTest)
#include "redis_queues_test.moc"
