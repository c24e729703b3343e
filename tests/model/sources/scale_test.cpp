#include "model/domain/core/query_budget.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;
using db::Engine;

/// Large tables, and large or broken values.
class ScaleTest : public QObject {
    Q_OBJECT

private slots:
    void theRestsTogetherKeepToTheBudget()
    {
        Settings settings;
        for (const char* percent : {"", "1", "20%"}) {
            settings.set(setting::queryBudget, percent);
            const QueryBudget budget(settings);
            const auto share = [](Duration cost, Duration rest) { return toSeconds(cost) / toSeconds(cost + rest); };
            for (const Duration fleet : QList<Duration>{1ms, 20ms, 3s}) {
                const double sum = share(fleet, std::max<Duration>(1s, budget.restAfterFleet(fleet))) +
                                   share(1s, budget.restAfterSummary(1s, fleet)) +
                                   share(1s, budget.restAfterHealth(1s)) + share(1s, budget.restAfterPastRuns(1s)) +
                                   share(1s, budget.restAfterListing(1s));
                QVERIFY(sum <= budget.share() * 1.001 && sum > budget.share() * 0.9);
            }
        }
        settings.set(setting::queryBudget, "100");
        QCOMPARE(QueryBudget(settings).restAfterFleet(3s), 0s);
        QS_FAILS_WITH(ErrorKind::BadInput, settings.set(setting::queryBudget, "0"));
    }

    void amongVeryManyJobsClaimsAreFollowedByTheirTime_data() { addEngineRows(); }
    void amongVeryManyJobsClaimsAreFollowedByTheirTime()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addFinishedJobs(21'000);
        fixture.database().run("UPDATE queued_jobs SET completed = NULL, fetched = NULL");
        const QString old = fixture.addJob({.state = JobState::Running, .age = 5min});
        const QList<Finding> findings = GuardHarness(fixture).look().findings;
        const QString advice = findings.value(kindsOf(findings).indexOf("index-would-help")).evidence.text();
        fixture.database().runScript(advice.mid(advice.indexOf("CREATE INDEX")).toUtf8() + ';');

        GuardHarness harness(fixture);
        QVERIFY(!kindsOf(harness.look().findings).contains("index-would-help"));
        ReadContext context = harness.look().context();
        const auto claims = [&] {
            context.now += 1us;
            QStringList ids;
            for (const Job& job : harness.source().readFleet(context).claims)
                ids << job.id;
            return ids;
        };
        fixture.claim("7", "new");
        QCOMPARE(claims(), (QStringList{"7", old}));
        fixture.database().run("UPDATE queued_jobs SET completed = created WHERE id = " + old);
        QCOMPARE(claims(), QStringList{"7"});

        const QString backdated = fixture.addJob({.state = JobState::Running, .age = 1h});
        QCOMPARE(claims(), QStringList{"7"});
        harness.source().summarize(context);
        QCOMPARE(claims(), (QStringList{"7", backdated}));
    }

    void brokenAndHugeValuesSpoilOnlyTheirCell_data() { addEngineRows(); }
    void brokenAndHugeValuesSpoilOnlyTheirCell()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addWorker("sound", 1s);
        fixture.addWorker("broken", 1s);
        const QString sound = fixture.addJob({.state = JobState::Running, .worker = "sound"});
        const QString broken = fixture.addJob({.state = JobState::Failed});
        const QString spoil =
            "UPDATE queued_jobs SET data = %1, failure_message = %1, reference = %2, created = %3, attempts = NULL WHERE id = " +
            broken + "; UPDATE queue_processes SET modified = %3, server = NULL WHERE workerkey = 'broken';";
        if (engine == Engine::Sqlite)
            fixture.database().runScript(
                spoil.arg("hex(zeroblob(25000000))", "CAST(x'41ff42' AS TEXT)", "'0000-00-00 00:00:00'").toUtf8());
        else if (engine == Engine::Postgres)
            fixture.database().runScript(spoil.arg("repeat('0', 50000000)", "NULL", "'-infinity'").toUtf8());
        if (engine == Engine::Mysql) {
            fixture.database().runScript(
                "SET GLOBAL max_allowed_packet = 128000000; ALTER TABLE queued_jobs MODIFY data longtext, MODIFY failure_message longtext, MODIFY reference varbinary(190);");
            fixture.database().runScript(
                "SET sql_mode = '';" +
                spoil.arg("REPEAT('0', 50000000)", "x'41ff42'", "'0000-00-00 00:00:00'").toUtf8());
        }

        GuardHarness harness(fixture);
        QCOMPARE(harness.verdictOf("sound"), "alive");
        QCOMPARE(harness.verdictOf("broken"), "unknown");
        QCOMPARE(harness.stateOf(sound), "running");
        const JobDetail detail = harness.source().as<JobLister>().jobDetail(broken, harness.look().context()).value();
        QCOMPARE(detail.job.task, "Export");
        QVERIFY(!detail.job.created.at && detail.job.claimed.at);
        QVERIFY(detail.job.reference.startsWith(engine == Engine::Postgres ? "" : "A"));
        QVERIFY(detail.truncated && detail.payload.size() < 300'000 && detail.job.failure.size() <= 300);
    }

    void aClockThatJumpsEitherWayBlocksEviction()
    {
        for (const Duration jump : QList<Duration>{2h, -2h}) {
            CakephpFixture fixture(Engine::Sqlite);
            fixture.addWorker("alive", 1s);
            fixture.addWorker("dead", 5h);
            GuardHarness harness(fixture);
            harness.look();
            harness.clock().sleep(jump);
            const Plan plan = harness.plan(Intent::onAll(Action::Evict));
            QVERIFY(causesOf(plan.doubts).contains("resume"));
            QS_FAILS_WITH(ErrorKind::Refused, harness.apply(plan));
        }
    }
};

QS_SUITE(ScaleTest)
#include "scale_test.moc"
