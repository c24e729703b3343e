#include "model/db/cql/session.h"
#include "tests/live/cassandra.h"
#include "tests/support/bastion.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

#include "model/workspace/sources/known_databases.h"
#include <QUuid>

using namespace qs;
using namespace qs::test;
using cql::bigEndian;

/// The CQL client, and the cleanup, against a real node.
class CassandraTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_node.emplace(qEnvironmentVariable("QUEUESCOPE_CASSANDRA"));
        cql::Session(m_node->address("system"), Access::ReadWrite, {.statement = 1min})
            .run("CREATE KEYSPACE engine WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
        m_admin.emplace(m_node->address("engine"), Access::ReadWrite, db::Deadlines{.statement = 1min});
    }

    void loginsAndKeyspacesThatAreWrongSaySo()
    {
        db::Address address = m_node->address("nowhere");
        QS_FAILS_WITH(ErrorKind::NotFound, cql::Session(address, Access::ReadOnly));
        for (const char* tried : {"wrong", ""}) {
            address.password = tried;
            QS_FAILS_WITH(ErrorKind::LoginFailed, cql::Session(address, Access::ReadOnly));
        }
        m_admin->run("CREATE ROLE nobody WITH PASSWORD = 'pw' AND LOGIN = true");
        m_admin->run("CREATE TABLE guarded (id int PRIMARY KEY)");
        const db::Address plain{address.engine, address.host, address.port, "engine", "nobody", "pw"};
        QS_FAILS_WITH(ErrorKind::NoPrivilege, cql::Session(plain, Access::ReadOnly).run("SELECT id FROM guarded"));
        QS_FAILS_WITH(ErrorKind::ReadOnly,
                      cql::Session(m_node->address("engine"), Access::ReadOnly).run("TRUNCATE guarded"));
    }

    void tlsIsAsStrictAsItsMode()
    {
        const auto encrypted = [&](const QMap<QString, QString>& options) {
            db::Address address = m_node->address("engine");
            address.options = options;
            const auto clients =
                cql::Session(address, Access::ReadOnly).run("SELECT ssl_enabled FROM system_views.clients").rows;
            return std::ranges::any_of(clients, [](const auto& row) { return row[0].number() == 1; });
        };
        QVERIFY(!encrypted({}));
        QVERIFY(encrypted({{"sslmode", "require"}}));
        QVERIFY(encrypted({{"sslmode", "verify-ca"}, {"sslrootcert", m_node->certificate()}}));
        QS_FAILS_WITH(ErrorKind::Tls, encrypted({{"sslmode", "verify-ca"}}));
        QS_FAILS_WITH(ErrorKind::Tls, encrypted({{"sslmode", "verify-full"}, {"sslrootcert", m_node->certificate()}}));
    }

    void aNodeIsReachedThroughSshWithTls()
    {
        if (!Bastion::isInstalled())
            QS_SKIP_FOR_LACK("sshd is not installed");
        Bastion bastion;
        db::Address address = Bastion::before(m_node->address("engine"));
        address.options.insert({{"sslmode", "verify-ca"}, {"sslrootcert", m_node->certificate()}});
        QCOMPARE(cql::Session(address, Access::ReadOnly).run("SELECT key FROM system.local").rows.size(), 1);
        bastion.withdrawLogin();
        QS_FAILS_WITH(ErrorKind::SshRefused, const cql::Session refused(address, Access::ReadOnly));
    }

    void pagesPipelinesAndUpgradedTypesAreRead()
    {
        m_admin->run("CREATE TYPE pair (a int)");
        m_admin->run("CREATE TABLE paged (k int, n int, v frozen<pair>, PRIMARY KEY (k, n))");
        QList<cql::Bound> rows;
        for (int index = 0; index < 2500; ++index)
            rows << cql::Bound{bigEndian(index, 4), bigEndian(-index, 4)};
        m_admin->runEach("INSERT INTO paged (k, n, v) VALUES (1, ?, {a: ?})", rows);
        cql::Session reader(m_node->address("engine"), Access::ReadOnly);
        QCOMPARE(reader.run("SELECT * FROM paged WHERE k = 1").rows.size(), 2500);
        m_admin->run("ALTER TYPE pair ADD b text");
        m_admin->run("ALTER TABLE paged ADD w int");
        const cql::Rows after = reader.run("SELECT * FROM paged WHERE k = 1");
        QCOMPARE(after.columns, (QStringList{"k", "n", "v", "w"}));
        QCOMPARE(after.rows.last()[2].field("a").number(), -2499);
        QVERIFY(after.rows.last()[2].field("b").isNull());
    }

    void aFrozenNodeMeetsTheDeadline()
    {
        cql::Session session(m_node->address("engine"), Access::ReadOnly, {.statement = 300ms, .grace = 0s});
        m_node->setFrozen(true);
        const Error missed = failureOf([&] { session.run("SELECT key FROM system.local"); });
        m_node->setFrozen(false);
        QCOMPARE(missed.kind(), ErrorKind::Timeout);
        QS_FAILS_WITH(ErrorKind::ConnectionLost, session.run("SELECT key FROM system.local"));
    }

    void cadencesOrphansAreCleanedAndRestoredByteForByte()
    {
        createCadenceTables();
        const QString domain = newId();
        m_admin->run(
            "INSERT INTO domains_by_name_v2 (domains_partition, name, domain, is_global_domain) VALUES (0, 'shop', {id: " +
            domain + "}, false)");
        int task = 0;
        for (const auto& [state, type] : QList<std::pair<int, int>>{{2, 3}, {-1, 2}, {0, 6}, {2, 4}, {3, 3}}) {
            const QString run = newId();
            if (state >= 0)
                m_admin->run(
                    QString(
                        "INSERT INTO executions (shard_id, type, domain_id, workflow_id, run_id, visibility_ts, task_id, execution)"
                        " VALUES (0, 1, %1, 'wf', %2, 946684800000, -10, {state: %3})")
                        .arg(domain, run)
                        .arg(state));
            m_admin->run(
                QString(
                    "INSERT INTO executions (shard_id, type, domain_id, workflow_id, run_id, visibility_ts, task_id, timer)"
                    " VALUES (0, 3, 10000000-4000-f000-f000-000000000000, '20000000-4000-f000-f000-000000000000',"
                    " 30000000-4000-f000-f000-000000000000, '2200-01-01', %3, {domain_id: %1, workflow_id: 'wf', run_id: %2, type: %4})")
                    .arg(domain, run)
                    .arg(++task)
                    .arg(type));
        }
        // Retention timers in other shards: before, among and after those above.
        for (const auto& [shard, year] : QList<std::pair<int, int>>{{2, 2100}, {1, 2200}, {1, 2300}, {2, 2250}})
            m_admin->run(
                QString(
                    "INSERT INTO executions (shard_id, type, domain_id, workflow_id, run_id, visibility_ts, task_id, timer)"
                    " VALUES (%1, 3, 10000000-4000-f000-f000-000000000000, '20000000-4000-f000-f000-000000000000',"
                    " 30000000-4000-f000-f000-000000000000, '%2-01-01', %2, {type: 4})")
                    .arg(shard)
                    .arg(year));
        const auto dump = [this] {
            QStringList rows;
            for (const auto& row : m_admin->run("SELECT JSON * FROM executions").rows)
                rows << row[0].text();
            return rows;
        };
        const QStringList before = dump();
        GuardHarness harness(
            {.name = "engine", .address = m_node->address("engine"), .policy = {.allowedAt = Clock().now()}});
        QVERIFY(eventually([&] { return harness.look().observation.summary.timerScan.value().complete; }));
        QCOMPARE(harness.look().timerCounts(), "2 orphan, 0 overdue, 6 protected, 1 pending");
        // After a pause a page has only its cursor to go by.
        for (const Duration pause : QList<Duration>{0s, 1min}) {
            ReadContext context = harness.look().context();
            QStringList paged;
            for (TimerQuery query{.page = {.limit = 2}}; paged.isEmpty() || !query.page.after.isEmpty();) {
                context.now += pause;
                const Page<Timer> page = harness.source().timers(query, context);
                for (const Timer& timer : page.items)
                    paged << timer.id;
                query.page.after = page.next;
            }
            QCOMPARE(paged, (QStringList{"2/2100", "0/1", "0/2", "0/3", "0/4", "0/5", "1/2200", "2/2250", "1/2300"}));
        }
        QCOMPARE(known_databases::learn(m_node->address("engine")).server.size(), 32);
        const Plan plan = harness.plan(Intent::onAll(Action::DeleteOrphans));
        QCOMPARE(idsOf(plan.items->preview()), (QStringList{"0/1", "0/2"}));
        QS_CONTAINS(plan.warnings.join(' '), "tombstone");
        const Receipt receipt = harness.apply(plan);
        QCOMPARE(dump().size(), before.size() - 2);
        QCOMPARE(harness.undo(receipt).applied, 2);
        QCOMPARE(dump(), before);
    }

private:
    static QString newId() { return QUuid::createUuid().toString(QUuid::WithoutBraces); }

    /// Only the columns that are read.
    void createCadenceTables()
    {
        for (
            const char* statement :
            {"CREATE TYPE timer_task (domain_id uuid, workflow_id text, run_id uuid, type int)",
             "CREATE TYPE run (state int)", "CREATE TYPE named (id uuid)",
             "CREATE TABLE domains_by_name_v2 (domains_partition int, name text, domain frozen<named>, is_global_domain boolean,"
             " replication_config frozen<named>, PRIMARY KEY (domains_partition, name))",
             "CREATE TABLE executions (shard_id int, type int, domain_id uuid, workflow_id text, run_id uuid, visibility_ts timestamp,"
             " task_id bigint, current_run_id uuid, execution frozen<run>, timer frozen<timer_task>, activity_map map<bigint, frozen<run>>,"
             " timer_map map<text, frozen<run>>, PRIMARY KEY (shard_id, type, domain_id, workflow_id, run_id, visibility_ts, task_id))"})
            m_admin->run(statement);
    }

    std::optional<Cassandra> m_node;
    std::optional<cql::Session> m_admin;
};

QS_SUITE(CassandraTest)
#include "cassandra_test.moc"
