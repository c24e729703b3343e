
#include "tests/live/real_queue.h"
#include <csignal>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Leaves "last" on its last attempt and "more" with attempts left, both held by a worker that was killed, and returns
/// a living worker.
std::unique_ptr<Process> crash(const RealQueue& queue)
{
    queue.setMode("hang");
    queue.add("last", 1);
    queue.add("more", 3);
    auto doomed = queue.worker();
    if (!eventually([&] { return queue.logged("hang last") == 1 && queue.logged("hang more") == 1; }))
        throw std::runtime_error("The jobs never began: " + doomed->readAllStandardError().toStdString());
    queue.waitUntilRegistered();
    doomed.reset();
    queue.setMode("finish");
    auto living = queue.worker();
    if (!eventually([&] {
            return queue.count("jobs", "stuck") == 2 && (!queue.hasWorkers() || queue.count("workers", "alive") >= 1);
        }))
        throw std::runtime_error("The jobs were never stuck: " + queue.ask("jobs").toJson().toStdString());
    return living;
}

} // namespace

/// Every action that a built-in profile offers, against the real system with a worker running.
class QueuesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { RealQueue::addRows(); }

    void init()
    {
        QFETCH_GLOBAL(const QString, system);
        QFETCH_GLOBAL(const Engine, engine);
        m_system = system;
        m_queue = std::make_unique<RealQueue>(system, engine);
    }

    void cleanup() { m_queue.reset(); }

    void theMasterRescuesTheJobsOfAKilledServer()
    {
        if (m_system != "jobrunr")
            QSKIP("It has no master");
        m_queue->setMode("hang");
        m_queue->add("last", 1);
        m_queue->add("more", 3);
        auto worker = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->logged("hang last") == 1 && m_queue->logged("hang more") == 1; }));
        worker.reset();
        QVERIFY(eventually([&] { return m_queue->count("jobs", "stuck") == 2; }));
        m_queue->setMode("finish");
        worker = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->count("jobs", "done") == 1; }));
        QS_CONTAINS(m_queue->ask("jobs", {"--state", "failed"})[0]["error"].toString(), "too long in PROCESSING");
        QS_CONTAINS(m_queue->ask("workers", {"--state", "alive"}).toJson(), "master");
        worker.reset();
        QCOMPARE(m_queue->undo(m_queue->ask("retry", {"--state", "failed", "--yes"})), 1);
        QCOMPARE(m_queue->act("retry", "failed"), 1);
        worker = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish last") + m_queue->logged("finish more"), 2);
    }

    void theJobsOfAKilledWorkerAreReleasedAndFinishOnce()
    {
        if (m_system == "jobrunr")
            QSKIP("It has no release");
        const auto living = crash(*m_queue);
        QS_CONTAINS(m_queue->check(), "No mistake");
        QCOMPARE(m_queue->act("release", "stuck"), 2);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish last"), 1);
        QCOMPARE(m_queue->logged("finish more"), 1);
    }

    void theTrendAgreesWithTheWorkersLog()
    {
        if (m_system != "river" && !m_system.startsWith("procrastinate"))
            QSKIP("It does not keep each attempt");
        m_queue->setMode("flaky");
        m_queue->addAll({"a0", "b0", "c1", "d1", "e1"}, 3);
        const auto worker = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QMap<QString, int> sums;
        for (const QJsonValue step : m_queue->ask("trend", {"--from", "10m", "--step", "1m"}).array()) {
            for (const char* figure : {"arrived", "started", "finished", "failed"})
                sums[figure] += step[figure].toInt();
        }
        QCOMPARE(m_queue->logged("flaky a0") + m_queue->logged("flaky b0"), 4);
        QCOMPARE(sums, (QMap<QString, int>{{"arrived", 5}, {"started", 7}, {"finished", 5}, {"failed", 2}}));
    }

    void anEvictionDoesToHeldJobsWhatItsPlanSays()
    {
        if (!m_queue->hasWorkers())
            QSKIP("It has no workers to evict");
        const auto living = crash(*m_queue);
        const QStringList eviction =
            m_system == "procrastinate"
                ? QStringList{"--yes", "--worker", m_queue->ask("workers", {"--state", "suspect"})[0]["id"].toString()}
                : QStringList{"--yes"};
        // Solid Queue runs a supervisor and a dispatcher beside its worker.
        const int processes = m_system == "solid-queue" ? 3 : 1;
        QCOMPARE(m_queue->undo(m_queue->ask("evict", eviction)), processes);
        QCOMPARE(m_queue->count("jobs", "stuck"), 2);
        QCOMPARE(m_queue->ask("evict", eviction)["applied"], processes);
        QCOMPARE(m_queue->ask("workers").array().size(), processes);
        if (m_system == "solid-queue")
            QCOMPARE(m_queue->act("retry", "failed"), 2);
        if (m_system == "solid-queue" || m_system == "good-job") {
            QVERIFY(eventually([&] { return m_queue->isIdle(); }));
            QCOMPARE(m_queue->logged("finish last") + m_queue->logged("finish more"), 2);
            return;
        }
        if (m_system == "minion") {
            QCOMPARE(m_queue->count("jobs", "failed"), 1);
            QVERIFY(eventually([&] { return m_queue->logged("finish more") == 1; }));
            QCOMPARE(m_queue->logged("finish last"), 0);
            return;
        }
        QCOMPARE(m_queue->logged("finish last") + m_queue->logged("finish more"), 0);
        for (const QJsonValue job : m_queue->ask("jobs").array())
            QCOMPARE(m_queue->ask("release", {"--job", job["id"].toString(), "--force", "--yes"})["applied"], 1);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish last") + m_queue->logged("finish more"), 2);
    }

    void aDrainingWorkerIsBusyAndAnEvictedOneDies()
    {
        if (m_system != "procrastinate")
            QSKIP("Only Procrastinate drains in silence");
        m_queue->setMode("hang");
        m_queue->add("long", 1);
        const auto draining = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->logged("hang long") == 1; }));
        draining->sendSignal(SIGTERM);
        QVERIFY(eventually([&] { return m_queue->count("workers", "busy") == 1; }));
        QCOMPARE(m_queue->count("jobs", "running"), 1);
        QVERIFY(!draining->waitForFinished(0));

        const auto living = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->count("workers", "alive") == 1; }));
        const QJsonDocument evicted =
            m_queue->ask("evict", {"--yes", "--force", "--worker",
                                   m_queue->ask("workers", {"--state", "alive"})[0]["id"].toString()});
        QS_CONTAINS(evicted["items"][0]["warning"].toString(), "kills it");
        m_queue->add("next", 1);
        QS_CONTAINS(living->finish().err, "foreign key");
    }

    void aWithdrawnJobIsNotRevived()
    {
        if (!m_system.startsWith("graphile-worker"))
            QSKIP("Only graphile-worker withdraws a job that runs");
        const auto living = crash(*m_queue);
        m_queue->runScript("SELECT graphile_worker.remove_job('more');");
        QCOMPARE(m_queue->act("release", "stuck"), 2);
        QVERIFY(eventually([&] { return m_queue->logged("finish last") == 1; }));
        QCOMPARE(m_queue->count("jobs", "cancelled"), 1);
        QCOMPARE(m_queue->logged("finish more"), 0);
    }

    void aFailedJobIsRetriedAndFinishesOnce()
    {
        m_queue->setMode("fail");
        m_queue->add("job", 1);
        if (!m_queue->offers("retry"))
            QSKIP("It has no retry");
        const auto living = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->count("jobs", "failed") == 1; }));
        m_queue->setMode("finish");
        if (m_system == "minion")
            m_queue->runScript("UPDATE minion_jobs SET expires = started;");
        if (m_system.startsWith("graphile-worker")) {
            const QJsonDocument deleted = m_queue->ask("cleanup", {"failed-jobs", "--yes"});
            QVERIFY(m_queue->ask("jobs").array().isEmpty());
            QCOMPARE(m_queue->undo(deleted), 1);
        }
        QCOMPARE(m_queue->act("retry", "failed"), 1);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish job"), 1);
    }

    void anUndoneRetryOrReleaseLeavesTheJobAsItWas()
    {
        if (m_system == "jobrunr")
            QSKIP("It has no release");
        m_queue->setMode("hang");
        m_queue->add("job", 1);
        auto worker = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->logged("hang job") == 1; }));
        m_queue->waitUntilRegistered();
        worker.reset();
        QVERIFY(eventually([&] { return m_queue->count("jobs", "stuck") == 1; }));
        const QStringList stuck{"--state", "stuck", "--yes", "--override", "fleet-silent"};
        const QString claimed = m_queue->ask("jobs")[0]["claimed"].toString();
        QCOMPARE(m_queue->undo(m_queue->ask("release", stuck)), 1);
        if (m_system.startsWith("procrastinate")) {
            // Its trigger logs the undo as a start, which is the only time of a claim that it has.
            QVERIFY(m_queue->ask("jobs")[0]["claimed"].toString() > claimed);
            QVERIFY(eventually([&] { return m_queue->count("jobs", "stuck") == 1; }));
        }
        QCOMPARE(m_queue->ask("release", stuck)["applied"], 1);
        if (!m_queue->offers("retry"))
            return;
        m_queue->setMode("fail");
        worker = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->count("jobs", "failed") == 1; }));
        worker.reset();
        QCOMPARE(m_queue->undo(m_queue->ask("retry", {"--state", "failed", "--yes"})), 1);
        QCOMPARE(m_queue->act("retry", "failed"), 1);
        m_queue->setMode("finish");
        worker = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish job"), 1);
    }

    void aScheduledJobRunsNowUnlessThatIsUndone()
    {
        m_queue->setMode("finish");
        m_queue->add("later", 1, 3600);
        const QString id = m_queue->ask("jobs")[0]["id"].toString();
        QCOMPARE(m_queue->undo(m_queue->ask("run-now", {"--job", id, "--yes"})), 1);
        const auto living = m_queue->worker();
        m_queue->add("other", 1);
        QVERIFY(eventually([&] { return m_queue->logged("finish other") == 1; }));
        QCOMPARE(m_queue->logged("finish later"), 0);
        QCOMPARE(m_queue->act("run-now", "scheduled"), 1);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish later"), 1);
    }

    void aCancelledJobRunsOnlyOnceThatIsUndone()
    {
        m_queue->setMode("finish");
        m_queue->add("unwanted", 1);
        if (!m_queue->offers("cancel"))
            QSKIP("It has no cancelled jobs");
        const QJsonDocument cancelled =
            m_queue->ask("cancel", {"--job", m_queue->ask("jobs")[0]["id"].toString(), "--yes"});
        const auto living = m_queue->worker();
        m_queue->add("other", 1);
        QVERIFY(eventually([&] { return m_queue->logged("finish other") == 1; }));
        QCOMPARE(m_queue->logged("finish unwanted"), 0);
        QCOMPARE(m_queue->count("jobs", "cancelled"), 1);
        QCOMPARE(m_queue->undo(cancelled), 1);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish unwanted"), 1);
    }

    void aDeletedJobRunsOnlyOnceThatIsUndone()
    {
        m_queue->setMode("finish");
        m_queue->add("unwanted", 1);
        if (!m_queue->offers("delete"))
            QSKIP("It removes jobs itself");
        const QJsonDocument deleted = m_queue->ask("delete", {"--state", "pending", "--yes"});
        const auto living = m_queue->worker();
        m_queue->add("other", 1);
        QVERIFY(eventually([&] { return m_queue->logged("finish other") == 1; }));
        QCOMPARE(m_queue->logged("finish unwanted"), 0);
        QCOMPARE(m_queue->undo(deleted), 1);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish unwanted"), 1);
    }

    void aGroupOfRealErrorsIsTriedFirstAndSpread()
    {
        if (m_system == "db-scheduler")
            QSKIP("It keeps no failed jobs");
        m_queue->setMode("fail");
        m_queue->addAll({"a1", "a2", "a3", "a4"}, 1);
        const auto living = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->count("jobs", "failed") == 4; }));
        const QJsonDocument groups = m_queue->ask("failures");
        QCOMPARE(groups.array().size(), 1);
        // Procrastinate stores no errors.
        QCOMPARE(groups[0]["pattern"].toString().contains("told to fail", Qt::CaseInsensitive),
                 !m_system.startsWith("procrastinate"));
        if (!m_queue->offers("retry"))
            return;
        m_queue->setMode("finish");
        // These two cannot make a failed job wait for a time.
        const QStringList spread =
            m_system == "jobrunr" || m_system == "hangfire" ? QStringList() : QStringList{"--spread", "6s"};
        const QJsonDocument done = m_queue->ask(
            "retry", QStringList{"--failure", groups[0]["id"].toString(), "--try-first", "1", "--yes"} + spread);
        QCOMPARE(done["tried_first"]["done"], 1);
        QCOMPARE(done["applied"], 3);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        for (const char* line : {"finish a1", "finish a2", "finish a3", "finish a4"})
            QCOMPARE(m_queue->logged(line), 1);
    }

    void aLockThatNoJobHoldsIsFreed()
    {
        if (!m_system.startsWith("graphile-worker"))
            QSKIP("Only graphile-worker keeps the lock apart from the job");
        m_queue->setMode("finish");
        m_queue->add("account/1", 1);
        m_queue->runScript(QByteArray("UPDATE graphile_worker.") + (m_system.endsWith("15") ? "" : "_private_") +
                           "job_queues SET locked_at = now() - interval '1 hour', locked_by = 'gone';");
        const QStringList held{"--job", m_queue->ask("jobs")[0]["id"].toString(), "--yes"};
        QCOMPARE(m_queue->undo(m_queue->ask("free-key", held)), 1);
        const auto living = m_queue->worker();
        m_queue->add("other", 1);
        QVERIFY(eventually([&] { return m_queue->logged("finish other") == 1; }));
        QCOMPARE(m_queue->logged("finish account/1"), 0);
        QCOMPARE(m_queue->ask("free-key", held)["applied"], 1);
        QVERIFY(eventually([&] { return m_queue->logged("finish account/1") == 1; }));
    }

    void aJobThatCannotGoBackIsFailed()
    {
        if (m_system != "procrastinate")
            QSKIP("Only in Procrastinate can a waiting job take a running one's unique key");
        const auto living = crash(*m_queue);
        const QString id = m_queue->ask("jobs", {"--state", "stuck"})[0]["id"].toString();
        m_queue->add("later", 1, 3600);
        m_queue->runScript(
            "UPDATE procrastinate_jobs SET queueing_lock = 'once' WHERE status = 'todo' OR id = " + id.toUtf8() + ';');
        // Until its worker has been silent for 30 s, a cancellation only asks that worker to abort it.
        m_queue->runScript(
            "UPDATE procrastinate_workers SET last_heartbeat = now() - interval '1 min' WHERE id IN (SELECT worker_id FROM procrastinate_jobs WHERE status = 'doing');");
        QCOMPARE(m_queue->undo(m_queue->ask("cancel", {"--job", id, "--yes"})), 1);
        QCOMPARE(m_queue->count("jobs", "stuck"), 2);
        QCOMPARE(m_queue->ask("cancel", {"--job", id, "--yes"})["applied"], 1);
        QCOMPARE(m_queue->count("jobs", "failed"), 1);
        QCOMPARE(m_queue->act("run-now", "scheduled"), 1);
        QVERIFY(eventually([&] { return m_queue->logged("finish later") == 1; }));
    }

    void aPausedQueueStartsNothingUntilResumed()
    {
        m_queue->setMode("finish");
        m_queue->add("held", 1);
        if (!m_queue->offers("pause"))
            QSKIP("It is not paused through its rows");
        const QStringList queue{"--queue", m_queue->ask("queues")[0]["id"].toString(), "--yes"};
        QCOMPARE(m_queue->undo(m_queue->ask("pause", queue)), 1);
        QCOMPARE(m_queue->ask("pause", queue)["applied"], 1);
        QCOMPARE(m_queue->undo(m_queue->ask("resume", queue)), 1);
        const auto living = m_queue->worker();
        // Each heartbeat is two of its fetches later.
        QSet<QString> beats;
        QVERIFY(eventually([&] {
            return (beats << m_queue->ask("workers", {"--state", "alive"})[0]["heartbeat"].toString()).size() > 5;
        }));
        QCOMPARE(m_queue->logged("finish held"), 0);
        QCOMPARE(m_queue->ask("queues")[0]["state"], "paused");
        QCOMPARE(m_queue->ask("resume", queue)["applied"], 1);
        QVERIFY(eventually([&] { return m_queue->logged("finish held") == 1; }));
    }

private:
    QString m_system;
    std::unique_ptr<RealQueue> m_queue;
};

QS_SUITE(QueuesTest)
#include "queues_test.moc"
