#include "model/sources/judged_listings.h"
#include "tests/model/sources/contract_suite.h"

using namespace qs;
using namespace qs::test;

class ReadingContractTest : public ContractSuite {
    Q_OBJECT

private slots:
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

        const JobState failed =
            m_fixture->gaps().states.contains(JobState::Failed) ? JobState::Retrying : JobState::Failed;
        const QString order =
            m_fixture->addJob({.state = failed, .payload = R"({ "order_id" :"48213","to":"Zo\u00eb","n":7})"});
        m_fixture->addJob({.payload = R"({"order_id":148213,"cents":48213})"});
        // That fixture puts the JSON where serialized PHP belongs.
        const bool readable =
            payloads && !m_harness->source().traits().about.system.contains("Messenger", Qt::CaseInsensitive);
        for (const WantedArgument& wanted : {WantedArgument{"order_id", "48213"}, {"to", "Zoë"}, {"n", "7"}}) {
            const QList<Job> found = m_harness->jobs({.arguments = {wanted}, .withArguments = true});
            QCOMPARE(found.size(), readable ? 1 : 0);
            QCOMPARE(found.value(0).id + found.value(0).matched, readable ? order + wanted.name : QString());
        }
        const auto told = readJudgedJob(m_harness->source(), m_harness->look(), order).value_or(JobDetail());
        QVERIFY(std::ranges::any_of(told.attempts, &JobAttempt::hasFailed));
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
};

QS_SUITE(ReadingContractTest)
#include "reading_contract_test.moc"
