#include "tests/support/cakephp_fixture.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

#include <thread>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// Another client, in the middle of a transaction.
struct Holder {
    Holder(const db::Address& address, const db::Sql& statement)
        : connection(db::Connection::open(address, Access::ReadWrite, {.idle = 5min}))
    {
        transaction.emplace(*connection, Access::ReadWrite);
        id = transaction->run(address.engine == Engine::Postgres ? "SELECT pg_backend_pid()" : "SELECT CONNECTION_ID()")
                 .scalar()
                 .toString();
        transaction->runTrusted(statement);
    }

    std::unique_ptr<db::Connection> connection;
    std::optional<db::Transaction> transaction;
    QString id;
};

std::jthread beatInBackground(const db::Address& address)
{
    return std::jthread([address] {
        const auto connection = db::Connection::open(address, Access::ReadWrite, {.statement = 2min, .lock = 2min});
        db::Transaction(*connection, Access::ReadWrite).run("UPDATE queue_processes SET modified = modified");
    });
}

bool finds(GuardHarness& harness, const QString& kind)
{
    // MariaDB renews its tables of transactions only after they have gone unread for a tenth of a second.
    return eventually([&] {
        std::this_thread::sleep_for(150ms);
        return kindsOf(harness.look().findings).contains(kind);
    });
}

} // namespace

class HealthTest : public QObject {
    Q_OBJECT

private slots:
    void theConnectionThatBlocksHeartbeatsIsNamed_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void theConnectionThatBlocksHeartbeatsIsNamed()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        fixture.addWorker("held", 1s);
        GuardHarness harness(fixture);
        QCOMPARE(textsOf(harness.look().observation.server.health.hidden), QStringList());
        QCOMPARE(kindsOf(harness.look().findings), QStringList());

        std::jthread worker;
        const Holder holder(fixture.database().address(),
                            "SELECT 'text-of-a-statement' FROM queue_processes FOR UPDATE");
        worker = beatInBackground(fixture.database().address());
        QVERIFY(finds(harness, "heartbeats-blocked"));
        const Assessment& seen = harness.look();
        QCOMPARE(seen.observation.server.health.heartbeatBlockers.size(), 1);
        QCOMPARE(seen.observation.server.health.oldestTransaction.value().id, holder.id);
        QVERIFY(seen.now() - seen.observation.server.health.oldestTransaction->began.value() < 2min);
        QCOMPARE(seen.health(), Severity::Critical);
        QS_CONTAINS(seen.findings.first().evidence, "connection " + holder.id + " (admin");
        QVERIFY(!seen.findings.first().evidence.text().contains("text-of-a-statement"));
    }

    void aLockThatKeepsUsOutTooIsNamedInTheError()
    {
        CakephpFixture fixture(Engine::Postgres);
        fixture.addWorker("held", 1s);
        GuardHarness harness(fixture);
        harness.look();
        std::jthread worker;
        const Holder holder(fixture.database().address(), "LOCK TABLE queue_processes");
        worker = beatInBackground(fixture.database().address());
        QVERIFY(eventually(
            [&] { return failureOf([&] { harness.look(); }).message().contains("connection " + holder.id); }));
    }

    void aPlainLoginIsToldWhatItCannotSee_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void aPlainLoginIsToldWhatItCannotSee()
    {
        QFETCH(const Engine, engine);
        CakephpFixture fixture(engine);
        SourceConfig config = configFor(fixture);
        config.address = fixture.database().login("SELECT", fixture.tables());
        GuardHarness harness(config);
        const Assessment& seen = harness.look();
        QS_CONTAINS(seen.observation.server.health.describe(seen.now()).join(' '),
                    engine == Engine::Postgres ? "pg_read_all_stats" : "PROCESS");
        QCOMPARE(seen.health(), Severity::Fine);
    }

    void deadRowsAreFoundUntilAVacuum()
    {
        CakephpFixture fixture(Engine::Postgres);
        fixture.database().runScript(
            "ALTER TABLE queued_jobs SET (autovacuum_enabled = off);"
            "INSERT INTO queued_jobs (job_task, created) SELECT 'Old', now() FROM generate_series(1, 12000);"
            "DELETE FROM queued_jobs;");
        GuardHarness harness(fixture);
        QVERIFY(finds(harness, "dead-rows"));
        QS_CONTAINS(harness.look().findings.first().evidence, "no vacuum on record");
        fixture.database().runScript("VACUUM queued_jobs;");
        const auto tables = harness.look().observation.server.health.tables;
        const auto jobs = std::ranges::find(tables, "queued_jobs", &DatabaseHealth::Table::name);
        QVERIFY(jobs != tables.end() && jobs->vacuumed && jobs->deadRows == 0);
    }

    void aReplicaShowsItsLag_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void aReplicaShowsItsLag()
    {
        QFETCH(const Engine, engine);
        Server primary(engine);
        CakephpFixture fixture(primary);
        Server replica(&primary);
        SourceConfig config = configFor(fixture);
        config.address.port = replica.port();
        GuardHarness harness(config);
        fixture.addWorker("replayed", 1s);
        QVERIFY(eventually([&] {
            return harness.look().workers.size() == 1 && harness.look().observation.server.health.replicaLag == 0s;
        }));
        QVERIFY(harness.look().observation.server.replica);

        const char* delay = isOnMysql()
                                ? "STOP REPLICA; CHANGE REPLICATION SOURCE TO SOURCE_DELAY = 3600; START REPLICA;"
                                : "STOP SLAVE; CHANGE MASTER TO MASTER_DELAY = 3600; START SLAVE;";
        runClient(config.address, engine == Engine::Postgres ? "SELECT pg_wal_replay_pause();" : delay);
        fixture.addWorker("held-back", 1s);
        QVERIFY(eventually([&] { return harness.look().observation.server.health.replicaLag >= 1s; }));
        QCOMPARE(harness.look().workers.size(), 1);
    }

    void aReaderWithOnlyInnodbReadOnlyIsAReplica()
    {
        Server server(Engine::Mysql);
        CakephpFixture fixture(server);
        QVERIFY(!GuardHarness(fixture).look().observation.server.replica);
        server.stop();
        server.start({"--innodb-read-only", "--skip-log-bin"});
        QCOMPARE(runClient(fixture.database().address(), "SELECT @@read_only;"), "0");
        QVERIFY(GuardHarness(fixture).look().observation.server.replica);
    }
};

QS_SUITE(HealthTest)
#include "health_test.moc"
