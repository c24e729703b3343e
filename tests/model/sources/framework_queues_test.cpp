#include "model/guard/trial.h"
#include "model/sources/judged_listings.h"
#include "model/workspace/sources/source_detection.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

QStringList rootsOf(GuardHarness& harness)
{
    QStringList keys;
    for (const Finding& finding : harness.look().rootCauses()) {
        if (finding.severity < Severity::Notice)
            keys << finding.key();
    }
    return keys;
}

QStringList idsOfAllPages(GuardHarness& harness, JobQuery query)
{
    const Assessment& assessment = harness.look();
    QStringList ids;
    do {
        const Page<Job> page = listJudgedJobs(harness.source(), assessment, query);
        for (const Job& job : page.items)
            ids << job.id;
        query.page.after = page.next;
    } while (!query.page.after.isEmpty());
    return ids;
}

/// As PHP serializes a private property that holds text, with Messenger's backslashes.
QString phpProperty(const QString& stamp, const QString& name, const QString& text)
{
    return QString("s:1:\\\"\\0Symfony\\\\%1\\0%2\\\";s:1:\\\"%3\\\";").arg(stamp, name, text);
}

} // namespace

/// What is particular to each framework's rows. The contract suite has what they share.
class FrameworkQueuesTest : public QObject {
    Q_OBJECT

private slots:
    void solidQueueShowsARetriedJobOnceAndALostOneAsFailed_data() { addEngineRows(); }
    void solidQueueShowsARetriedJobOnceAndALostOneAsFailed()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("solid-queue", engine);
        const QString first = fixture.addJob({.state = JobState::Done});
        const QString second = fixture.addJob({.state = JobState::Retrying, .age = 1h});
        const QString lost = fixture.addJob({});
        fixture.database().run("UPDATE solid_queue_jobs SET active_job_id = 'same' WHERE id <> " + lost);
        fixture.database().run("DELETE FROM solid_queue_ready_executions");
        GuardHarness harness(fixture);
        QCOMPARE(harness.stateOf(first), "gone");
        QCOMPARE(harness.stateOf(second), "retrying");
        QCOMPARE(harness.jobs({.ids = {second}}).value(0).attempts, 1);
        QS_CONTAINS(harness.jobs({.state = JobState::Failed}).value(0).failure, "no execution row");
        QCOMPARE(harness.act(Intent::on(Action::Retry, {lost})).applied, 1);
        QCOMPARE(harness.stateOf(lost), "pending");
    }

    void processesThatStartedAndDiedTogetherAreNoCrashLoop()
    {
        ProfileFixture fixture("solid-queue", Engine::Sqlite);
        for (int process = 0; process < 4; ++process)
            fixture.addWorker(QString::number(process), 6min - process * 200ms);
        fixture.database().run("UPDATE solid_queue_processes SET created_at = last_heartbeat_at");
        GuardHarness harness(fixture);
        harness.look();
        QCOMPARE(rootsOf(harness), QStringList{"stale-workers/"});
        QS_CONTAINS(harness.look().findings.first().evidence.text(), "worker-1 · web-1 · pid 1");
    }

    void aRoleThatIsAwayDuringADeployIsOnlyANotice()
    {
        ProfileFixture fixture("solid-queue", Engine::Sqlite);
        fixture.addWorker("draining", 1s);
        fixture.addJob({.state = JobState::Scheduled, .age = 1h});
        GuardHarness harness(fixture);
        QCOMPARE(rootsOf(harness), QStringList());
        QCOMPARE(harness.look().findings.value(0).key(), "role-missing/dispatcher");
        fixture.addJob({.state = JobState::Scheduled, .age = -2min});
        QCOMPARE(rootsOf(harness), QStringList{"role-missing/dispatcher"});
    }

    void laravelListsAndSearchesBothTablesAsOne_data() { addEngineRows(); }
    void laravelListsAndSearchesBothTablesAsOne()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("laravel", engine);
        QStringList ids;
        for (const JobState state :
             {JobState::Pending, JobState::Failed, JobState::Failed, JobState::Pending, JobState::Failed})
            ids << fixture.addJob({.state = state, .task = "App\\\\Jobs\\\\Send", .payload = "\"needle\\u0000\""});
        fixture.database().run("UPDATE jobs SET created_at = 0 WHERE id = " + ids[0]);
        GuardHarness harness(fixture);
        QCOMPARE(idsOfAllPages(harness, {.page = {.limit = 2}}), (QStringList{ids[3], ids[4], ids[2], ids[1], ids[0]}));
        QCOMPARE(idsOfAllPages(harness, {.search = "needle", .page = {.limit = 2}}),
                 (QStringList{ids[3], ids[0], ids[4], ids[2], ids[1]}));
        QCOMPARE(harness.jobs({.task = "App\\Jobs\\Send"}).size(), 5);
    }

    void laravelRetriesOnlyWhatTheDatabaseCanRun_data() { addEngineRows(); }
    void laravelRetriesOnlyWhatTheDatabaseCanRun()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("laravel", engine);
        QStringList ids;
        while (ids.size() < 5)
            ids << fixture.addJob({.state = JobState::Failed});
        fixture.database().run("UPDATE failed_jobs SET connection = 'redis' WHERE id = " + ids[0]);
        fixture.database().run("UPDATE failed_jobs SET payload = REPLACE(payload, 'null', '1000') WHERE id = " +
                               ids[1]);
        const QString before = fixture.dump();
        GuardHarness harness(fixture);
        const Plan plan = harness.plan(Intent::onAll(Action::Retry));
        QCOMPARE(plan.kept.size(), 2);
        const Receipt receipt = harness.apply(plan);
        QCOMPARE(harness.jobs({.state = JobState::Pending}).size(), 3);
        QCOMPARE(readTrial(harness.source(), harness.look(), ids.mid(2)).open, 3);
        QCOMPARE(harness.undo(receipt).applied, 3);
        QCOMPARE(fixture.dump(), before);
    }

    void messengerFindsTheClassAndTheLastErrorInEachEncoding_data() { addEngineRows(); }
    void messengerFindsTheClassAndTheLastErrorInEachEncoding()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("symfony-messenger", engine);
        QString php = "O:36:\\\"Symfony\\\\Envelope\\\":2:{";
        for (const char* message : {"Earlier", "Can\\'t \\\"send\\\""})
            php += phpProperty("ErrorDetailsStamp", "exceptionClass", "App\\\\Down") +
                   phpProperty("ErrorDetailsStamp", "exceptionMessage", message) +
                   phpProperty("RedeliveryStamp", "retryCount", "1");
        php +=
            "s:1:\\\"\\0RedeliveryStamp\\0exceptionMessage\\\";N;s:45:\\\"\\0Envelope\\0message\\\";O:8:\\\"App\\\\Send\\\":0:{}}";
        const QString headers =
            "{\"type\":\"App\\\\Send\",\"X\":\"[{\\\"retryCount\\\":1},{\\\"retryCount\\\":0},{\\\"exceptionClass\\\":\\\"App\\\\\\\\Down\\\","
            "\\\"exceptionMessage\\\":\\\"Can't \\\\\\\"send\\\\\\\"\\\",\\\"flattenException\\\":null}]\"}";
        const QList<std::pair<QString, QString>> forms{
            {php, "[]"}, {"{}", headers}, {(php.toUtf8() + "\xff").toBase64(), "[]"}};
        for (const auto& [body, header] : forms)
            fixture.database().run(
                "UPDATE messenger_messages SET queue_name = 'failed', body = " + db::Sql::bind(body) +
                ", headers = " + db::Sql::bind(header) + db::Sql(" WHERE id = " + fixture.addJob({})));
        const QList<Job> failed = GuardHarness(fixture).jobs({.state = JobState::Failed});
        QCOMPARE(failed.size(), forms.size());
        for (const Job& job : failed)
            QCOMPARE(job.task + '|' + job.failure + '|' + QString::number(job.attempts),
                     "App\\Send|App\\Down: Can't \"send\"|2");
    }

    void messengerCountsRetriesBeyondTheStampsThatItKeeps_data() { addEngineRows(); }
    void messengerCountsRetriesBeyondTheStampsThatItKeeps()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("symfony-messenger", engine);
        QString stamps;
        for (int count = 991; count <= 1000; ++count)
            stamps += QString(R"(RedeliveryStamp\0retryCount\";i:%1;)").arg(count);
        fixture.addJob({});
        fixture.database().run("UPDATE messenger_messages SET headers = '[]', body = " + db::Sql::bind(stamps));
        QCOMPARE(GuardHarness(fixture).jobs().value(0).attempts, 1000);
    }

    void goodJobGoesByAdvisoryLocksOnlyOnALiveServer()
    {
        ProfileFixture fixture("good-job", Engine::Postgres);
        fixture.addWorker("quiet", 1min);
        const QString job = fixture.addJob({.state = JobState::Running, .age = 1min, .worker = "quiet"});
        fixture.database().run("UPDATE good_jobs SET lock_type = 0");
        GuardHarness harness(fixture);
        QCOMPARE(harness.stateOf(job), "stuck");
        const Clock clock;
        QCOMPARE(Poller(openSource, configFor(fixture), clock, Clock().now()).poll()->count(JobState::Stuck).value, 0);
        fixture.database().run(
            "SELECT pg_advisory_lock(('x' || left(md5('good_jobs-' || active_job_id), 16))::bit(64)::bigint) FROM good_jobs");
        QCOMPARE(harness.stateOf(job), "running");
        QS_CONTAINS(
            harness.plan({.action = Action::Release, .selection = Selection::ofKeys({job}), .force = true}).refusal,
            "advisory lock");
    }

    void airflowNamesItsSchedulerItsPoolAndItsExecutor_data() { addEngineRows(); }
    void airflowNamesItsSchedulerItsPoolAndItsExecutor()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("airflow", engine);
        Database& database = fixture.database();
        fixture.addWorker("dead", 20min);
        fixture.addJob({.age = 20min});
        GuardHarness harness(fixture);
        QCOMPARE(rootsOf(harness), QStringList{"role-missing/scheduler"});
        QCOMPARE(harness.look().rootCauses().first().advice.command, "airflow scheduler");

        database.run("DELETE FROM job");
        fixture.addWorker("living", 0s);
        database.run("UPDATE slot_pool SET slots = 0");
        QCOMPARE(rootsOf(harness), QStringList{"held-jobs/limit-unheld"});
        QVERIFY(harness.look().rootCauses().first().advice.command.endsWith("' default_pool"));

        database.run("UPDATE slot_pool SET slots = 1");
        fixture.addJob({.state = JobState::Running});
        QCOMPARE(rootsOf(harness), QStringList());

        database.run("DELETE FROM task_instance WHERE state = 'running'");
        database.run("UPDATE task_instance SET state = 'queued'");
        QCOMPARE(rootsOf(harness), QStringList{"unclaimed-jobs/default"});
    }
};

QS_SUITE(FrameworkQueuesTest)

#include "framework_queues_test.moc"
