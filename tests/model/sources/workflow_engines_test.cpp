#include "tests/support/command_line.h"
#include "tests/support/engine_stage.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;
using Run = EngineStage::Run;
using State = EngineStage::State;
using Type = EngineStage::Type;

Q_DECLARE_METATYPE(EngineStage::System)

/// What every workflow engine's source must do, on each SQL engine.
class WorkflowEnginesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<EngineStage::System>("system");
        QTest::addColumn<Engine>("engine");
        for (const Engine engine : enginesToTest()) {
            QTest::addRow("cadence-%s", nameOf(engine)) << EngineStage::System::Cadence << engine;
            QTest::addRow("temporal-%s", nameOf(engine)) << EngineStage::System::Temporal << engine;
        }
    }

    void init()
    {
        QFETCH_GLOBAL(const EngineStage::System, system);
        QFETCH_GLOBAL(const Engine, engine);
        m_stage = std::make_unique<EngineStage>(system, engine);
        m_rig = std::make_unique<Rig>(m_stage->config());
    }

    void cleanup()
    {
        m_rig.reset();
        m_stage.reset();
    }

    void onlyWhatIsSurelyOrphanedIsDeletedAndUndoRestoresIt()
    {
        m_stage->addDomain("replicated", 2);
        const Run closed = saved({"größe"}, State::Completed);
        const Run successor = saved({"größe"}, State::Created);
        const Run gone{"deleted", 2};
        const QMap<QString, QString> expected{
            {m_stage->addTimer(closed, Type::Timeout, 100h), "orphan"},
            {m_stage->addTimer(gone, Type::UserTimer, 25h), "orphan"},
            {m_stage->addTimer(closed, Type::UserTimer, 23h), "orphan"},
            {m_stage->addTimer(successor, Type::Timeout, 100h), "pending"},
            {m_stage->addTimer(successor, Type::UserTimer, -1h), "overdue"},
            {m_stage->addTimer(closed, Type::Retention, 100h), "protected"},
            {m_stage->addTimer(gone, Type::Retention, 100h), "protected"},
            {m_stage->addTimer(gone, Type::Unknown, 100h), "protected"},
            {m_stage->addTimer(gone, Type::Timeout, 100h, "\x0b\xff garbage"), "protected"},
            {m_stage->addTimer(gone, Type::Timeout, 100h, ""), "protected"},
            {m_stage->addTimer({"no-run-id", 1, "shop", {}}, Type::Timeout, 100h, thrift::number(16, 3, 2)),
             "protected"},
            {m_stage->addTimer(saved({"zombie"}, State::Zombie), Type::Timeout, 100h), "protected"},
            {m_stage->addTimer(saved({"abroad", 3, "replicated"}, State::Completed), Type::Timeout, 100h), "protected"},
            {m_stage->addTimer({"stranger", 3, "in-another-database"}, Type::Timeout, 100h), "protected"},
        };
        QCOMPARE(verdicts(), expected);
        const QStringList found = kindsOf(m_rig->look().findings);
        for (const char* kind : {"orphan-timers", "protected-orphans", "unreadable-timers", "timer-queue-lags"})
            QVERIFY2(found.contains(kind), kind);
        QCOMPARE(m_rig->look().observation.jobs.removableOrphans.value, 2);

        const QString before = m_stage->dump();
        const Receipt receipt = m_rig->act({.action = Action::DeleteOrphans});
        QCOMPARE(receipt.applied, 2);
        QCOMPARE(verdicts().values().count("orphan"), 1);
        QCOMPARE(verdicts().size(), expected.size() - 2);
        QCOMPARE(m_rig->undo(receipt).applied, 2);
        QCOMPARE(m_stage->dump(), before);
    }

    void anOwnerThatReopensAfterThePlanKeepsItsTimer()
    {
        const Run revived = saved({"revived"}, State::Completed);
        m_stage->addTimer({"a"}, Type::Timeout, 99h);
        const QString kept = m_stage->addTimer(revived, Type::Timeout, 100h);
        m_stage->addTimer({"z"}, Type::Timeout, 101h);
        const Plan plan = m_rig->plan({.action = Action::DeleteOrphans});
        m_stage->saveRun(revived, State::Running);
        QCOMPARE(m_rig->apply(plan).outcome(), "2 applied, 1 skipped");
        QCOMPARE(verdicts().keys(), QStringList{kept});
    }

    void withSeveralClustersTheTimerQueueMayLag()
    {
        m_stage->addTimer(saved({"late"}, State::Running), Type::Timeout, -20min);
        QVERIFY(kindsOf(Rig(m_stage->config()).look().findings).contains("timer-queue-lags"));
        m_stage->addDomain("replicated", 2);
        QCOMPARE(Rig(m_stage->config()).look().health(), Severity::Fine);
        m_stage->addTimer(saved({"later"}, State::Running), Type::Timeout, -40min);
        QCOMPARE(Rig(m_stage->config()).look().health(), Severity::Critical);
    }

    void aLookupThatFailsIsNeverGone()
    {
        m_stage->addTimer({"gone"}, Type::Timeout, 100h);
        const Plan plan = m_rig->plan({.action = Action::DeleteOrphans});
        const QString before = m_stage->dump();
        m_stage->database().runScript("ALTER TABLE executions RENAME TO elsewhere;");
        QCOMPARE(m_rig->apply(plan).status, ReceiptStatus::Failed);
        QCOMPARE(m_stage->dump(), before);
    }

    void rowSecurityDoesNotMakeRunsLookGone()
    {
        if (m_stage->database().engine() != Engine::Postgres)
            return;
        m_stage->addTimer(saved({"living"}, State::Running), Type::Timeout, 100h);
        SourceConfig config = m_stage->config();
        config.address = m_stage->database().login("SELECT", {"ALL TABLES IN SCHEMA public"});
        QCOMPARE(Rig(config).look().observation.jobs.pendingTimers.value, 1);
        m_stage->database().runScript("ALTER TABLE executions ENABLE ROW LEVEL SECURITY;");
        QS_FAILS_WITH(ErrorKind::NoPrivilege, Rig(config).look());
    }

    void pagesAndScopesReachEachTimerOnce()
    {
        m_stage->addDomain("other", 1);
        QStringList all;
        for (int index = 0; index < 12; ++index)
            all << m_stage->addTimer({index % 2 == 0 ? "even" : "odd", 1 + (index / 4), index < 6 ? "shop" : "other"},
                                     Type::Timeout, 100h);
        QCOMPARE(verdicts(5).keys(), all);
        const auto planned = [&](const TimerScope& scope) {
            return idsOf(m_rig->plan({.action = Action::DeleteOrphans, .scope = scope}).items->preview());
        };
        QCOMPARE(planned({.shard = 2}), all.mid(4, 4));
        QCOMPARE(planned({.domain = "other"}), all.mid(6));
        QCOMPARE(planned({.domain = "shop", .workflow = "odd"}), (QStringList{all[1], all[3], all[5]}));
        QS_FAILS_WITH(ErrorKind::NotFound, planned({.domain = "misspelt"}));
        QCOMPARE(m_rig->act({.action = Action::DeleteOrphans, .max = 5}).applied, 5);
        QCOMPARE(m_rig->act({.action = Action::DeleteOrphans}).applied, 7);
    }

    void theBreederAndTheRunWithoutItsTimerAreNamed()
    {
        for (int past = 0; past < 4; ++past)
            m_stage->addTimer(saved({"nightly", 2}, State::Completed), Type::Timeout, 100h);
        // The real servers leave these behind every run for a minute or two.
        for (int fired = 0; fired < 3; ++fired)
            m_stage->addTimer({"nightly", 2}, Type::Timeout, -20s);
        m_stage->saveRun({"nightly", 2}, State::Created, "0 3 * * *");
        const Run sound = saved({"sound"}, State::Running);
        m_stage->addTimer(sound, Type::UserTimer, 1h);
        for (int index = 0; index < 120; ++index)
            m_stage->addPendingUserTimer(sound, QString::number(index), index == 0);
        m_stage->addPendingUserTimer(saved({"closed"}, State::Completed), "t", true);
        m_stage->addPendingUserTimer(saved({"beyond-its-timeout"}, State::Running), "t", false);
        m_stage->addPendingUserTimer(saved({"it's lost"}, State::Running), "t", true);

        QMultiMap<QString, QString> found;
        for (const Finding& finding : m_rig->look().findings)
            found.insert(finding.kind, finding.title + ' ' + finding.evidence);
        QS_CONTAINS(found.value("cron-breeds-orphans"),
                    "shop / nightly breeds orphans On the schedule \"0 3 * * *\" it has left 4 in shard 2");
        QCOMPARE(found.count("missing-timer"), 1);
        QS_CONTAINS(found.value("missing-timer"), "refresh-tasks");
        QS_CONTAINS(found.value("missing-timer"), "'it'\\''s lost'");
        QS_CONTAINS(found.value("timer-heavy-runs"), "shop / sound (120)");
    }

    void workersAreTheIdentitiesBehindOpenRunsActivities()
    {
        m_stage->addActivity(saved({"a"}, State::Running), "heard", 5s);
        m_stage->addActivity(saved({"b"}, State::Running), "silent", 10min);
        m_stage->addActivity(saved({"c"}, State::Completed), "of-a-closed-run", 10min);
        QCOMPARE(m_rig->look().workers.size(), 2);
        QCOMPARE(m_rig->verdictOf("activities/heard"), "alive");
        QCOMPARE(m_rig->verdictOf("activities/silent"), "suspect");
        QS_FAILS_WITH(ErrorKind::Unsupported, m_rig->plan({.action = Action::Evict}));

        // As the real Cadence writes an activity without a retry policy.
        QFETCH_GLOBAL(const EngineStage::System, system);
        m_stage->addActivity(saved({"d"}, State::Running), "", 5s);
        if (system == EngineStage::System::Cadence)
            QCOMPARE(m_rig->verdictOf("activities/(unnamed, on task list orders)"), "alive");
    }

    void aChainsTimeoutLivesAsLongAsAnyOfItsRuns()
    {
        QFETCH_GLOBAL(const EngineStage::System, system);
        if (system != EngineStage::System::Temporal)
            return;
        const Run deletedFirst{"goes-on"};
        m_stage->saveRun({"goes-on"}, State::Running, {}, deletedFirst.id);
        m_stage->saveRun({"id-reused"}, State::Running);
        const QMap<QString, QString> expected{{m_stage->addChainTimer(deletedFirst), "pending"},
                                              {m_stage->addChainTimer({"id-reused"}), "orphan"},
                                              {m_stage->addChainTimer(saved({"ended"}, State::Completed)), "orphan"},
                                              {m_stage->addChainTimer({"vanished"}), "orphan"}};
        QCOMPARE(verdicts(), expected);
    }

    void aSnapshotKeepsTheSurvey()
    {
        m_stage->addTimer({"gone"}, Type::Timeout, 100h);
        const QTemporaryDir folder;
        const QString file = folder.filePath("engine.qscope");
        mustRun("queuescopectl", {"snapshot", m_stage->database().url(), "-o", file});
        QCOMPARE(QJsonDocument::fromJson(ctl({"status", file, "--json"}).out.toUtf8())["timers"]["orphan"].toInt(), 1);
        QCOMPARE(ctlJson({"timers", file, "--workflow", "gone"})[0]["domain"].toString(), "shop");
    }

    void aScanOverTwoConnectionsFindsWhatOneDoes()
    {
        for (int shard = 1; shard <= 2; ++shard) {
            const Run closed{"closed", shard};
            const Run open{"open", shard};
            m_stage->saveRun(closed, State::Completed);
            m_stage->saveRun(open, State::Running);
            m_stage->addActivity(open, "worker", std::chrono::seconds(shard));
            for (int timer = 0; timer < shard; ++timer) {
                m_stage->addTimer(closed, Type::Timeout, 48h);
                m_stage->addTimer(closed, Type::Retention, 48h);
                m_stage->addTimer(open, Type::Timeout, 48h);
            }
        }
        const QStringList status{"status",  m_stage->database().url(),   "--set", "time-zone=UTC", "--json",
                                 "--as-of", formatInstant(Clock().now())};
        const auto onOne = QJsonDocument::fromJson(ctl(status).out.toUtf8());
        const auto onTwo = QJsonDocument::fromJson(ctl(status + QStringList{"--set", "query-budget=100"}).out.toUtf8());
        QCOMPARE(onTwo["timers"]["orphan"], 3);
        for (const char* part : {"timers", "workers", "findings"})
            QCOMPARE(onTwo[part], onOne[part]);
    }

private:
    Run saved(const Run& run, State state)
    {
        m_stage->saveRun(run, state);
        return run;
    }

    QMap<QString, QString> verdicts(int pageSize = 200)
    {
        QMap<QString, QString> all;
        const ReadContext context = m_rig->look().context();
        TimerQuery query{.page = {.limit = pageSize}};
        do {
            const Page<Timer> page = m_rig->source().timers(query, context);
            for (const Timer& timer : page.items)
                all[timer.id] += idOf(timer.state);
            query.page.after = page.next;
        } while (!query.page.after.isEmpty());
        return all;
    }

    std::unique_ptr<EngineStage> m_stage;
    std::unique_ptr<Rig> m_rig;
};

QS_SUITE(WorkflowEnginesTest)
#include "workflow_engines_test.moc"
