#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/runtime_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// Actions that would rest on a guess, and remedies run as they are printed.
class RemediesTest : public QObject {
    Q_OBJECT

    static QJsonObject finding(const QStringList& source, const QString& kind)
    {
        const Outcome status = ctl(QStringList{"status", "--json"} + source);
        for (const QJsonValue each : QJsonDocument::fromJson(status.out.toUtf8())["findings"].toArray()) {
            if (each["kind"] == kind)
                return each.toObject();
        }
        throw std::runtime_error(("No " + kind + " in " + status.out + status.err).toStdString());
    }

    /// Returns how many rows it changed.
    static int applyAsPrinted(const QJsonObject& finding)
    {
        const QString line = "PATH=" QUEUESCOPE_BUILD "/bin:$PATH; " + finding["remedy"]["command"].toString();
        return QJsonDocument::fromJson(mustRun("sh", {"-c", line + " --yes --json"}).toUtf8())["applied"].toInt();
    }

    static qsizetype count(const QString& listing, const QStringList& source, const QString& state)
    {
        return ctlJson(QStringList{listing, "--state", state, "--limit", "0"} + source).array().size();
    }

private slots:
    void anAssumedTimeoutBlocksARelease_data()
    {
        QTest::addColumn<QString>("system");
        for (const char* system : {"laravel", "symfony-messenger", "oban", "river", "graphile-worker", "procrastinate"})
            QTest::newRow(system) << system;
    }

    void anAssumedTimeoutBlocksARelease()
    {
        QFETCH(const QString, system);
        ProfileFixture queue(system, db::Engine::Postgres);
        const QString id = queue.addJob({.state = JobState::Running, .age = 5h});
        const QStringList source{queue.database().url(), "--set", "time-zone=UTC"};
        // A printed command holds no password.
        qputenv("PGPASSWORD", queue.database().address().password.toUtf8());
        const QString before = queue.dump();
        QS_CONTAINS(complaint(QStringList{"release", "--yes", "--state", "stuck"} + source), "assumed-timeout");
        QS_CONTAINS(complaint(QStringList{"release"} + source + QStringList{"--yes", "--job", id}), "assumed-timeout");
        QCOMPARE(queue.dump(), before);
        const QJsonValue remedy = finding(source, "stuck-jobs")["remedy"];
        QVERIFY(remedy["command"].isUndefined());
        QS_CONTAINS(remedy["text"].toString(), "Set requeue-timeout");

        QCOMPARE(applyAsPrinted(finding(source + QStringList{"--set", "requeue-timeout=1h"}, "stuck-jobs")), 1);
    }

    void aJobThatWorkersPassOverHasALongerTimeout()
    {
        ProfileFixture queue("laravel", db::Engine::Sqlite);
        const QString id = queue.addJob({.state = JobState::Running, .age = 100s});
        const QStringList source{queue.database().url(), "--set", "time-zone=UTC"};
        QCOMPARE(count("jobs", source, "stuck"), 1);
        queue.addJob({.state = JobState::Running, .age = 1s});
        QCOMPARE(count("jobs", source, "stuck"), 0);
        QCOMPARE(finding(source, "timeout-longer")["severity"].toString(), "notice");
        QS_CONTAINS(complaint(QStringList{"release"} + source + QStringList{"--yes", "--job", id}), "not stuck");
    }

    void anAssumedNumberOfRetriesBlocksADeletion()
    {
        CakephpFixture queue(db::Engine::Sqlite);
        queue.addJob({.state = JobState::Failed});
        const QStringList source{queue.database().url(), "--set", "time-zone=Europe/Berlin", "--yes"};
        QS_CONTAINS(complaint(QStringList{"delete", "--state", "failed"} + source), "assumed-retries");
        QS_CONTAINS(complaint(QStringList{"cleanup"} + source + QStringList{"failed-jobs"}), "assumed-retries");
        QCOMPARE(ctlJson(QStringList{"delete", "--state", "failed", "--set", "retries=1"} + source)["applied"].toInt(),
                 1);
    }

    void aRemedyCoversAllThatItsFindingCounts()
    {
        RuntimeFixture store(db::Engine::Sqlite);
        store.addWorker("living", 0s);
        for (int index = 0; index < 60; ++index)
            store.addJob({.state = JobState::Stuck});
        const QStringList source{store.database().url()};
        QCOMPARE(applyAsPrinted(finding(source, "stuck-jobs")), 60);
        QCOMPARE(count("jobs", source, "stuck"), 0);
    }

    void oneCommandEvictsADeadWorkerAndReleasesItsJob()
    {
        ProfileFixture queue("minion", db::Engine::Sqlite);
        queue.addWorker("dead", 1h);
        queue.addWorker("living", 0s);
        queue.addJob({.state = JobState::Running, .age = 1h, .worker = "dead"});
        const QStringList source{queue.database().url()};
        QCOMPARE(applyAsPrinted(finding(source, "stale-workers")), 1);
        QCOMPARE(count("workers", source, "stale"), 0);
        QCOMPARE(count("jobs", source, "pending"), 1);
    }

    void aQueueIsResumedWhateverItsName_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"größe", "my queue", "two\nlines", "-it's"})
            QTest::newRow(name) << QString::fromUtf8(name);
    }

    void aQueueIsResumedWhateverItsName()
    {
        QFETCH(const QString, name);
        ProfileFixture queue("solid-queue", db::Engine::Sqlite);
        queue.addJob({});
        queue.database().run({"UPDATE solid_queue_jobs SET queue_name = ?", {Value::text(name)}});
        const QStringList source{queue.database().url()};
        mustRun("queuescopectl", QStringList{"pause", "--yes", "--queue=" + name} + source);
        QCOMPARE(applyAsPrinted(finding(source, "queue-paused")), 1);
        QCOMPARE(count("queues", source, "paused"), 0);
    }

    void silencesThatJobsExplainMakeNoSilentFleet()
    {
        CakephpFixture queue(db::Engine::Sqlite);
        for (const char* key : {"a", "b", "c"})
            queue.addWorker(key, 5min);
        const QStringList source{queue.database().url(), "--set", "time-zone=Europe/Berlin", "--set",
                                 "requeue-timeout=1h"};
        const QJsonValue blocked = finding(source, "stale-workers")["remedy"];
        QS_CONTAINS(blocked["text"].toString(), "--override fleet-silent");
        QVERIFY(blocked["command"].isUndefined());

        for (const char* key : {"a", "b"})
            queue.addJob({.state = JobState::Running, .age = 5min, .worker = key});
        QCOMPARE(applyAsPrinted(finding(source, "stale-workers")), 1);
        QCOMPARE(count("workers", source, "busy"), 2);
    }

    void aSilentFleetBlocksTheReleaseOfItsJobs()
    {
        ProfileFixture queue("minion", db::Engine::Sqlite);
        for (const char* key : {"a", "b", "c"})
            queue.addWorker(key, 1h);
        queue.addJob({.state = JobState::Running, .age = 1h, .worker = "a"});
        QS_CONTAINS(complaint({"release", queue.database().url(), "--state", "stuck", "--yes"}), "fleet-silent");
    }

    void careListensForAsLongAsTheSystemAllowsASilence()
    {
        ProfileFixture queue("minion", db::Engine::Sqlite);
        queue.addWorker("slow", 1h);
        Process evict("queuescopectl", {"evict", queue.database().url(), "--listen-first", "--yes", "--json"});
        queue.beat("slow");
        QCOMPARE(QJsonDocument::fromJson(evict.finish().out.toUtf8())["applied"].toInt(-1), 0);
    }

    void anUndoThatRestoresNothingFails()
    {
        ProfileFixture queue("minion", db::Engine::Sqlite);
        const QString id = queue.addJob({.state = JobState::Failed});
        const QString receipt = ctlJson({"retry", queue.database().url(), "--yes", "--job", id})["receipt"].toString();
        queue.claim(id, "worker");
        QS_CONTAINS(complaint({"undo", receipt, "--yes"}), "Nothing was restored");
    }
};

QS_SUITE(RemediesTest)
#include "remedies_test.moc"
