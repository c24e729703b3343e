#include "model/sources/judged_listings.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/runtime_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

using FixtureMaker = std::function<std::unique_ptr<QueueFixture>()>;
Q_DECLARE_METATYPE(FixtureMaker)

/// What every source must do, on each of its engines. A new source adds its rows to `initTestCase_data`.
class ContractTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<FixtureMaker>("makeFixture");
        for (const Engine engine : enginesToTest()) {
            for (const int version : {6, 7, 8}) {
                QTest::addRow("cakephp-queue-%d-%s", version, nameOf(engine))
                    << FixtureMaker([=] { return std::make_unique<CakephpFixture>(engine, CakephpSetup{version}); });
            }
            if (engine != Engine::Mysql)
                QTest::addRow("runtime-%s", nameOf(engine))
                    << FixtureMaker([=] { return std::make_unique<RuntimeFixture>(engine); });
        }
        for (const auto& each : ProfileFixture::all())
            QTest::addRow("%s-%s", qPrintable(each.first), nameOf(each.second))
                << FixtureMaker([=] { return std::make_unique<ProfileFixture>(each.first, each.second); });
    }

    void init()
    {
        QFETCH_GLOBAL(const FixtureMaker, makeFixture);
        m_fixture = makeFixture();
        m_harness = std::make_unique<GuardHarness>(*m_fixture);
    }

    void cleanup()
    {
        m_harness.reset();
        m_fixture.reset();
    }

    void anEmptySourceIsFine()
    {
        const Assessment& assessment = m_harness->look();
        QVERIFY(!assessment.traits().about.system.isEmpty());
        QCOMPARE(kindsOf(assessment.findings), QStringList());
        QVERIFY(m_harness->jobs().isEmpty());
        QVERIFY(refuses(Action::Evict) || m_harness->plan(Intent::onAll(Action::Evict)).size() == 0);
    }

    void aSilentWorkerIsStaleAndNoneIsInvented()
    {
        m_fixture->addWorker("dead", 5min);
        m_fixture->addWorker("living", 1s);
        m_fixture->addJob({.state = JobState::Running, .worker = "living"});
        if (!m_harness->source().traits().workers.storesHeartbeats) {
            QVERIFY(m_harness->look().workers.isEmpty());
            QS_CONTAINS(m_harness->source().traits().about.workersNote, "no heartbeats");
            return;
        }
        QCOMPARE(verdictOf("living"), "alive");
        QCOMPARE(verdictOf("dead"), "stale");
        const Finding finding = m_harness->look().findings.value(0);
        QCOMPARE(std::holds_alternative<Intent>(finding.remedy), !refuses(Action::Evict));
    }

    void countsListingsAndStatesAgree()
    {
        using enum JobState;
        const QMap<JobState, QString> ids = addOneOfEach({Stuck, Failed, Retrying, Running, Pending, Scheduled, Done});
        for (const auto& [state, id] : ids.asKeyValueRange()) {
            const QList<Job> listed = m_harness->jobs({.state = state});
            QVERIFY2(listed.size() == 1 && listed[0].id == id && !listed[0].reason.isEmpty(), qPrintable(idOf(state)));
            QCOMPARE(m_harness->stateOf(id), idOf(state));
            QCOMPARE(m_harness->look().count(state).value, 1);
        }
    }

    void jobsAreNarrowedToTheirWorkerAndByTheirHold()
    {
        QStringList running;
        for (const char* name : {"one", "other"}) {
            m_fixture->addWorker(name, 1s);
            running << m_fixture->addJob({.state = JobState::Running, .worker = name});
            m_fixture->addJob({.age = 1h});
        }
        const JobTotals totals = m_harness->look().observation.summary.jobs;
        QCOMPARE(m_harness->jobs({.state = JobState::Pending, .held = true}).size(), totals.held);
        QCOMPARE(m_harness->jobs({.state = JobState::Pending, .held = false}).size(), totals.waiting());
        QCOMPARE(totals.held + totals.waiting(), 2);

        QCOMPARE(m_harness->jobs({.worker = "nobody"}).size(), 0);
        if (const QString key = m_harness->jobs({.ids = {running.first()}}).first().workerKey;
            !key.isEmpty() && !m_fixture->gaps().owners)
            QCOMPARE(m_harness->jobs({.worker = key}).size(), 1);
    }

    void eachRunThatEndsIsToldOnce()
    {
        const auto told = [this] {
            QStringList runs;
            for (const Span& run : m_harness->look().observation.runs)
                runs << run.jobId + ' ' + idOf(run.kind) + ' ' + run.lane;
            runs.sort();
            return runs;
        };
        if (m_fixture->gaps().runs) {
            addOneOfEach({JobState::Done, JobState::Failed});
            QCOMPARE(told(), QStringList());
            return;
        }
        const auto lane = [this](const QString& name) { return m_fixture->gaps().owners ? QString() : key(name); };
        m_fixture->addWorker("a", 1s);
        m_fixture->addWorker("b", 1s);
        const QString done = m_fixture->addJob({.state = JobState::Done, .age = 5min, .worker = "a"});
        const QString failed = m_fixture->addJob({.state = JobState::Failed, .age = 5min, .worker = "b"});
        m_fixture->addJob({.state = JobState::Done, .age = 2h});
        m_fixture->addJob({.state = JobState::Running});
        const QString later = m_fixture->addJob({.state = JobState::Scheduled, .age = 1h});
        QCOMPARE(told(), (QStringList{done + " done " + lane("a"), failed + " failed " + lane("b")}));
        const QString next = m_fixture->addJob({.state = JobState::Done, .age = 0s, .worker = "a"});
        QCOMPARE(told(), QStringList{next + " done " + lane("a")});
        QCOMPARE(told(), QStringList());
        QCOMPARE(m_harness->look().observation.summary.timers.soonest.value(0).id, later);
    }

    void pagesByKeyNeitherRepeatNorSkip()
    {
        QStringList newestFirst;
        for (int made = 0; made < 7; ++made)
            newestFirst.prepend(m_fixture->addJob({}));
        const Assessment& assessment = m_harness->look();
        QStringList seen;
        JobQuery query{.page = {.limit = 3}};
        do {
            const Page<Job> page = listJudgedJobs(m_harness->source(), assessment, query);
            for (const Job& job : page.items)
                seen << job.id;
            query.page.after = page.next;
            m_fixture->addJob({});
        } while (!query.page.after.isEmpty());
        QCOMPARE(seen, newestFirst);
    }

    void pagesOfFailuresNeitherRepeatNorSkip()
    {
        // As text, the ids past 9 would sort elsewhere.
        QStringList failed;
        for (int made = 0; made < 12; ++made)
            failed << addOneOfEach({JobState::Failed}).values();
        const ReadContext context = m_harness->look().context();
        QStringList seen;
        FailedJobQuery query{.page = {.limit = 5}};
        do {
            const Page<FailedJob> page = m_harness->source().as<JobScanner>().failedJobs(query, context);
            for (const FailedJob& job : page.items)
                seen << job.id;
            query.page.after = page.next;
        } while (!query.page.after.isEmpty());
        seen.sort();
        failed.sort();
        QCOMPARE(seen, failed);
    }

    void timersComeSoonestFirst()
    {
        const QString late = m_fixture->addJob({.state = JobState::Scheduled, .age = 2h});
        const QString soon = m_fixture->addJob({.state = JobState::Scheduled, .age = 1h});
        m_fixture->addJob({});
        const ReadContext context = m_harness->look().context();
        const Page<Timer> first = m_harness->source().timers({.page = {.limit = 1}}, context);
        const Page<Timer> second = m_harness->source().timers({.page = {first.next, 1}}, context);
        QCOMPARE(first.items.value(0).id, soon);
        QVERIFY(abs(first.items[0].due.at.value_or(Instant()) - context.now - 1h) < 1min);
        QCOMPARE(second.items.value(0).id, late);
        QVERIFY(second.next.isEmpty());
    }

    void usersTextStaysText()
    {
        const QString odd = m_fixture->gaps().oddTasks ? "Zoë's.100%_" : "Zoë's \"100%\" \\_?; --";
        const QString id = m_fixture->addJob({.task = odd, .payload = R"({"to":"needle"})"});
        m_fixture->addJob({});
        const bool payloads = !m_fixture->gaps().payloads;
        for (const JobQuery& query :
             {JobQuery{.task = odd}, JobQuery{.search = "%"}, JobQuery{.search = payloads ? "NEEDLE" : "ZO"}}) {
            const QList<Job> found = m_harness->jobs(query);
            QCOMPARE(found.size(), 1);
            QCOMPARE(found[0].task, odd);
        }
        QVERIFY(m_harness->jobs({.ids = {id + " OR 1=1"}}).isEmpty());
        const ReadContext context = m_harness->look().context();
        const JobDetail detail = m_harness->source().as<JobLister>().jobDetail(id, context).value_or(JobDetail());
        QCOMPARE(detail.job.id, id);
        QCOMPARE(detail.payload.contains("needle"), payloads);
    }

    void readingAndPlanningChangeNothing()
    {
        m_fixture->addWorker("dead", 5min);
        m_fixture->addJob({.state = JobState::Failed});
        const QString before = m_fixture->dump();
        for (const Action action : {Action::Evict, Action::Retry})
            QVERIFY(refuses(action) || m_harness->plan(Intent::onAll(action)).size() == 1);
        QCOMPARE(m_fixture->dump(), before);
    }

    void evictThenUndoGivesBackIdenticalRows()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("dead", 5min, "wéb \"2\"");
        m_fixture->addWorker("living", 1s);
        const QString before = m_fixture->dump();

        const Receipt receipt = m_harness->act(Intent::onAll(Action::Evict));
        QCOMPARE(receipt.applied, 1);
        QCOMPARE(verdictOf("dead"), "gone");
        QCOMPARE(verdictOf("living"), "alive");
        QCOMPARE(m_harness->undo(receipt).applied, 1);
        QCOMPARE(m_fixture->dump(), before);
        QCOMPARE(verdictOf("dead"), "stale");
    }

    void aHeartbeatBetweenPlanAndApplySavesItsWorker()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("dead", 5min);
        m_fixture->addWorker("late", 5min);
        const Plan plan = m_harness->plan(Intent::onAll(Action::Evict));
        m_fixture->beat("late");
        const Receipt receipt = m_harness->apply(plan);
        QCOMPARE(receipt.outcome().text(), "1 applied, 1 skipped");
        QCOMPARE(verdictOf("late"), "alive");
    }

    void aClaimBetweenPlanAndApplySavesItsWorker()
    {
        if (refuses(Action::Evict))
            return;
        if (m_fixture->gaps().owners)
            QSKIP("No row says whose a claim is");
        m_fixture->addWorker("late", 5min);
        const QString job = m_fixture->addJob({});
        const Plan plan = m_harness->plan(Intent::onAll(Action::Evict));
        m_fixture->claim(job, "late");
        QCOMPARE(m_harness->apply(plan).outcome().text(), "0 applied, 1 skipped");
    }

    void aReadOnlySourceCannotBeWritten()
    {
        const Action action = refuses(Action::Evict) ? Action::Retry : Action::Evict;
        if (refuses(action))
            return;
        m_fixture->addWorker("dead", 5min);
        m_fixture->addJob({.state = JobState::Failed});
        const QString before = m_fixture->dump();
        SourceConfig config = configFor(*m_fixture);
        config.policy = {};
        GuardHarness readOnly(config);
        const Plan plan = readOnly.plan(Intent::onAll(action));
        QS_FAILS_WITH(ErrorKind::ReadOnly, readOnly.apply(plan));
        QS_FAILS_WITH(ErrorKind::ReadOnly, readOnly.source()
                                               .as<Changeable>()
                                               .openRows(Access::ReadOnly, {})
                                               ->apply(plan.items->preview(), [](const auto&) {}));
        QCOMPARE(m_fixture->dump(), before);
    }

    void withTheZoneUnsetNothingIsEvicted()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("dead", 30h);
        SourceConfig config = configFor(*m_fixture);
        config.settings.set(setting::timeZone, {});
        GuardHarness harness(config);
        const Plan plan = harness.plan(Intent::onAll(Action::Evict));
        QCOMPARE(plan.size(), 1);
        QCOMPARE(attempt([&] { harness.apply(plan); }).has_value(), !harness.source().traits().times.zoneless);
        QCOMPARE(harness.verdictOf(key("dead")), harness.source().traits().times.zoneless ? "stale" : "gone");
    }

    void afterARedeployOneConfirmationClearsEveryWorker()
    {
        if (refuses(Action::Evict))
            return;
        if (m_fixture->gaps().owners || m_fixture->gaps().hosts)
            QSKIP("No row says where a job runs");
        for (const char* name : {"a", "b", "c"})
            m_fixture->addWorker(name, 20s);
        m_fixture->addWorker("other-host", 20s, "web-2");
        m_fixture->addWorker("replacement", 1s);
        const QString job = m_fixture->addJob({.state = JobState::Running, .age = 20s, .worker = "a"});
        const QString before = m_fixture->dump();
        QCOMPARE(m_harness->plan(Intent::onAll(Action::Evict)).size(), 0);

        const Plan plan = m_harness->plan({.selection = Selection::matching({.hosts = {"web-1"}}),
                                           .deadBefore = Clock().now() - 10s,
                                           .releaseJobs = true});
        QCOMPARE(idsOf(plan.items->preview()), (QStringList{key("a"), key("b"), key("c")}));
        const Receipt receipt = m_harness->apply(plan);
        QCOMPARE(receipt.applied, 3);
        QCOMPARE(m_harness->look().workers.size(), 2);
        QCOMPARE(m_harness->stateOf(job), "pending");
        m_harness->undo(receipt);
        QCOMPARE(m_fixture->dump(), before);
    }

    void evictionRerunsNoJobUnlessThePlanSaysSo()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("holder", 5min);
        const QString job = m_fixture->addJob({.state = JobState::Running, .age = 5min, .worker = "holder"});
        const QString before = m_fixture->dump();
        const Plan plan = m_harness->plan({.selection = Selection::ofKeys({key("holder")})});
        const QString said = plan.items->preview().value(0).consequence.text();
        QS_CONTAINS(said, '#' + job);
        const Receipt receipt = m_harness->apply(plan);
        QCOMPARE(receipt.applied, 1);
        const bool waits = m_harness->jobs({.ids = {job}}).value(0).isClaimed();
        QCOMPARE(!waits && m_harness->stateOf(job) != "failed", said.contains("reruns"));
        QVERIFY(waits || !plan.warnings.isEmpty());
        m_harness->undo(receipt);
        QCOMPARE(m_fixture->dump(), before);
    }

    void aLivingWorkerGoesOnlyByForce()
    {
        if (refuses(Action::Evict))
            return;
        m_fixture->addWorker("living", 1s);
        QS_CONTAINS(m_harness->plan({.selection = Selection::ofKeys({key("living")})}).refusal, "alive");
        QCOMPARE(m_harness->act({.selection = Selection::ofKeys({key("living")}), .force = true}).applied, 1);
    }

    void askingToStopLeavesTheHeartbeatAlone()
    {
        if (refuses(Action::Stop))
            return;
        m_fixture->addWorker("dead", 5min);
        const QString before = m_fixture->dump();
        const Receipt receipt = m_harness->act(Intent::on(Action::Stop, {key("dead")}));
        QVERIFY(m_harness->look().workers[0].worker.stopRequested);
        QCOMPARE(verdictOf("dead"), "stale");
        m_harness->undo(receipt);
        QCOMPARE(m_fixture->dump(), before);
    }

    void eachJobActionReachesOnlyItsOwnJobsAndIsUndoneExactly()
    {
        using enum JobState;
        QMap<JobState, QString> ids = addOneOfEach({Stuck, Failed, Retrying, Running, Pending, Scheduled});
        ids[Done] = m_fixture->addJob({.state = Done, .age = std::chrono::days(31)});
        m_fixture->addJob({.state = Done, .age = std::chrono::days(29)});
        const QString before = m_fixture->dump();

        const qsizetype waiting = m_harness->jobs({.state = Pending}).size();
        const QList<std::tuple<Action, JobState, QString>> cases{{Action::Release, Stuck, "pending"},
                                                                 {Action::Retry, Failed, "pending"},
                                                                 {Action::DeleteFailed, Failed, "gone"},
                                                                 {Action::DeleteFinished, Done, "gone"}};
        for (const auto& [action, from, to] : cases) {
            if (refuses(action))
                continue;
            QVERIFY(!m_harness->plan(Intent::on(action, {ids[Running]})).refusal.isEmpty());
            const Plan plan = m_harness->plan(Intent::onAll(action));
            QCOMPARE(idsOf(plan.items->preview()), QStringList{ids[from]});
            const Receipt receipt = m_harness->apply(plan);
            const bool moved = action == Action::Retry && m_fixture->gaps().idsAcrossRetries;
            QCOMPARE(m_harness->stateOf(ids[from]), moved ? "gone" : to);
            QCOMPARE(m_harness->jobs({.state = Pending}).size(), waiting + (to == "pending" ? 1 : 0));
            QCOMPARE(m_harness->undo(receipt).applied, 1);
            QCOMPARE(m_fixture->dump(), before);
        }
    }

    void aJobClaimedAfterThePlanIsLeftRunning()
    {
        const QList<std::pair<Action, JobState>> cases{{Action::Release, JobState::Stuck},
                                                       {Action::Retry, JobState::Failed},
                                                       {Action::DeleteFailed, JobState::Failed}};
        for (const auto& [action, state] : cases) {
            if (refuses(action))
                continue;
            const QString job = m_fixture->addJob({.state = state, .age = 1min});
            const Plan plan = m_harness->plan(Intent::onAll(action));
            m_fixture->claim(job, "taker");
            QCOMPARE(m_harness->apply(plan).outcome().text(), "0 applied, 1 skipped");
            QCOMPARE(m_harness->stateOf(job), "running");
        }
    }

    void undoLeavesAJobThatHasMovedOn()
    {
        if (refuses(Action::Retry))
            return;
        const QString job = m_fixture->addJob({.state = JobState::Failed});
        const Receipt receipt = m_harness->act(Intent::onAll(Action::Retry));
        const auto promised = [&] {
            return m_harness->plan(Intent::on(Action::Undo, {receipt.id})).items->preview().first().consequence.text();
        };
        QCOMPARE(promised(), "Restored exactly as it was");
        m_fixture->claim(job, "taker");
        QCOMPARE(promised(), "Skipped, unless it changes back");
        QCOMPARE(m_harness->undo(receipt).outcome().text(), "0 applied, 1 skipped");
        QCOMPARE(m_harness->jobs({.state = JobState::Running}).size(), 1);
    }

private:
    QString key(const QString& name) { return m_fixture->keyOf(name); }
    QString verdictOf(const QString& name) { return m_harness->verdictOf(key(name)); }

    /// An action is either offered, and then must keep the contract, or the guard turns it down.
    bool refuses(Action action)
    {
        if (m_harness->source().traits().changes.actions.contains(action))
            return false;
        return failureOf([&] { m_harness->plan(Intent::onAll(action)); }).kind() == ErrorKind::Unsupported;
    }

    QMap<JobState, QString> addOneOfEach(const QList<JobState>& states)
    {
        QMap<JobState, QString> ids;
        for (const JobState state : states) {
            if (!m_fixture->gaps().states.contains(state))
                ids[state] = m_fixture->addJob({.state = state, .age = 1min});
        }
        return ids;
    }

    std::unique_ptr<QueueFixture> m_fixture;
    std::unique_ptr<GuardHarness> m_harness;
};

QS_SUITE(ContractTest)
#include "contract_test.moc"
