#include "tests/support/command_line.h"
#include "tests/support/engine_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;
using Run = EngineFixture::Run;
using State = EngineFixture::State;
using Type = EngineFixture::Type;

Q_DECLARE_METATYPE(EngineFixture::System)

/// What every workflow engine's source must do, on each SQL engine.
class WorkflowEnginesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<EngineFixture::System>("system");
        QTest::addColumn<Engine>("engine");
        for (const Engine engine : enginesToTest()) {
            QTest::addRow("cadence-%s", nameOf(engine)) << EngineFixture::System::Cadence << engine;
            QTest::addRow("temporal-%s", nameOf(engine)) << EngineFixture::System::Temporal << engine;
        }
    }

    void init()
    {
        QFETCH_GLOBAL(const EngineFixture::System, system);
        QFETCH_GLOBAL(const Engine, engine);
        m_fixture = std::make_unique<EngineFixture>(system, engine);
        m_harness = std::make_unique<GuardHarness>(m_fixture->config());
    }

    void cleanup()
    {
        m_harness.reset();
        m_fixture.reset();
    }

    void onlyWhatIsSurelyOrphanedIsDeletedAndUndoRestoresIt()
    {
        m_fixture->addDomain("replicated", 2);
        const Run closed = saved({"größe"}, State::Completed);
        const Run successor = saved({"größe"}, State::Created);
        const Run gone{"deleted", 2};
        const QMap<QString, QString> expected{
            {m_fixture->addTimer(closed, Type::Timeout, 100h), "orphan"},
            {m_fixture->addTimer(gone, Type::UserTimer, 25h), "orphan"},
            {m_fixture->addTimer(closed, Type::UserTimer, 23h), "orphan"},
            {m_fixture->addTimer(successor, Type::Timeout, 100h), "pending"},
            {m_fixture->addTimer(successor, Type::UserTimer, -1h), "overdue"},
            {m_fixture->addTimer(closed, Type::Retention, 100h), "protected"},
            {m_fixture->addTimer(gone, Type::Retention, 100h), "protected"},
            {m_fixture->addTimer(gone, Type::Unknown, 100h), "protected"},
            {m_fixture->addTimer(gone, Type::Timeout, 100h, "\x0b\xff garbage"), "protected"},
            {m_fixture->addTimer(gone, Type::Timeout, 100h, ""), "protected"},
            {m_fixture->addTimer({"no-run-id", 1, "shop", {}}, Type::Timeout, 100h, thrift::number(16, 3, 2)),
             "protected"},
            {m_fixture->addTimer(saved({"zombie"}, State::Zombie), Type::Timeout, 100h), "protected"},
            {m_fixture->addTimer(saved({"abroad", 3, "replicated"}, State::Completed), Type::Timeout, 100h),
             "protected"},
            {m_fixture->addTimer({"stranger", 3, "in-another-database"}, Type::Timeout, 100h), "protected"},
        };
        QCOMPARE(verdicts(), expected);
        const QStringList found = kindsOf(m_harness->look().findings);
        for (const char* kind : {"orphan-timers", "protected-orphans", "unreadable-timers", "timer-queue-lags"})
            QVERIFY2(found.contains(kind), kind);
        QCOMPARE(m_harness->look().observation.summary.timers.removableOrphans.value, 2);

        const QString before = m_fixture->dump();
        const Receipt receipt = m_harness->act(Intent::onAll(Action::DeleteOrphans));
        QCOMPARE(receipt.applied, 2);
        QCOMPARE(verdicts().values().count("orphan"), 1);
        QCOMPARE(verdicts().size(), expected.size() - 2);
        QCOMPARE(m_harness->undo(receipt).applied, 2);
        QCOMPARE(m_fixture->dump(), before);
    }

    void anOwnerThatReopensAfterThePlanKeepsItsTimer()
    {
        const Run revived = saved({"revived"}, State::Completed);
        m_fixture->addTimer({"a"}, Type::Timeout, 99h);
        const QString kept = m_fixture->addTimer(revived, Type::Timeout, 100h);
        m_fixture->addTimer({"z"}, Type::Timeout, 101h);
        const Plan plan = m_harness->plan(Intent::onAll(Action::DeleteOrphans));
        m_fixture->saveRun(revived, State::Running);
        QCOMPARE(m_harness->apply(plan).outcome().text(), "2 applied, 1 skipped");
        QCOMPARE(verdicts().keys(), QStringList{kept});
    }

    void withSeveralClustersTheTimerQueueMayLag()
    {
        m_fixture->addTimer(saved({"late"}, State::Running), Type::Timeout, -20min);
        QVERIFY(kindsOf(GuardHarness(m_fixture->config()).look().findings).contains("timer-queue-lags"));
        m_fixture->addDomain("replicated", 2);
        QCOMPARE(GuardHarness(m_fixture->config()).look().health(), Severity::Fine);
        m_fixture->addTimer(saved({"later"}, State::Running), Type::Timeout, -40min);
        QCOMPARE(GuardHarness(m_fixture->config()).look().health(), Severity::Critical);
    }

    void aLookupThatFailsIsNeverGone()
    {
        m_fixture->addTimer({"gone"}, Type::Timeout, 100h);
        const Plan plan = m_harness->plan(Intent::onAll(Action::DeleteOrphans));
        const QString before = m_fixture->dump();
        m_fixture->database().runScript("ALTER TABLE executions RENAME TO elsewhere;");
        QCOMPARE(m_harness->apply(plan).status, ReceiptStatus::Failed);
        QCOMPARE(m_fixture->dump(), before);
    }

    void rowSecurityDoesNotMakeRunsLookGone()
    {
        if (m_fixture->database().engine() != Engine::Postgres)
            return;
        m_fixture->addTimer(saved({"living"}, State::Running), Type::Timeout, 100h);
        SourceConfig config = m_fixture->config();
        config.address = m_fixture->database().login("SELECT", {"ALL TABLES IN SCHEMA public"});
        QCOMPARE(GuardHarness(config).look().observation.summary.timers.pending.value, 1);
        m_fixture->database().runScript("ALTER TABLE executions ENABLE ROW LEVEL SECURITY;");
        QS_FAILS_WITH(ErrorKind::NoPrivilege, GuardHarness(config).look());
    }

    void pagesAndScopesReachEachTimerOnce()
    {
        m_fixture->addDomain("other", 1);
        QStringList all;
        for (int index = 0; index < 12; ++index)
            all << m_fixture->addTimer({index % 2 == 0 ? "even" : "odd", 1 + (index / 4), index < 6 ? "shop" : "other"},
                                       Type::Timeout, 100h);
        QCOMPARE(verdicts(5).keys(), all);
        const auto planned = [&](const TimerScope& scope) {
            return idsOf(
                m_harness->plan({.action = Action::DeleteOrphans, .selection = Selection::matching({.timers = scope})})
                    .items->preview());
        };
        QCOMPARE(planned({.shard = 2}), all.mid(4, 4));
        QCOMPARE(planned({.domain = "other"}), all.mid(6));
        QCOMPARE(planned({.domain = "shop", .workflow = "odd"}), (QStringList{all[1], all[3], all[5]}));
        QS_FAILS_WITH(ErrorKind::NotFound, planned({.domain = "misspelt"}));
        QCOMPARE(m_harness->act({.action = Action::DeleteOrphans, .selection = Selection::all(), .max = 5}).applied, 5);
        QCOMPARE(m_harness->act(Intent::onAll(Action::DeleteOrphans)).applied, 7);
    }

    void theCronWithOrphansAndTheRunWithoutItsTimerAreNamed()
    {
        for (int past = 0; past < 4; ++past)
            m_fixture->addTimer(saved({"nightly", 2}, State::Completed), Type::Timeout, 100h);
        // The real servers leave these behind every run for a minute or two.
        for (int fired = 0; fired < 3; ++fired)
            m_fixture->addTimer({"nightly", 2}, Type::Timeout, -20s);
        m_fixture->saveRun({"nightly", 2}, State::Created, "0 3 * * *");
        const Run sound = saved({"sound"}, State::Running);
        m_fixture->addTimer(sound, Type::UserTimer, 1h);
        for (int index = 0; index < 120; ++index)
            m_fixture->addPendingUserTimer(sound, QString::number(index), index == 0);
        m_fixture->addPendingUserTimer(saved({"closed"}, State::Completed), "t", true);
        m_fixture->addPendingUserTimer(saved({"beyond-its-timeout"}, State::Running), "t", false);
        m_fixture->addPendingUserTimer(saved({"it's lost"}, State::Running), "t", true);

        QMultiMap<QString, QString> found;
        for (const Finding& finding : m_harness->look().findings)
            found.insert(finding.kind, finding.title.text() + ' ' + finding.evidence.text());
        QS_CONTAINS(found.value("cron-breeds-orphans"),
                    "shop / nightly keeps leaving orphans On the schedule \"0 3 * * *\" it has left 4 in shard 2");
        QCOMPARE(found.count("missing-timer"), 1);
        QS_CONTAINS(found.value("missing-timer"), "refresh-tasks");
        QS_CONTAINS(found.value("missing-timer"), "'it'\\''s lost'");
        QS_CONTAINS(found.value("timer-heavy-runs"), "shop / sound (120)");
    }

    void workersAreTheIdentitiesBehindOpenRunsActivities()
    {
        m_fixture->addActivity(saved({"a"}, State::Running), "heard", 5s);
        m_fixture->addActivity(saved({"b"}, State::Running), "silent", 10min);
        m_fixture->addActivity(saved({"c"}, State::Completed), "of-a-closed-run", 10min);
        QCOMPARE(m_harness->look().workers.size(), 2);
        QCOMPARE(m_harness->verdictOf("activities/heard"), "alive");
        QCOMPARE(m_harness->verdictOf("activities/silent"), "suspect");
        QS_FAILS_WITH(ErrorKind::Unsupported, m_harness->plan(Intent::onAll(Action::Evict)));
        QS_CONTAINS(finding("silent-workers").evidence, "silent");
    }

    void activitiesThatNobodyTakesOrThatNeverSucceedAreFound()
    {
        m_fixture->addWaitingActivity(saved({"closed"}, State::Completed), 1h);
        m_fixture->addWaitingActivity(saved({"new"}, State::Running), 1min, 29);
        QVERIFY(freshLook().findings.isEmpty());
        m_fixture->addWaitingActivity(saved({"old", 2}, State::Running), 20min);
        m_fixture->addWaitingActivity(saved({"backing-off"}, State::Running), -1min, 30);
        QCOMPARE(freshLook().workerCounts(), "none");
        QS_CONTAINS(finding("activities-late").title, "Nobody takes 2 activities");
        QS_CONTAINS(finding("activities-late").evidence, "workflow old");
        QS_CONTAINS(finding("endless-retries").evidence, "30 attempts so far, in the workflow backing-off");
    }

    void aWorkerKilledInItsActivitiesIsOneRowAndNotAlive()
    {
        // Cadence stores no identity for an activity without a retry policy.
        m_fixture->addActivity(saved({"a"}, State::Running), "killed", 14min, 1h);
        m_fixture->addActivity(saved({"b", 2}, State::Running), "", 14min, 1h);
        m_fixture->addActivity(saved({"c", 3}, State::Running), "killed", 15min, 0s);
        const Assessment seen = freshLook();
        QCOMPARE(seen.workerCounts(), "1 busy");
        QCOMPARE((seen.now() - seen.workers.first().lastHeard.value() + 5s) / 1min, 14);
        QS_CONTAINS(finding("silent-workers").evidence, "killed");
    }

    void livingWorkersDoNotHideASilentOneThatHasNoName()
    {
        m_fixture->addActivity(saved({"a"}, State::Running), "living", 5s, 1h);
        m_fixture->addActivity(saved({"b"}, State::Running), "", 5s, 1h);
        QCOMPARE(freshLook().workerCounts(), "1 alive");
        QVERIFY(freshLook().findings.isEmpty());
        m_fixture->addActivity(saved({"c"}, State::Running), "", 14min, 0s);
        QCOMPARE(freshLook().workerCounts(), "1 busy, 1 alive");
    }

    void theTaskListsOfOneProcessAreOneRow()
    {
        m_fixture->addActivity(saved({"a"}, State::Running), "7@web-1@mail@a1", 5s, 1h, "mail");
        m_fixture->addActivity(saved({"b"}, State::Running), "7@web-1@orders@b2", 5s, 1h, "orders");
        QCOMPARE(freshLook().workerCounts(), "1 alive");
        // Its container's life before a restart.
        m_fixture->addActivity(saved({"c"}, State::Running), "7@web-1@orders@c3", 14min, 1h, "orders");
        QCOMPARE(freshLook().workerCounts(), "1 busy, 1 alive");
    }

    void aHeartbeatInTheFutureIsNoSignOfLife()
    {
        m_fixture->addActivity(saved({"a"}, State::Running), "in-another-zone", -2h);
        QCOMPARE(freshLook().workerCounts(), "1 unknown");
        QVERIFY(!freshLook().findings.isEmpty());
    }

    void aRestartedServerIsCountedOnce()
    {
        QFETCH_GLOBAL(const EngineFixture::System, system);
        if (system != EngineFixture::System::Temporal)
            return;
        m_fixture->addServer(7234, 1h);
        m_fixture->addServer(7234, 1s);
        m_fixture->addServer(7235, 1h);
        QCOMPARE(freshLook().workerCounts(), "1 stale, 1 alive");
        QS_CONTAINS(finding("silent-workers").evidence, "7235");
    }

    void timersComeSoonestFirstAcrossShardsAndPages()
    {
        QMap<std::tuple<int, int, QString>, QString> soonestFirst;
        for (int index = 0; index < 60; ++index) {
            // Many are due at once, and fractions of every length upset the order of their text.
            const int due = QList{0, 500, 550, 555, 1000, 1500, 90'000}.at((index * 5) % 7);
            const int shard = index < 30 ? 3 : 1 + (index % 3);
            const QString id =
                m_fixture->addTimer({"gone", shard}, Type::Timeout, 100h + std::chrono::milliseconds(due));
            soonestFirst.insert({due, shard, id}, id);
        }
        ReadContext context = m_harness->look().context();
        // After a pause a page has only its cursor to go by.
        for (const auto& [size, pause] : QList<std::pair<int, Duration>>{{1, 0s}, {7, 0s}, {7, 1min}, {200, 0s}}) {
            QStringList listed;
            TimerQuery query{.page = {.limit = size}};
            do {
                context.now += pause;
                const Page<Timer> page = m_harness->source().timers(query, context);
                for (const Timer& timer : page.items)
                    listed << timer.id;
                query.page.after = page.next;
            } while (!query.page.after.isEmpty());
            QCOMPARE(listed, soonestFirst.values());
        }
    }

    void onlyOrphansThatCanBeDeletedAreAdvisedToBe()
    {
        m_fixture->addTimer({"gone"}, Type::Timeout, 2h);
        QCOMPARE(finding("orphan-timers").advice.text.text(), "Leave them: they go when they are due.");
        QCOMPARE(finding("orphan-timers").guardedCommand, "");
        m_fixture->addTimer({"gone"}, Type::Timeout, 100h);
        QCOMPARE(finding("orphan-timers").advice.text.text(), "Delete the 1 orphan that is due beyond min-ttl.");
        QCOMPARE(m_harness->plan(std::get<Intent>(finding("orphan-timers").remedy)).items->preview().size(), 1);
    }

    void whatIsNotNamedOrNotStoredIsSaidToBe()
    {
        for (int run = 0; run < 12; ++run)
            m_fixture->addPendingUserTimer(saved({QString::number(run), 1 + (run % 3)}, State::Running), "t", true);
        const QString unchecked = textsOf(freshLook().unchecked).join(' ');
        QS_CONTAINS(unchecked, "2 more runs wait for a timer that has no row");
        QS_CONTAINS(unchecked, "Whether workers that hold no activity are alive");
        ReadContext stopped = m_harness->look().context();
        stopped.scan = ReadContext::Scan::Stopped;
        QS_CONTAINS(textsOf(GuardHarness(m_fixture->config()).source().summarize(stopped).gaps).join(' '),
                    "The shards that the scan has not reached yet");
    }

    void aChainsTimeoutLivesAsLongAsAnyOfItsRuns()
    {
        QFETCH_GLOBAL(const EngineFixture::System, system);
        if (system != EngineFixture::System::Temporal)
            return;
        const Run deletedFirst{"goes-on"};
        m_fixture->saveRun({"goes-on"}, State::Running, {}, deletedFirst.id);
        m_fixture->saveRun({"id-reused"}, State::Running);
        const QMap<QString, QString> expected{{m_fixture->addChainTimer(deletedFirst), "pending"},
                                              {m_fixture->addChainTimer({"id-reused"}), "orphan"},
                                              {m_fixture->addChainTimer(saved({"ended"}, State::Completed)), "orphan"},
                                              {m_fixture->addChainTimer({"vanished"}), "orphan"}};
        QCOMPARE(verdicts(), expected);
    }

    void aSnapshotKeepsTheTimerScan()
    {
        m_fixture->addTimer({"gone"}, Type::Timeout, 100h);
        const QTemporaryDir folder;
        const QString file = folder.filePath("engine.qscope");
        mustRun("queuescopectl", {"snapshot", m_fixture->database().url(), "-o", file});
        QCOMPARE(QJsonDocument::fromJson(ctl({"status", file, "--json"}).out.toUtf8())["timers"]["orphan"].toInt(), 1);
        QCOMPARE(ctlJson({"timers", file, "--workflow", "gone"})[0]["domain"].toString(), "shop");
    }

    void aScanOverTwoConnectionsFindsWhatOneDoes()
    {
        for (int shard = 1; shard <= 2; ++shard) {
            const Run closed{"closed", shard};
            const Run open{"open", shard};
            m_fixture->saveRun(closed, State::Completed);
            m_fixture->saveRun(open, State::Running);
            m_fixture->addActivity(open, "worker", std::chrono::seconds(shard));
            for (int timer = 0; timer < shard; ++timer) {
                m_fixture->addTimer(closed, Type::Timeout, 48h);
                m_fixture->addTimer(closed, Type::Retention, 48h);
                m_fixture->addTimer(open, Type::Timeout, 48h);
            }
        }
        const QStringList status{"status",  m_fixture->database().url(), "--set", "time-zone=UTC", "--json",
                                 "--as-of", formatInstant(Clock().now())};
        const auto onOne = statusWithoutCommands(ctl(status));
        const auto onTwo = statusWithoutCommands(ctl(status + QStringList{"--set", "query-budget=100"}));
        QCOMPARE(onTwo["timers"]["orphan"], 3);
        for (const char* part : {"timers", "workers", "findings"})
            QCOMPARE(onTwo[part], onOne[part]);
    }

private:
    Assessment freshLook()
    {
        GuardHarness harness(m_fixture->config());
        // One look scans only for a moment.
        Assessment seen = harness.look();
        while (!seen.observation.summary.timerScan.value().complete)
            seen = harness.look();
        return seen;
    }

    Finding finding(const QString& kind)
    {
        QList<Finding> found = freshLook().findings;
        found.removeIf([&](const Finding& each) { return each.kind != kind; });
        return found.value(0);
    }

    Run saved(const Run& run, State state)
    {
        m_fixture->saveRun(run, state);
        return run;
    }

    QMap<QString, QString> verdicts(int pageSize = 200)
    {
        QMap<QString, QString> all;
        const ReadContext context = m_harness->look().context();
        TimerQuery query{.page = {.limit = pageSize}};
        do {
            const Page<Timer> page = m_harness->source().timers(query, context);
            for (const Timer& timer : page.items)
                all[timer.id] += idOf(timer.state);
            query.page.after = page.next;
        } while (!query.page.after.isEmpty());
        return all;
    }

    std::unique_ptr<EngineFixture> m_fixture;
    std::unique_ptr<GuardHarness> m_harness;
};

QS_SUITE(WorkflowEnginesTest)
#include "workflow_engines_test.moc"
