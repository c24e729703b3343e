#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace qs;
using namespace qs::test;
using db::Engine;

/// Databases written by the real plugin, each with the truth about its processes. QUEUESCOPE_CAPTURES names their
/// folder.
class CapturesTest : public QObject {
    Q_OBJECT
private slots:
    void verdictsAgreeWithTheTruth_data() { addEngineRows(); }
    void verdictsAgreeWithTheTruth()
    {
        if (qEnvironmentVariableIsEmpty("QUEUESCOPE_CAPTURES"))
            QS_SKIP_FOR_LACK("QUEUESCOPE_CAPTURES is not set");
        QFETCH(const Engine, engine);
        const QString folder = qEnvironmentVariable("QUEUESCOPE_CAPTURES") + "/cakephp-queue/" + nameOf(engine) + '/';
        const QJsonObject truth = QJsonDocument::fromJson(readFile(folder + "truth.json")).object();
        const Database database(engine);
        if (engine == Engine::Sqlite)
            writeFile(database.address().database, readFile(folder + "queue.db"));
        else
            database.runScript(readFile(folder + "queue.sql"));
        const Instant captured = parseInstant(truth["captured_at_utc"].toString());

        SourceConfig config{.address = database.address()};
        checkWorkers(GuardHarness(config, captured).look(), truth);
        for (const char* setting : {"time-zone=UTC", "requeue-timeout=600s", "retries=1", "task.Webhook.timeout=5s",
                                    "task.ChargeCard.retries=0"})
            config.settings.assign(setting);
        GuardHarness harness(config, captured);
        checkWorkers(harness.look(), truth);
        checkJobs(harness, truth);
        for (const char* kind : {"replaced-workers", "stuck-jobs", "unclaimed-jobs"})
            QVERIFY2(kindsOf(harness.look().findings).contains(kind), kind);
        // The job that died on its only attempt is still within its timeout at the capture.
        QVERIFY(kindsOf(GuardHarness(config, captured + 6min).look().findings).contains("stuck-last-attempt"));
    }

private:
    static void checkWorkers(const Assessment& assessment, const QJsonObject& truth)
    {
        int stale = 0;
        for (const QJsonValue worker : truth["workers"].toArray()) {
            const JudgedWorker* judged = assessment.worker(worker["workerkey"].toString());
            QCOMPARE(judged != nullptr, worker["row_present"].toBool());
            if (judged == nullptr)
                continue;
            const bool idleAndSilent = worker["modified_age_s"].toDouble() > 90 && worker["job_id"].isNull();
            const bool calledStale = judged->verdict == Verdict::Stale;
            QVERIFY2(!(calledStale && worker["alive"].toBool()) && (calledStale || !idleAndSilent),
                     qPrintable(judged->worker.key));
            stale += calledStale ? 1 : 0;
        }
        QVERIFY(stale > 0);
    }

    static void checkJobs(GuardHarness& harness, const QJsonObject& truth)
    {
        const QMap<QString, QString> states{
            {"done", "done"},           {"pending", "pending"},
            {"scheduled", "scheduled"},

            {"aborted", "failed"},      {"failed_awaiting_retry", "retrying"},

        };
        QCOMPARE(harness.jobs().size(), truth["jobs"].toArray().size());
        for (const QJsonValue job : truth["jobs"].toArray()) {
            QString expected = states.value(job["truth"].toString());
            // One look cannot tell a running job from an orphaned one; only its timeout speaks.
            if (expected.isEmpty())
                expected = harness.look().now() - parseInstant(job["last_started_at_utc"].toString()) > 600s
                               ? "stuck"
                               : "running";
            QCOMPARE(harness.stateOf(QString::number(job["id"].toInt())), expected);
        }
    }
};

QS_SUITE(CapturesTest)
#include "captures_test.moc"
