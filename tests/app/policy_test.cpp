#include "model/monitor/monitor.h"
#include "model/workspace/paths.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/relay.h"
#include "tests/support/suite.h"

#include <unistd.h>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

QStringList evictionOn(const QString& source)
{
    return {"evict", source, "--yes", "--set", "time-zone=Europe/Berlin"};
}

qint64 jobsLeft(CakephpFixture& fixture)
{
    return fixture.database().run("SELECT COUNT(*) FROM queued_jobs").scalar().toInteger();
}

} // namespace

/// A saved source's policy holds, however the database is reached and whenever the policy changes.
class PolicyTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        for (const QString& path : {paths::savedSources(), paths::knownDatabases(), paths::journal()})
            QFile::remove(path);
    }

    void itHoldsWithTheDatabasesNameLeftOut()
    {
        CakephpFixture fixture(Engine::Postgres);
        fixture.addWorker("dead", 5min);
        db::Address bare = fixture.database().address();
        bare.user = std::exchange(bare.database, {});
        fixture.database().runScript(("CREATE USER " + bare.user + " SUPERUSER PASSWORD '" + password + "';").toUtf8());
        const QString url = bare.toString() + "?password=" + password;

        ctlJson({"source", "add", "shop", fixture.database().url(), "--production", "--no-test"});
        QS_CONTAINS(complaint(evictionOn(url)), "may be the database that is saved as shop");
        ctlJson({"source", "remove", "shop"});
        ctlJson({"source", "add", "shop", fixture.database().url(), "--production"});
        QS_CONTAINS(complaint(evictionOn(url)), "shop is read-only");
        ctlJson({"source", "allow", "shop"});
        QS_CONTAINS(complaint(evictionOn(url)), "--confirm shop");
        QCOMPARE(ctlJson(evictionOn(url) << "--confirm" << "shop")["applied"].toInt(), 1);
    }

    void itHoldsThroughAnotherPortAndUnderAnotherName_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void itHoldsThroughAnotherPortAndUnderAnotherName()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addWorker("dead", 5min);
        const Relay relay(fixture.database().address());
        const auto throughRelay = [](const QStringList& arguments) {
            Process command("queuescopectl", arguments);
            Relay::runUntil([&] { return command.state() == QProcess::NotRunning; });
            return command.finish().err;
        };
        ctlJson({"source", "add", "shop", fixture.database().url()});
        QS_CONTAINS(throughRelay(evictionOn(relay.url())), "shop is read-only");

        ctlJson({"source", "add", "alias", relay.url(), "--allow-changes", "--no-test"});
        QS_CONTAINS(throughRelay(evictionOn(relay.url())), "shop is read-only");
        QCOMPARE(GuardHarness(fixture).verdictOf("dead"), "stale");
    }

    void itHoldsWithTheSystemLeftOut()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        ctlJson({"source", "add", "shop", fixture.database().url() + "#cakephp-queue"});
        ctlJson({"source", "add", "whole", fixture.database().url(), "--allow-changes"});
        QS_CONTAINS(complaint(evictionOn("whole")), "shop is read-only");
    }

    void itHoldsThroughAHardLink()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addWorker("dead", 5min);
        const QString link = fixture.database().url() + ".link";
        QCOMPARE(::link(qPrintable(fixture.database().url()), qPrintable(link)), 0);
        ctlJson({"source", "add", "shop", fixture.database().url()});
        QS_CONTAINS(complaint(evictionOn(link)), "shop is read-only");
    }

    void anotherServersDatabaseOfTheSameNameIsFree_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void anotherServersDatabaseOfTheSameNameIsFree()
    {
        QFETCH(const Engine, engine);
        Server production(engine);
        Server staging(engine);
        CakephpFixture saved(production);
        CakephpFixture other(staging);
        QCOMPARE(other.database().address().database, saved.database().address().database);
        other.addWorker("dead", 5min);
        ctlJson({"source", "add", "shop", saved.database().url(), "--production"});
        QCOMPARE(ctlJson(evictionOn(other.database().url()))["applied"].toInt(), 1);
    }

    void aLockStopsACommandAndAKilledOneIsNotListedAsRunning()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addFinishedJobs(50'000);
        ctlJson(
            {"source", "add", "shop", fixture.database().url(), "--allow-changes", "--set", "time-zone=Europe/Berlin"});
        for (const bool killed : {true, false}) {
            const qint64 before = jobsLeft(fixture);
            Process cleanup("queuescopectl", {"cleanup", "shop", "finished-jobs", "--yes"});
            QVERIFY(eventually([&] { return jobsLeft(fixture) < before; }));
            QCOMPARE(ctlJson({"journal"})[0]["state"].toString(), "running");
            if (killed)
                cleanup.kill();
            else
                ctlJson({"source", "lock", "shop"});
            QCOMPARE(cleanup.finish().status, killed ? -1 : 3);
            QCOMPARE(ctlJson({"journal"})[0]["state"].toString(), killed ? "interrupted" : "failed");
            QVERIFY(jobsLeft(fixture) > 0);
        }
    }

    void aLockOrTheEndOfTheWindowStopsAMonitorsCleanup()
    {
        CakephpFixture fixture(Engine::Sqlite);
        fixture.addFinishedJobs(20'000);
        for (const bool production : {false, true}) {
            SourceConfig config = configFor(fixture);
            config.policy.production = production;
            const auto clock = std::make_shared<TestClock>();
            Monitor monitor({openSource, {paths::journal()}, clock}, config);
            QVERIFY(eventually([&] { return monitor.assessment() != nullptr; }));
            const auto forbid = [&](qint64) {
                if (production)
                    clock->advance(15min);
                else if (std::exchange(config.policy.allowedAt, {}))
                    monitor.setConfig(config);
            };
            std::optional<Result<Receipt>> receipt;
            monitor.plan(Intent::onAll(Action::DeleteFinished), {}, this, [&](const Result<Plan>& plan) {
                monitor.apply(plan.value(), {.confirmedName = "shop"}, {.report = forbid}, this,
                              [&](const Result<Receipt>& done) { receipt = done; });
            });
            QVERIFY(eventually([&] { return receipt.has_value(); }));
            QS_CONTAINS(receipt->value().error, "read-only");
            QVERIFY(receipt->value().applied > 0 && jobsLeft(fixture) > 0);
        }
    }

    void aPlanIsRefusedOnceTheAddressHasChanged()
    {
        CakephpFixture first(Engine::Sqlite);
        CakephpFixture second(Engine::Sqlite);
        first.addWorker("dead", 5min);
        Monitor monitor({openSource, {paths::journal()}}, configFor(first));
        QVERIFY(eventually([&] { return monitor.assessment() != nullptr; }));
        QList<bool> succeeded;
        const auto note = [&](const auto& result) { succeeded << result.has_value(); };
        monitor.plan(Intent::onAll(Action::Evict), {}, this, [&](const Result<Plan>& plan) {
            monitor.setConfig(configFor(second));
            monitor.apply(plan.value(), {}, {}, this, note);
            monitor.plan(Intent::onAll(Action::Evict), {}, this, note);
            monitor.listJobs({}, this, note);
            monitor.readJob("1", this, note);
            monitor.listTimers({}, this, note);
        });
        QVERIFY(eventually([&] { return succeeded.size() == 5; }));
        QVERIFY(!succeeded.contains(true));
    }

    void anUnreadableFileNeverTurnsANameIntoANewStore()
    {
        const QString before = QDir::currentPath();
        QDir::setCurrent(QDir::homePath());
        const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
        writeFile(paths::savedSources(), "{\"version\": 1, \"sources\": [");
        QS_CONTAINS(complaint({"enqueue", "shop", "--", "true"}), "sources.json");
        QS_CONTAINS(complaint({"evict", "shop", "--yes"}), "sources.json");
        QCOMPARE(ctl({"enqueue", "./jobs.db", "--", "true"}).status, 0);

        QFile::remove(paths::savedSources());
        QVERIFY(QFile::link("/no/such/share/sources.json", paths::savedSources()));
        QS_CONTAINS(complaint({"worker", "shop", "--until-empty"}), "sources.json");
        QVERIFY(!QFile::exists("shop"));
    }
};

QS_SUITE(PolicyTest)
#include "policy_test.moc"
