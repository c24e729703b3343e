#include "model/workspace/paths.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/redis_fixture.h"
#include "tests/support/relay.h"
#include "tests/support/suite.h"

#include <QDir>

#include <future>

using namespace qs;
using namespace qs::test;

/// What is particular to changing Redis. The contract suites have the rest.
class RedisGuardTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QDir(paths::lostJobs()).removeRecursively(); }

    void aPayloadKeepsEveryByteButItsTimeAndItsCount()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        const QByteArray odd =
            "[], {\"retry_count\": 7,\"big\":12345678901234567890123,\"f\":1.10,\"t\":\"\\u00e9\\\\\\\"}\"}";
        fixture->addJob({.state = JobState::Failed, .age = 1h, .payload = odd});
        const QString dead = fixture->keys().run({"ZRANGE", "dead", "0", "0"})[0].bytes;
        GuardHarness harness(*fixture);
        const Plan plan = harness.plan(Intent::onAll(Action::Retry));
        QS_CONTAINS(plan.warnings.join(' '), "middleware");
        QVERIFY(!plan.statements.first().join(' ').contains("big"));
        harness.apply(plan);
        const QRegularExpression time(R"("enqueued_at":[\d.]+)");
        QCOMPARE(QString(fixture->keys().run({"LINDEX", "queue:default", "0"}).bytes).remove(time),
                 QString(dead).remove(time).replace(R"("retry_count":0)", R"("retry_count":-1)"));
        QVERIFY(harness.look().queues.first().oldestWait < 1min);
    }

    void waitingJobsAreDeletedAndPutBackInTheirPlaces_data() { addSystemRows(); }
    void waitingJobsAreDeletedAndPutBackInTheirPlaces()
    {
        QFETCH(const QString, system);
        const auto fixture = RedisFixture::of(system);
        const QStringList ids = fixture->addJobs({}, 130);
        const QString before = fixture->dump();
        GuardHarness harness(*fixture);
        for (const Intent& intent :
             {Intent::on(Action::Delete, {ids[0], ids[5], ids[6], ids[129]}), Intent::onAll(Action::Delete)}) {
            const Receipt receipt = harness.act(intent);
            QCOMPARE(harness.jobs().size(), intent.selection.isByKey() ? 126 : 0);
            QCOMPARE(harness.undo(receipt).applied, receipt.applied);
            QCOMPARE(fixture->dump(), before);
        }
    }

    void aJobDeepInALongListIsRefusedWithTheReason()
    {
        const auto fixture = RedisFixture::of("bullmq");
        const auto pad = [&] {
            fixture->keys().run(
                {"EVAL", "for i = 1, 10001 do redis.call('LPUSH', KEYS[1], 'other') end", "1", "bull:default:wait"});
        };
        const QString first = fixture->addJob({});
        pad();
        const QString deep = fixture->addJob({});
        pad();
        GuardHarness harness(*fixture);
        QS_CONTAINS(harness.act(Intent::on(Action::Delete, {deep})).error, "would block Redis");
        QCOMPARE(harness.act(Intent::on(Action::Delete, {first})).applied, 1);
    }

    void aPauseMovesTheListAndIsUndone()
    {
        const auto fixture = RedisFixture::of("bullmq");
        fixture->addJob({});
        fixture->addJob({.state = JobState::Failed});
        const QString before = fixture->dump();
        GuardHarness harness(*fixture);
        const Plan early = harness.plan(Intent::onAll(Action::Retry));
        const Receipt paused = harness.act(Intent::on(Action::PauseQueue, {"default"}));
        // It would have gone to a list that a resume overwrites.
        QCOMPARE(harness.apply(early).outcome().text(), "0 applied, 1 skipped");
        const Receipt retried = harness.act(Intent::onAll(Action::Retry));
        QCOMPARE(fixture->keys().run({"LLEN", "bull:default:paused"}).number(), 2);
        QCOMPARE(harness.look().queue("default")->held, 2);
        harness.undo(retried);
        harness.undo(paused);
        QCOMPARE(fixture->dump(), before);
    }

    void anUndoAcrossAPauseLeavesTheJobInTheListInUse()
    {
        const auto fixture = RedisFixture::of("bullmq");
        const QString id = fixture->addJob({});
        GuardHarness harness(*fixture);
        const auto lengthOf = [&](const char* list) {
            return fixture->keys().run({"LLEN", QByteArray("bull:default:") + list}).number();
        };
        for (const bool pausing : {true, false}) {
            const Receipt deleted = harness.act(Intent::on(Action::Delete, {id}));
            harness.act(Intent::on(pausing ? Action::PauseQueue : Action::ResumeQueue, {"default"}));
            QCOMPARE(harness.undo(deleted).applied, 1);
            QCOMPARE(lengthOf("paused"), pausing ? 1 : 0);
            QCOMPARE(lengthOf("wait"), pausing ? 0 : 1);
        }
    }

    void anRqIdThatWasEnqueuedAnewIsLeftAlone()
    {
        const auto fixture = RedisFixture::of("rq");
        const QByteArray id = fixture->addJob({.state = JobState::Failed}).toUtf8();
        fixture->keys().runAll({{"HSET", "rq:job:" + id, "status", "queued"}, {"RPUSH", "rq:queue:default", id}});
        const QString before = fixture->dump();
        for (const char* command : {"retry", "delete"}) {
            const Outcome outcome = ctl({command, fixture->keys().url(), "--state", "failed", "--yes"});
            QS_CONTAINS(outcome.out + outcome.err, "used again");
        }
        QCOMPARE(fixture->dump(), before);
    }

    void anInterruptedUndoThatAWorkerHasHiddenIsNotRepeated()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        const QString id = fixture->addJob({});
        Relay relay(fixture->address());
        const auto run = [](const QStringList& arguments) {
            Process process("queuescopectl", arguments);
            Relay::runUntil([&] { return process.state() == QProcess::NotRunning; });
            return process.finish().out;
        };
        const QString deleted = run({"delete", relay.url(), "--job", id, "--yes", "--json"});
        const QStringList undo{"undo", QJsonDocument::fromJson(deleted.toUtf8())["receipt"].toString(), "--yes",
                               "--source", relay.url()};
        relay.holdWhen("putBack", [](const Relay::Packet& packet) { return !packet.fromClient; });
        Process undoing("queuescopectl", undo);
        QVERIFY(Relay::runUntil([&] { return relay.isHolding(); }));
        undoing.kill();
        undoing.finish();
        relay.cut();
        relay.holdWhen({}, {});
        QVERIFY(!fixture->keys().run({"RPOP", "queue:default"}).isNil());
        QS_CONTAINS(run(undo), "interrupted undo");
        QCOMPARE(fixture->keys().run({"LLEN", "queue:default"}).number(), 0);
    }

    void aLostJobThatFailedBeforeItsProcessDiedIsNotEnqueuedToo()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        const QString id = fixture->addJob({.state = JobState::Stuck, .age = 11min});
        fixture->keys().run(
            {"ZADD", "retry", QByteArray::number(QDateTime::currentSecsSinceEpoch() + 60),
             QJsonDocument(QJsonObject{{"class", "Mail"}, {"jid", id}}).toJson(QJsonDocument::Compact)});
        const Outcome outcome = ctl({"release", fixture->keys().url(), "--state", "stuck", "--yes"});
        QS_CONTAINS(outcome.out + outcome.err, "not lost");
        QCOMPARE(fixture->keys().run({"LLEN", "queue:default"}).number(), 0);
    }

    void rqIsPausedOnlyIfAllItsQueuesAreNamed()
    {
        const auto fixture = RedisFixture::of("rq");
        fixture->addJob({.queue = "mail"});
        GuardHarness harness(*fixture);
        QS_FAILS_WITH(ErrorKind::Refused, harness.plan(Intent::on(Action::PauseQueue, {"mail"})));
        harness.act(Intent::on(Action::PauseQueue, {"mail", "default"}));
        QCOMPARE(kindsOf(harness.look().findings), QStringList{"queue-paused"});
        harness.act(Intent::on(Action::ResumeQueue, {"mail"}));
        QCOMPARE(harness.look().queue("mail")->held, 0);
    }

    void eitherARivalOrTheGuardGetsEachJob_data() { addSystemRows(); }
    void eitherARivalOrTheGuardGetsEachJob()
    {
        QFETCH(const QString, system);
        constexpr int count = 300;
        const auto fixture = RedisFixture::of(system);
        fixture->addJobs({.state = JobState::Failed}, count);
        const QByteArray failed = QMap<QString, QByteArray>{
            {"sidekiq", "dead"}, {"bullmq", "bull:default:failed"}, {"rq", "rq:failed:default"}}[system];
        GuardHarness harness(*fixture);
        const Plan plan = harness.plan(Intent::onAll(Action::Retry));

        // Between the journal and the script, the rival takes one for certain. Then it takes what it can, from the
        // other end.
        const auto rows = harness.source().as<Changeable>().openRows(Access::ReadWrite, {});
        rows->apply({plan.items->preview().first()},
                    [&](const QList<ItemOutcome>&) { fixture->keys().run({"ZPOPMAX", failed}); });
        QCOMPARE(rows->whyNothingChanged().keys(), QList<qsizetype>{0});
        std::future<int> rival;
        const Receipt receipt =
            harness.apply(plan, {}, {.report = [&](qint64) {
                              if (!rival.valid())
                                  rival = std::async(std::launch::async, [&] {
                                      redis::Client client(fixture->keys().address(), Access::ReadWrite);
                                      int taken = 1;
                                      while (!client.run({"ZPOPMIN", failed}).items.empty())
                                          ++taken;
                                      return taken;
                                  });
                          }});
        const int taken = rival.get();
        QCOMPARE(receipt.applied + taken, count);
        QCOMPARE(receipt.skipped, taken);
        QCOMPARE(harness.look().count(JobState::Pending).value, receipt.applied);
    }

    void aConsoleKilledAroundItsScriptLeavesATrueJournal_data() { addSystemRows(); }
    void aConsoleKilledAroundItsScriptLeavesATrueJournal()
    {
        QFETCH(const QString, system);
        const auto fixture = RedisFixture::of(system);
        fixture->addJobs({.state = JobState::Failed}, 2);
        const QString before = fixture->dump();
        Relay relay(fixture->address());
        const auto run = [](const QStringList& arguments) {
            Process process("queuescopectl", arguments);
            Relay::runUntil([&] { return process.state() == QProcess::NotRunning; });
        };
        for (const bool afterTheScript : {false, true}) {
            relay.holdWhen("putBack", [=](const Relay::Packet& packet) { return packet.fromClient != afterTheScript; });
            Process retrying("queuescopectl", {"retry", relay.url(), "--state", "failed", "--yes"});
            QVERIFY(Relay::runUntil([&] { return relay.isHolding(); }));
            retrying.kill();
            retrying.finish();
            relay.cut();
            run({"retry", relay.url(), "--state", "failed"});
            const QJsonObject receipt = ctlJson({"journal", relay.url()})[0].toObject();
            QCOMPARE(receipt["state"].toString(), "interrupted");
            QCOMPARE(receipt[afterTheScript ? "applied" : "skipped"].toInt(), 2);
            if (afterTheScript)
                run({"undo", receipt["id"].toString(), "--yes", "--source", relay.url()});
            QCOMPARE(fixture->dump(), before);
        }
    }

    void theJobsOfADeadSidekiqProcessAreKeptAndEnqueuedOnce()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        RedisDatabase& keys = fixture->keys();
        const auto copies = [] { return QDir(paths::lostJobs()).entryInfoList(QDir::Files); };
        fixture->addWorker("living", 1s);
        fixture->addWorker("doomed", 1s);
        fixture->addJob({.state = JobState::Running, .worker = "living"});
        const QString lost = fixture->addJob({.state = JobState::Running, .worker = "doomed"});
        const QString unwanted = fixture->addJob({.state = JobState::Running, .worker = "doomed"});
        GuardHarness watcher(*fixture);
        watcher.look();
        QCOMPARE(copies().size(), 0);
        fixture->addWorker("doomed", 20s);
        watcher.look();
        QCOMPARE(copies().size(), 1);
        QCOMPARE(copies().first().permissions() & 0x77, QFile::Permissions());
        fixture->beat("doomed");
        watcher.look();
        QCOMPARE(copies().size(), 0);

        // Its keys expire between two polls, and then a new process drops its name.
        keys.run({"DEL", "doomed", "doomed:work"});
        QCOMPARE(watcher.verdictOf("doomed"), "stale");
        keys.run({"SREM", "processes", "doomed"});
        GuardHarness harness(*fixture);
        const Finding finding = harness.look().findings.value(0);
        QCOMPARE(finding.title.text(), "2 jobs were lost with their workers");
        QCOMPARE(harness.act(Intent::on(Action::Cancel, {unwanted})).applied, 1);

        const Plan plan = harness.plan(Intent::onAll(Action::Release));
        QS_CONTAINS(plan.warnings.join(' '), "may have finished since");
        const Receipt released = harness.apply(plan);
        QCOMPARE(harness.apply(plan).outcome().text(), "0 applied, 1 skipped");
        QCOMPARE(watcher.stateOf(lost), "pending");
        QCOMPARE(watcher.look().count(JobState::Stuck).value, 0);
        harness.undo(released);
        QCOMPARE(harness.stateOf(lost), "stuck");
        QCOMPARE(keys.run({"LLEN", "queue:default"}).number(), 0);

        QFile copy(copies().first().filePath());
        QVERIFY(copy.open(QIODevice::ReadWrite) &&
                copy.setFileTime(QDateTime::currentDateTime().addDays(-31), QFile::FileModificationTime));
        harness.look();
        QCOMPARE(copies().size(), 0);
    }

    void aSidekiqProcessThatExitsInGoodOrderLosesNothing()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        fixture->addWorker("slow", 20s);
        fixture->addJob({.state = JobState::Running, .worker = "slow"});
        GuardHarness harness(*fixture);
        harness.look();
        fixture->keys().runAll({{"SREM", "processes", "slow"}, {"DEL", "slow:work"}});
        harness.look();
        fixture->keys().run({"DEL", "slow"});
        QCOMPARE(harness.jobs().size(), 0);
    }

    void aCopyCountsAsLostOnlyOnceItsProcessIsKnownToHaveDied()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        for (const char* name : {"recovered", "killed"}) {
            fixture->addWorker(name, 20s);
            fixture->addJob({.state = JobState::Running, .worker = name});
        }
        fixture->addWorker("evicted", 10min);
        fixture->addJob({.state = JobState::Running, .worker = "evicted"});
        // Each harness is a single command.
        QCOMPARE(GuardHarness(*fixture).act(Intent::on(Action::Evict, {"evicted"})).applied, 1);
        fixture->keys().runAll(
            {{"SREM", "processes", "recovered"}, {"DEL", "recovered", "recovered:work", "killed", "killed:work"}});
        GuardHarness(*fixture).look();
        fixture->keys().run({"SREM", "processes", "killed"});

        GuardHarness harness(*fixture);
        for (int poll = 0; poll < 2; ++poll) {
            const Assessment& seen = harness.look();
            QStringList losers;
            for (const Job& job : seen.claims)
                losers << job.workerKey;
            losers.sort();
            QCOMPARE(losers, (QStringList{"evicted", "killed"}));
            QS_CONTAINS(Phrase::join(seen.unchecked, " "), "while nothing watched: recovered.");
        }
    }

private:
    static void addSystemRows()
    {
        QTest::addColumn<QString>("system");
        for (const QString& system : RedisFixture::systems())
            QTest::newRow(qPrintable(system)) << system;
    }
};

QS_SUITE(RedisGuardTest)
#include "redis_guard_test.moc"
