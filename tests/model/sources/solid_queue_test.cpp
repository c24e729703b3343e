#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

#include <future>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Jobs that share the concurrency key "vault".
class LimitedJobs : public ProfileFixture {
public:
    explicit LimitedJobs(Engine engine) : ProfileFixture("solid-queue", engine) {}

    QString add(JobState state, const QString& worker = "dead")
    {
        const QString id = addJob({.state = state, .age = 10min, .worker = worker});
        database().run("UPDATE solid_queue_jobs SET concurrency_key = 'vault' WHERE id = " + id);
        return id;
    }
    QString addBlocked(int priority = 0)
    {
        const QString id = add(JobState::Pending);
        database().run("DELETE FROM solid_queue_ready_executions WHERE job_id = " + id);
        database().run(QString("INSERT INTO solid_queue_blocked_executions (job_id, concurrency_key, queue_name, "
                               "priority) VALUES (%1, 'vault', 'default', %2)")
                           .arg(id)
                           .arg(priority));
        return id;
    }
    /// It was made then, for three minutes.
    void setSemaphore(int value, Duration age = 1h)
    {
        const QDateTime made = QDateTime::currentDateTimeUtc().addMSecs(-toMilliseconds(age));
        const QString form = "yyyy-MM-dd HH:mm:ss";
        database().run(QString("INSERT INTO solid_queue_semaphores VALUES ('vault', %1, '%2', '%3')")
                           .arg(QString::number(value), made.addSecs(180).toString(form), made.toString(form)));
    }
    QStringList column(const QString& query)
    {
        QStringList values;
        for (const db::Row& row : database().run(query + " ORDER BY 1").rows)
            values << row[0].toString();
        return values;
    }
    QStringList idsIn(const QString& kind) { return column("SELECT job_id FROM solid_queue_" + kind + "_executions"); }
    QString semaphore() { return column("SELECT value FROM solid_queue_semaphores").value(0, "none"); }
};

} // namespace

class SolidQueueTest : public QObject {
    Q_OBJECT

private slots:
    void anEvictionGivesBackSemaphores_data()
    {
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<int>("held");
        QTest::addColumn<int>("heldElsewhere");
        QTest::addColumn<int>("blocked");
        QTest::addColumn<int>("value");
        QTest::addColumn<bool>("madeAnew");
        QTest::addColumn<QString>("valueAfter");
        QTest::addColumn<int>("unblocked");
        for (const Engine engine : enginesToTest({Engine::Sqlite, Engine::Postgres, Engine::Mysql})) {
            const auto row = [&](const char* name) -> QTestData& {
                return QTest::addRow("%s on engine %d", name, static_cast<int>(engine)) << engine;
            };
            row("nobody waits") << 1 << 0 << 0 << 0 << false << "1" << 0;
            row("more wait than it held") << 2 << 0 << 3 << 0 << false << "0" << 2;
            row("fewer wait than it held") << 3 << 1 << 1 << 0 << false << "2" << 1;
            row("it is full already") << 1 << 0 << 0 << 1 << true << "none" << 0;
            row("another has it by now") << 1 << 1 << 1 << 0 << true << "0" << 0;
        }
    }
    void anEvictionGivesBackSemaphores()
    {
        QFETCH(const Engine, engine);
        QFETCH(const int, held);
        QFETCH(const int, heldElsewhere);
        QFETCH(const int, blocked);
        QFETCH(const int, value);
        QFETCH(const bool, madeAnew);
        QFETCH(const int, unblocked);
        LimitedJobs queue(engine);
        queue.addWorker("dead", 10min);
        queue.addWorker("living", 0s);
        QStringList lost;
        for (int job = 0; job < held; ++job)
            lost << queue.add(JobState::Running);
        for (int job = 0; job < heldElsewhere; ++job)
            queue.add(JobState::Running, "living");
        // The newest are the most urgent.
        QStringList waiting;
        for (int job = 0; job < blocked; ++job)
            waiting << queue.addBlocked(-job);
        queue.setSemaphore(value, madeAnew ? Duration(1min) : 1h);
        const QString before = queue.dump();
        GuardHarness harness(queue);
        const Receipt receipt = harness.act(Intent::onAll(Action::Evict));
        QCOMPARE(receipt.applied, 1);
        QCOMPARE(queue.idsIn("failed"), lost);
        QTEST(queue.semaphore(), "valueAfter");
        QCOMPARE(queue.idsIn("ready"), waiting.last(unblocked));
        QCOMPARE(queue.idsIn("blocked"), waiting.first(blocked - unblocked));
        // The dispatcher deletes one that has expired, and would then let a further job in.
        QCOMPARE(queue.column("SELECT value FROM solid_queue_semaphores WHERE expires_at < (SELECT MAX(created_at) "
                              "FROM solid_queue_failed_executions)"),
                 QStringList());
        QCOMPARE(harness.undo(receipt).applied, 1);
        QCOMPARE(queue.dump(), before);
    }

    void anEvictionIsRefusedWhereSemaphoresCannotBeRead()
    {
        LimitedJobs queue(Engine::Sqlite);
        queue.addWorker("dead", 10min);
        queue.add(JobState::Running);
        queue.database().run("DROP TABLE solid_queue_semaphores");
        QS_CONTAINS(GuardHarness(queue).plan(Intent::on(Action::Evict, {queue.keyOf("dead")})).refusal, "call prune");
    }

    void aLimitedJobNeverGoesToTheDispatcher_data() { addEngineRows(); }
    void aLimitedJobNeverGoesToTheDispatcher()
    {
        QFETCH(const Engine, engine);
        LimitedJobs queue(engine);
        const QStringList failed{queue.add(JobState::Failed), queue.add(JobState::Failed), queue.add(JobState::Failed)};
        const QString later = queue.add(JobState::Scheduled);
        GuardHarness harness(queue);
        QS_CONTAINS(harness.plan(Intent::on(Action::Retry, {failed[0]})).refusal, "call retry");
        QS_CONTAINS(harness.plan(Intent::on(Action::RunNow, {later})).refusal, "may discard it");

        queue.setSemaphore(1);
        const QString before = queue.dump();
        const Receipt receipt = harness.act(Intent::onAll(Action::Retry));
        QCOMPARE(receipt.applied, 3);
        QCOMPARE(queue.semaphore(), "0");
        QCOMPARE(queue.idsIn("ready"), failed.first(1));
        QCOMPARE(queue.idsIn("blocked"), failed.last(2));
        QCOMPARE(queue.idsIn("scheduled"), QStringList{later});
        QCOMPARE(harness.undo(receipt).applied, 3);
        QCOMPARE(queue.dump(), before);

        queue.database().run("UPDATE solid_queue_semaphores SET value = 0");
        QCOMPARE(harness.act(Intent::on(Action::Retry, {failed[0]})).applied, 1);
        QCOMPARE(queue.idsIn("blocked"), failed.first(1));
    }

    void aJobWithNoExecutionRowIsRetriedOnce_data() { addEngineRows(); }
    void aJobWithNoExecutionRowIsRetriedOnce()
    {
        QFETCH(const Engine, engine);
        LimitedJobs queue(engine);
        const QStringList ids{queue.addJob({}), queue.addJob({}), queue.addJob({})};
        queue.database().run("DELETE FROM solid_queue_ready_executions");
        GuardHarness harness(queue);
        const Plan all = harness.plan(Intent::on(Action::Retry, ids));
        const Plan alone = harness.plan(Intent::on(Action::Retry, {ids[0]}));
        QCOMPARE(harness.act(Intent::on(Action::Retry, ids.first(2))).applied, 2);
        // One runs, and the other has failed again.
        queue.claim(ids[0], "worker");
        queue.database().run("DELETE FROM solid_queue_ready_executions");
        queue.database().run("INSERT INTO solid_queue_failed_executions (job_id) VALUES (" + ids[1] + ')');
        QCOMPARE(harness.apply(alone).applied, 0);
        QCOMPARE(harness.apply(all).applied, 1);
        QCOMPARE(queue.idsIn("ready"), ids.last(1));
    }

    void aRetryThatWaitsForAnotherSeesWhatItDid()
    {
        LimitedJobs queue(Engine::Postgres);
        const QString id = queue.addJob({});
        queue.database().run("DELETE FROM solid_queue_ready_executions");
        GuardHarness harness(queue);
        const Plan plan = harness.plan(Intent::on(Action::Retry, {id}));
        std::atomic_bool begun = false;
        auto waitedFor = std::async(std::launch::async, [&] {
            const auto connection = db::Connection::open(queue.database().address(), Access::ReadWrite);
            db::Transaction other(*connection, Access::ReadWrite);
            other.run("SELECT id FROM solid_queue_jobs FOR UPDATE");
            other.run("INSERT INTO solid_queue_claimed_executions (job_id) VALUES (" + id + ')');
            begun = true;
            const bool waits =
                eventually([&] { return !other.run("SELECT 1 FROM pg_locks WHERE NOT granted").rows.isEmpty(); });
            other.commit();
            return waits;
        });
        QVERIFY(eventually([&] { return begun.load(); }));
        QCOMPARE(harness.apply(plan).applied, 0);
        QVERIFY(waitedFor.get());
        QCOMPARE(queue.idsIn("ready"), QStringList());
    }

    void aFailureMarksOnlyItsOwnSchedule_data() { addEngineRows(); }
    void aFailureMarksOnlyItsOwnSchedule()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("solid-queue", engine);
        for (const QString name : {"command-fine", "command-broken", "class-fine", "class-broken"}) {
            const bool isCommand = name.startsWith("command");
            const QString id = fixture.addJob({.state = name.endsWith("fine") ? JobState::Done : JobState::Failed,
                                               .task = isCommand ? "SolidQueue::RecurringJob" : "Export"});
            fixture.database().run(QString("INSERT INTO solid_queue_recurring_tasks SELECT '%1', 'every hour', %2, "
                                           "created_at FROM solid_queue_jobs WHERE id = %3")
                                       .arg(name, isCommand ? "NULL, 'Some.call'" : "'Export', NULL", id));
            fixture.database().run(
                QString("INSERT INTO solid_queue_recurring_executions SELECT id, '%1', created_at FROM "
                        "solid_queue_jobs WHERE id = %2")
                    .arg(name, id));
        }
        GuardHarness harness(fixture);
        const QList<Schedule> schedules = harness.look().observation.summary.schedules;
        QCOMPARE(schedules.size(), 4);
        for (const Schedule& schedule : schedules)
            QCOMPARE(schedule.name + ' ' + idOf(schedule.verdict),
                     schedule.name + (schedule.name.endsWith("fine") ? " on-time" : " failing"));
        QCOMPARE(harness.jobs({.task = "SolidQueue::RecurringJob/command-broken"}).size(), 1);
    }
};

QS_SUITE(SolidQueueTest)

#include "solid_queue_test.moc"
