#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace qs;
using namespace qs::test;

/// Databases written by the real pg-boss, graphile-worker and Minion, each with the truth about its processes.
class ProfileCapturesTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        if (qEnvironmentVariableIsEmpty("QUEUESCOPE_CAPTURES"))
            QS_SKIP_FOR_LACK("QUEUESCOPE_CAPTURES is not set");
    }

    void pgBossTellsAnOrphanByItsInferredOwner()
    {
        load("pg-boss");
        GuardHarness harness({.address = m_database->address()}, m_captured);
        checkJobs(harness, "stuck", "done");
        QCOMPARE(verdictsByTruth(harness), (QStringList{"alive: alive", "killed: stale", "stopped_cleanly: gone"}));
        for (const QJsonValue worker : m_truth["workers"].toArray()) {
            const JudgedWorker* judged = harness.look().worker(worker["id"].toString());
            for (const Job& job : judged != nullptr ? judged->jobs : QList<Job>())
                QVERIFY(worker["jobs_in_hand"].toArray().contains(job.id));
        }
        QCOMPARE(firedSchedules(harness), QStringList{"refresh-cache"});
        for (const char* kind : {"stale-workers", "stuck-jobs", "unclaimed-jobs"})
            QVERIFY2(kindsOf(harness.look().findings).contains(kind), kind);
    }

    void graphileWorkerHasOnlyTheAgeOfItsClaims()
    {
        load("graphile-worker");
        GuardHarness harness({.address = m_database->address()}, m_captured);
        checkJobs(harness, "running", "gone");
        QVERIFY(harness.look().workers.isEmpty());
        QS_CONTAINS(harness.jobs({.ids = {"25"}}).value(0).reason, "nothing tells whether its worker lives");
        QS_CONTAINS(harness.jobs({.ids = {"27"}}).value(0).reason, "Held back");
        QCOMPARE(GuardHarness({.address = m_database->address()}, m_captured + 4h).stateOf("25"), "stuck");
    }

    void graphileWorkerIsNotEmptyToALoginThatRowSecurityBlinds()
    {
        load("graphile-worker");
        const db::Address login = m_database->login("SELECT", {"ALL TABLES IN SCHEMA graphile_worker"});
        m_database->runScript(("GRANT USAGE ON SCHEMA graphile_worker TO " + login.user + ';').toUtf8());
        QCOMPARE(runClient(login, "SELECT count(*) FROM graphile_worker._private_jobs;"), "0");
        GuardHarness harness({.address = login}, m_captured);
        QCOMPARE(harness.jobs().size(), 13);
        QS_CONTAINS(
            harness.source().as<JobLister>().jobDetail("25", harness.look().context()).value_or(JobDetail()).status,
            "row-level security");
    }

    void minionWaitsOutItsOwnLongThreshold()
    {
        load("minion-pg");
        GuardHarness harness({.address = m_database->address()}, m_captured);
        checkJobs(harness, "running", "done");
        QCOMPARE(verdictsByTruth(harness), (QStringList{"alive: alive", "killed: alive"}));
        QS_CONTAINS(harness.jobs({.ids = {"27"}}).value(0).reason, "parent");

        SourceConfig config{.address = m_database->address()};
        config.settings.assign("stale-threshold=6m");
        GuardHarness stricter(config, m_captured);
        QCOMPARE(verdictsByTruth(stricter), (QStringList{"alive: alive", "killed: stale"}));
        const QString said = stricter.plan(Intent::onAll(Action::Evict)).items->preview().value(0).consequence.text();
        QS_CONTAINS(said, "#25: fails");
        QS_CONTAINS(said, "#26: reruns");
    }

private:
    void load(const QString& name)
    {
        const QString folder = qEnvironmentVariable("QUEUESCOPE_CAPTURES") + '/' + name;
        m_truth = QJsonDocument::fromJson(readFile(folder + "/truth.json")).object();
        m_captured = parseInstant(m_truth["captured_at"].toString());
        m_database.emplace(db::Engine::Postgres).runScript(readFile(folder + "/dump.sql"));
    }

    static QString text(const QJsonValue& id) { return id.toVariant().toString(); }

    QStringList verdictsByTruth(GuardHarness& harness) const
    {
        QStringList pairs;
        for (const QJsonValue worker : m_truth["workers"].toArray())
            pairs << worker["truth"].toString() + ": " + harness.verdictOf(text(worker["id"]));
        return pairs;
    }

    static QStringList firedSchedules(GuardHarness& harness)
    {
        QStringList names;
        for (const Schedule& each : harness.look().observation.summary.schedules) {
            if (each.lastRun)
                names << each.name;
        }
        return names;
    }

    void checkJobs(GuardHarness& harness, const QString& orphaned, const QString& finished) const
    {
        const QMap<QString, QString> states{{"finished", finished},
                                            {"finished_cron_runs", finished},
                                            {"failed_for_good", "failed"},
                                            {"failed_retry_pending", "retrying"},
                                            {"running", "running"},
                                            {"orphaned", orphaned},
                                            {"future", "scheduled"},
                                            {"internal", "gone"},
                                            {"blocked_behind_orphan", "pending"},
                                            {"due_but_no_worker_serves_it", "pending"},
                                            {"orphaned_then_released_by_job_heartbeat", "pending"}};
        const QJsonObject groups = m_truth["jobs"].toObject();
        qsizetype shown = 0;
        for (const QString& group : groups.keys()) {
            for (const QJsonValue id : groups[group]["ids"].toArray()) {
                QCOMPARE(group + ' ' + harness.stateOf(text(id)), group + ' ' + states[group]);
                shown += states[group] == "gone" ? 0 : 1;
            }
        }
        QCOMPARE(harness.jobs().size(), shown);
    }

    std::optional<Database> m_database;
    QJsonObject m_truth;
    Instant m_captured;
};

QS_SUITE(ProfileCapturesTest)
#include "profile_captures_test.moc"
