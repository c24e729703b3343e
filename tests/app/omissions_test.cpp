#include "tests/support/command_line.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/runtime_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// Faults that lie beyond a cap, at the end of a long chain, or behind a silence.
class OmissionsTest : public QObject {
    Q_OBJECT

    static QJsonObject statusOf(QueueFixture& queue)
    {
        return QJsonDocument::fromJson(ctl({"status", queue.database().url(), "--json"}).out.toUtf8()).object();
    }

    static QString numbersUpTo(int last)
    {
        return QString("WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1) ")
            .arg(last);
    }

    /// Minion jobs with the ids from 1, each with the parent that the expression gives for its id `n`.
    static void addChildren(ProfileFixture& queue, int count, const QString& parent)
    {
        queue.addWorker("living", 0s);
        queue.database().run(
            numbersUpTo(count) +
            "INSERT INTO minion_jobs (id, args, attempts, created, delayed, queue, retries, state, task, parents)"
            " SELECT n, '[]', 1, datetime('now', '-5 minutes'), datetime('now', '-5 minutes'), 'default', 0, 'inactive', 'step', json_array(" +
            parent + ") FROM numbers");
    }

    static QString remedyFor(QueueFixture& queue, int job)
    {
        return ctlJson({"why", queue.database().url(), QString::number(job)})["remedy"]["text"].toString();
    }

private slots:
    void jobsThatWaitInACircleAreAFault_data()
    {
        QTest::addColumn<int>("size");
        for (const int size : {1, 2, 7, 500})
            QTest::addRow("%d", size) << size;
    }

    void jobsThatWaitInACircleAreAFault()
    {
        QFETCH(const int, size);
        ProfileFixture queue("minion", db::Engine::Sqlite);
        // Three more wait for the circle without being part of it.
        addChildren(queue, size + 3, QString("n % %1 + 1").arg(size));
        const QJsonObject status = statusOf(queue);
        QCOMPARE(status["health"].toString(), "warning");
        QS_CONTAINS(status["findings"][0]["title"].toString(), QString("%1 jobs wait").arg(size + 3));
        QS_CONTAINS(status["findings"][0]["evidence"].toString(), "circle");
        for (const int job : {1, size, size + 3})
            QS_CONTAINS(remedyFor(queue, job), "Break the circle");
    }

    void aLongChainIsFollowedToItsEndAndCountedWhole_data()
    {
        QTest::addColumn<QString>("parent");
        QTest::addColumn<int>("first");
        QTest::newRow("forwards") << "n - 1" << 1;
        QTest::newRow("backwards") << "n + 1" << 10'000;
        QTest::newRow("tree") << "n / 8 + 1" << 1;
    }

    void aLongChainIsFollowedToItsEndAndCountedWhole()
    {
        QFETCH(const QString, parent);
        QFETCH(const int, first);
        ProfileFixture queue("minion", db::Engine::Sqlite);
        addChildren(queue, 10'000, parent);
        queue.database().run("UPDATE minion_jobs SET state = 'failed', finished = created, parents = '[]' WHERE id = " +
                             QString::number(first));
        const QJsonValue finding = statusOf(queue)["findings"][0];
        QS_CONTAINS(finding["title"].toString(), "9999 jobs wait");
        QS_CONTAINS(finding["remedy"]["command"].toString(), "--job " + QString::number(first));
        for (const int job : {2, 18, 5000, 9999})
            QS_CONTAINS(remedyFor(queue, job), "retry it");
    }

    void aChainThatMovesIsNoFault()
    {
        ProfileFixture queue("minion", db::Engine::Sqlite);
        addChildren(queue, 300, "n - 1");
        queue.claim("1", "living");
        QCOMPARE(statusOf(queue)["health"].toString(), "fine");
        QS_CONTAINS(remedyFor(queue, 300), "No finished run tells how long it should take");
    }

    void holdersThatWereNotReadAreSaidToBeUnchecked()
    {
        ProfileFixture queue("minion", db::Engine::Sqlite);
        addChildren(queue, 4200, "CASE WHEN n % 2 = 0 THEN n - 1 END");
        QS_CONTAINS(QString(QJsonDocument(statusOf(queue)["unchecked"].toArray()).toJson()),
                    "What 100 held jobs wait for");
    }

    void everyScheduleOfAProfileIsJudged()
    {
        ProfileFixture queue("quartz", db::Engine::Postgres);
        queue.addWorker("living", -2s);
        queue.database().run(
            numbersUpTo(1500) +
            "INSERT INTO QRTZ_TRIGGERS SELECT 'S', 'n' || 10000 + n, 'g', 'job' || n, 'g', (extract(epoch FROM now()) + 600) * 1000, -1, 5,"
            " CASE n WHEN 1500 THEN 'ERROR' ELSE 'WAITING' END FROM numbers");
        queue.database().run(
            "INSERT INTO QRTZ_CRON_TRIGGERS SELECT 'S', trigger_name, 'g', '0 0 * * * ?', 'UTC' FROM QRTZ_TRIGGERS");
        QCOMPARE(ctlJson({"schedules", queue.database().url(), "--limit", "0"}).array().size(), 1500);
        QS_CONTAINS(QString(QJsonDocument(statusOf(queue)["findings"].toArray()).toJson()), "n11500 cannot fire");
    }

    void everyScheduleOfTheRuntimeIsJudged()
    {
        RuntimeFixture store(db::Engine::Sqlite);
        mustRun("queuescopectl", {"schedule", "add", store.database().url(), "a", "--every", "1h", "--", "true"});
        store.database().run(
            numbersUpTo(2500) +
            "INSERT INTO qs_schedules (name, lane, skips, definition, next_due, problem) SELECT 'n' || (10000 + n), lane, skips,"
            " definition, next_due, CASE n WHEN 2500 THEN 'broken' END FROM numbers, qs_schedules");
        QS_CONTAINS(statusOf(store)["findings"][0]["title"].toString(), "n12500 cannot fire");
    }

    void newFailuresShowBehindVeryManyOldOnes()
    {
        ProfileFixture queue("minion", db::Engine::Sqlite);
        queue.addWorker("living", 0s);
        queue.database().run(
            numbersUpTo(100'100) +
            "INSERT INTO minion_jobs (id, attempts, created, delayed, finished, queue, retries, state, task, parents, result)"
            " SELECT n, 1, at, at, at, 'default', 0, 'failed', CASE WHEN n > 100050 THEN 'fresh' ELSE 'old' END, '[]', '\"Broke\"' FROM"
            " (SELECT n, datetime('now', CASE WHEN n > 100050 THEN '-1 minute' ELSE '-1 year' END) AS at FROM numbers)");
        const QJsonObject status = statusOf(queue);
        QS_CONTAINS(status["findings"][0]["title"].toString(), "fresh");
        QS_CONTAINS(QString(QJsonDocument(status["unchecked"].toArray()).toJson()), "beyond the newest 100000");
    }

    void failedJobsThatAreKeptElsewhereAreSaidToBeUnchecked()
    {
        ProfileFixture queue("laravel", db::Engine::Sqlite);
        const QJsonValue sentence = "Jobs that failed for good: this database does not keep them.";
        QVERIFY(!statusOf(queue)["unchecked"].toArray().contains(sentence));
        queue.database().run("DROP TABLE failed_jobs");
        QVERIFY(statusOf(queue)["unchecked"].toArray().contains(sentence));
    }

    void aSilenceThatMayBeADeathIsANoticeAndItsQueueDoesNotFlow()
    {
        ProfileFixture queue("procrastinate", db::Engine::Postgres);
        queue.addWorker("killed", 1min);
        queue.addWorker("living", -1s);
        queue.addJob({.state = JobState::Running, .age = 2min, .worker = "killed"});
        const QString held = queue.addJob({});
        queue.database().run("UPDATE procrastinate_jobs SET lock = 'account'");
        for (const bool pruned : {false, true}) {
            if (pruned)
                queue.database().run("DELETE FROM procrastinate_workers WHERE id = " + queue.keyOf("killed"));
            const QJsonValue finding = statusOf(queue)["findings"][0];
            QCOMPARE(finding["kind"].toString(), "silent-workers");
            QCOMPARE(finding["severity"].toString(), "notice");
            const QJsonValue listed = ctlJson({"queues", queue.database().url()})[0];
            QCOMPARE(listed["state"].toString(), "behind");
            QVERIFY(listed["empty_in_seconds"].isNull());
            QS_CONTAINS(remedyFor(queue, held.toInt()), "Check whether the process is still running");
        }
    }
};

QS_SUITE(OmissionsTest)
#include "omissions_test.moc"
