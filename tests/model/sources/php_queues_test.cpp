#include "model/domain/core/clock.h"
#include "model/guard/trial.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;
using db::Sql;

namespace {

void putInCache(ProfileFixture& fixture, const QString& table, const QString& key, Duration lifetime = 1h)
{
    fixture.database().run(
        {"INSERT INTO " + table + " VALUES (?, ?)",
         {Value::text("shop-cache-" + key), Value::integer((Clock().now() + lifetime).time_since_epoch() / 1s)}});
}

QString addLaravelJob(ProfileFixture& fixture, const QString& data, JobState state = JobState::Pending)
{
    return fixture.addJob({.state = state, .payload = data.toUtf8()});
}

/// Kind and command of each finding about the queue.
QStringList queueRemedies(GuardHarness& harness)
{
    QStringList remedies;
    for (const Finding& finding : harness.look().findings) {
        if (finding.kind == "queue-paused" || finding.kind == "unclaimed-jobs")
            remedies << finding.kind + ": " + finding.advice.command;
    }
    return remedies;
}

QString refusalOf(GuardHarness& harness, Action action, const QString& id)
{
    return harness.plan(Intent::on(action, {id})).refusal;
}

} // namespace

/// Laravel and Symfony Messenger.
class PhpQueuesTest : public QObject {
    Q_OBJECT

private slots:
    void laravelRetriesOnlyJobsOfTheConnectionDatabase_data() { addEngineRows(); }
    void laravelRetriesOnlyJobsOfTheConnectionDatabase()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("laravel", engine);
        const QString own = fixture.addJob({.state = JobState::Failed});
        const QString other = fixture.addJob({.state = JobState::Failed});
        fixture.database().run("UPDATE failed_jobs SET connection = 'database-long' WHERE id = " + other);
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalOf(harness, Action::Retry, other), "php artisan queue:retry");
        QCOMPARE(idsOf(harness.plan(Intent::onAll(Action::Retry)).items->preview()), QStringList{own});
    }

    void laravelHeedsOnlyPausesOfItsOwnConnectionOrOfAll_data() { addEngineRows(); }
    void laravelHeedsOnlyPausesOfItsOwnConnectionOrOfAll()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("laravel", engine);
        fixture.addJob({.age = 1h});
        putInCache(fixture, "cache", "illuminate:queue:paused:redis:default");
        putInCache(fixture, "cache", "illuminate:queue:paused:database-long:default");
        putInCache(fixture, "cache", "illuminate:queue:paused:database:default", -1min);
        GuardHarness harness(fixture);
        QCOMPARE(queueRemedies(harness),
                 QStringList{"unclaimed-jobs: php artisan queue:work database --queue=default"});

        fixture.database().run("DELETE FROM cache");
        putInCache(fixture, "cache", "illuminate:queue:paused:database:default");
        QCOMPARE(queueRemedies(harness), QStringList{"queue-paused: php artisan queue:resume database:default"});

        fixture.database().run("DELETE FROM cache");
        putInCache(fixture, "cache", "illuminate:queues:paused");
        QCOMPARE(queueRemedies(harness), QStringList{"queue-paused: php artisan queue:resume --all"});
    }

    void laravelShowsAndFollowsFailedJobsWithoutAUuid_data() { addEngineRows(); }
    void laravelShowsAndFollowsFailedJobsWithoutAUuid()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("laravel", engine);
        const QString named = fixture.addJob({.state = JobState::Failed});
        const QString retried = "failed-" + fixture.addJob({.state = JobState::Failed});
        const QString deleted = "failed-" + fixture.addJob({.state = JobState::Failed});
        fixture.database().run("UPDATE failed_jobs SET uuid = NULL WHERE id <> " + named);
        GuardHarness harness(fixture);
        QCOMPARE(harness.look().count(JobState::Failed).value, 3);
        QCOMPARE(harness.jobs({.ids = {named, retried, "failed-" + named}}).size(), 2);
        QCOMPARE(harness.act(Intent::on(Action::Delete, {deleted})).applied, 1);
        QCOMPARE(harness.act(Intent::on(Action::Retry, {retried})).applied, 1);
        QCOMPARE(readTrial(harness.source(), harness.look(), {retried}).open, 1);

        fixture.database().run("INSERT INTO failed_jobs SELECT 5000, NULL, 'database', queue, payload, 'Again',"
                               " '2026-01-05 09:00:00' FROM jobs");
        fixture.database().run("DELETE FROM jobs");
        QCOMPARE(readTrial(harness.source(), harness.look(), {retried}).error, "Again");
    }

    void laravelDeletesNoJobThatOthersDependOn_data() { addEngineRows(); }
    void laravelDeletesNoJobThatOthersDependOn()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("laravel", engine);
        const QString batch = "9e5a1c1e-0000-4000-8000-000000000001";
        const QString inBatch = "{\"command\":\"s:7:\\\"batchId\\\";s:36:\\\"" + batch + "\\\";\"}";
        const QList<std::pair<QString, QString>> reasons{
            {inBatch, "Bus::findBatch"},
            {"{\"command\":\"eyJpdiI6\",\"batchId\":\"" + batch + "\"}", "Bus::findBatch"},
            {"{\"command\":\"s:7:\\\"chained\\\";a:2:{}\"}", "chain"},
            {"{\"commandName\":\"App\\\\Locked\"}", "unique lock"},
            {"{},\"hidden\":{\"laravel_unique_job_key\":\"s:1:\\\"k\\\";\"}", "unique lock"},
            {"{\"command\":\"s:15:\\\"uniqueLockOwner\\\";s:2:\\\"me\\\";\"}", "unique lock"},
            {"{\"command\":\"eyJpdiI6\"}", "encrypted"}};
        putInCache(fixture, "cache_locks", "laravel_unique_job:App\\Locked:7");
        putInCache(fixture, "cache_locks", "laravel_unique_job:App\\Free:7", -1min);
        GuardHarness harness(fixture);
        for (const auto& [data, reason] : reasons)
            QS_CONTAINS(refusalOf(harness, Action::Delete, addLaravelJob(fixture, data)), reason);
        const QString alone = addLaravelJob(
            fixture,
            "{\"commandName\":\"App\\\\Free\",\"command\":\"s:7:\\\"chained\\\";a:0:{}s:7:\\\"batchId\\\";N;s:15:\\\"uniqueLockOwner\\\";s:0:\\\"\\\";\",\"batchId\":null}");
        QCOMPARE(harness.act(Intent::on(Action::Delete, {alone})).applied, 1);
        // Laravel's own queue:forget does no more.
        QCOMPARE(harness.act(Intent::on(Action::Delete, {addLaravelJob(fixture, inBatch, JobState::Failed)})).applied,
                 1);
    }

    void messengerReadsSignedMessagesInEachEncoding_data() { addEngineRows(); }
    void messengerReadsSignedMessagesInEachEncoding()
    {
        QFETCH(const Engine, engine);
        ProfileFixture fixture("symfony-messenger", engine);
        const QByteArray php =
            "O:36:\\\"Symfony\\\\Envelope\\\":2:{SentToFailureTransportStamp s:45:\\\"\\0Envelope\\0message\\\";O:8:\\\"App\\\\Send\\\":0:{needle}}";
        const QString signature = "\"Body-Sign\":\"5d41\",\"Sign-Algo\":\"sha256\"}";
        const QList<std::pair<QString, QString>> forms{
            {php, '{' + signature},
            {(php + "\xff").toBase64(), '{' + signature},
            {(php + "\xff").toBase64(), "[]"},
            {"{\"a\":\"needle\"}", "{\"type\":\"App\\\\Send\",\"SentToFailureTransportStamp\":\"[]\"," + signature}};
        for (const auto& [body, headers] : forms)
            fixture.database().run("UPDATE messenger_messages SET body = " + Sql::bind(body) +
                                   ", headers = " + Sql::bind(headers) + Sql(" WHERE id = " + fixture.addJob({})));
        QCOMPARE(
            GuardHarness(fixture).jobs({.state = JobState::Failed, .task = "App\\Send", .search = "needle"}).size(),
            forms.size());
    }

    void messengerTakesNoQueueForATransport()
    {
        ProfileFixture fixture("symfony-messenger", Engine::Sqlite);
        fixture.addJob({.age = 1h});
        GuardHarness harness(fixture);
        QCOMPARE(queueRemedies(harness), QStringList{"unclaimed-jobs: bin/console messenger:consume"});
    }

    void messengerDeletesNoWaitingMessageThatHoldsALock()
    {
        ProfileFixture fixture("symfony-messenger", Engine::Sqlite);
        const QString waiting = fixture.addJob({.payload = "DeduplicateStamp"});
        const QString failed = fixture.addJob({.state = JobState::Failed, .payload = "DeduplicateStamp"});
        GuardHarness harness(fixture);
        QS_CONTAINS(refusalOf(harness, Action::Delete, waiting), "deduplication lock");
        QCOMPARE(harness.act(Intent::on(Action::Delete, {failed})).applied, 1);
    }
};

QS_SUITE(PhpQueuesTest)

#include "php_queues_test.moc"
