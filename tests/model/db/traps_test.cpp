#include "model/db/dialect.h"
#include "model/db/sqlite/open_files.h"
#include "tests/support/database.h"
#include "tests/support/encryption.h"
#include "tests/support/relay.h"
#include "tests/support/suite.h"

#include <QDir>

#include "tests/support/pooler.h"
#include <future>
#include <thread>

using namespace qs;
using namespace qs::db;
using namespace qs::test;

namespace {

Address withTls(Address address, const QString& mode, const QString& authority = {})
{
    address.options.insert("sslmode", mode);
    if (!authority.isEmpty())
        address.options.insert("sslrootcert", authority);
    return address;
}

Sql endlessQuery(Engine engine)
{
    if (engine == Engine::Sqlite)
        return "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT COUNT(*) FROM n";
    if (engine == Engine::Postgres)
        return "SELECT pg_sleep(3600)";
    return "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 900)"
           " SELECT SUM((a.i + b.i + c.i + d.i) % 7) FROM n a, n b, n c, n d";
}

} // namespace

/// Ways in which the drivers and servers lose data, fail open or hang.
class TrapsTest : public QObject {
    Q_OBJECT
private slots:
    void valuesSurviveTheMysqlClient()
    {
        // 02:30 did not exist in Berlin that night.
        qputenv("TZ", "Europe/Berlin");
        ::tzset();
        Database database(Engine::Mysql);
        database.runScript(
            "CREATE TABLE t (at datetime(6), f float, b blob); INSERT INTO t VALUES ('2026-03-29 02:30:00.123456', 0.12345679, x'ff00fe');");
        const Dialect dialect(Engine::Mysql);
        const Row row =
            database.run("SELECT " + dialect.exact("at") + ", " + dialect.exactFloat("f") + ", b FROM t").rows[0];
        QCOMPARE(row[0].bytes, "2026-03-29 02:30:00.123456");
        QCOMPARE(static_cast<float>(row[1].bytes.toDouble()), 0.12345679F);
        QCOMPARE(database.run("SELECT COUNT(*) FROM t WHERE " + dialect.sameFloat("f", row[1])).scalar().toInteger(),
                 1);
        QCOMPARE(row[2].bytes.toHex(), "ff00fe");

        // A statement with values is prepared, and its rows come in another form.
        const Sql query =
            "SELECT at, b, -7, CAST(SUM(12) AS DECIMAL(9, 2)), 0.1e0, NULL, '', REPEAT('é', 70000) FROM t";
        const Row expected{Value::text("2026-03-29 02:30:00.123456"),
                           {Value::Kind::Text, QByteArray::fromHex("ff00fe")},
                           Value::integer(-7),
                           {Value::Kind::Real, "12"},
                           {Value::Kind::Real, "0.10000000000000001"},
                           {},
                           Value::text(""),
                           Value::text(QString("é").repeated(70000))};
        QCOMPARE(database.run(query + " GROUP BY at, b").rows[0], expected);
        QCOMPARE(database.run(query + " WHERE b = " + Sql::bind(row[2]) + " GROUP BY at, b").rows[0], expected);
    }

    void aPasswordIsNotSentInTheClearToAServerWithoutTls()
    {
        const Database database(Engine::Mysql);
        // Makes the server ask for the password itself, as after a restart.
        database.runScript("CREATE USER fresh IDENTIFIED BY '" + QByteArray(password) +
                           "'; GRANT SELECT ON *.* TO fresh;");
        Relay relay(database.address());
        relay.holdWhen(password, [](const Relay::Packet&) { return true; });
        auto login = std::async(std::launch::async, [url = relay.url().replace("admin", "fresh")] {
            return connectsEncrypted(Address::parse(url));
        });
        QVERIFY(Relay::runUntil([&] { return relay.isHolding() || login.wait_for(0s) == std::future_status::ready; }));
        QVERIFY(!relay.isHolding());
        QVERIFY(!login.get());
    }

    void tlsIsNeverSilentlyDropped_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void tlsIsNeverSilentlyDropped()
    {
        QFETCH(const Engine, engine);
        const Address plain = Database(engine).address();
        QVERIFY(!connectsEncrypted(withTls(plain, "prefer")));
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(withTls(plain, "require")));

        Server server(engine, Server::Tls::On);
        const Address secure = server.createDatabase();
        Server::makeCertificate(QDir::home().filePath("stranger"));
        QVERIFY(!connectsEncrypted(withTls(secure, "disable")));
        QVERIFY(connectsEncrypted(withTls(secure, "prefer")));
        QVERIFY(connectsEncrypted(withTls(secure, "require")));
        QVERIFY(connectsEncrypted(withTls(secure, "verify-ca", server.authority())));
        QS_FAILS_WITH(ErrorKind::Tls,
                      connectsEncrypted(withTls(secure, "verify-ca", QDir::home().filePath("stranger.crt"))));
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(withTls(plain, "verify-ca", server.authority())));
        QS_FAILS_WITH(ErrorKind::Tls,
                      connectsEncrypted(withTls(secure, "verify-ca", QDir::home().filePath("missing.crt"))));
        // The certificate names localhost, not its address.
        QS_FAILS_WITH(ErrorKind::Tls, connectsEncrypted(withTls(secure, "verify-full", server.authority())));
        Address named = withTls(secure, "verify-full", server.authority());
        named.host = "localhost";
        QVERIFY(connectsEncrypted(named));
    }

    void stackedStatementsCannotEscapeATransaction_data() { addEngineRows(); }
    void stackedStatementsCannotEscapeATransaction()
    {
        QFETCH(const Engine, engine);
        const Database database(engine);
        database.runScript("CREATE TABLE t (a int); INSERT INTO t VALUES (1);");
        const auto connection = Connection::open(database.address(), Access::ReadWrite);
        Transaction transaction(*connection, Access::ReadOnly);
        for (const char* text :
             {"select 1; commit; delete from t", "commit", "/* select */ COMMIT", "SET TRANSACTION READ WRITE"})
            QS_FAILS_WITH(ErrorKind::Refused, transaction.run(text));
        QCOMPARE(transaction.run("SELECT ';commit' -- ; commit").scalar().bytes, ";commit");
        QCOMPARE(database.runScript("SELECT a FROM t;"), "1");
    }

    void behindPgBouncerNothingLeaksToOtherClients()
    {
        const Database database(Engine::Postgres);
        database.runScript("CREATE TABLE t (a int);");
        const Pooler pooler(database.address(), 1);
        const Address& pooled = pooler.address();
        const auto ours = Connection::open(pooled, Access::ReadOnly);
        ours->runAlone("SELECT 1");
        Transaction transaction(*ours, Access::ReadOnly);
        const QString backend = transaction.run("SELECT pg_backend_pid()").scalar().toString();
        transaction.commit();
        QCOMPARE(runClient(pooled,
                           "INSERT INTO t VALUES (1); SELECT pg_backend_pid(), current_setting('statement_timeout');"),
                 backend + "|0");
    }

    void aFrozenServerCannotHoldUs_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void aFrozenServerCannotHoldUs()
    {
        QFETCH(const Engine, engine);
        Server server(engine);
        const Address address = server.createDatabase();
        const Deadlines brief{.connect = 2s, .statement = 1s, .grace = 500ms};
        const auto connection = Connection::open(address, Access::ReadOnly, brief);
        Transaction transaction(*connection, Access::ReadOnly);
        server.setFrozen(true);
        connection->cancel();
        QS_FAILS_WITH(ErrorKind::Timeout, transaction.run("SELECT 1"));
        QS_FAILS_WITH(ErrorKind::Unreachable, Connection::open(address, Access::ReadOnly, brief));
    }

    void aSlowStatementTimesOut_data() { addEngineRows(); }
    void aSlowStatementTimesOut()
    {
        QFETCH(const Engine, engine);
        const Database database(engine);
        const auto connection = Connection::open(database.address(), Access::ReadOnly, {.statement = 300ms});
        QS_FAILS_WITH(ErrorKind::Timeout, Transaction(*connection, Access::ReadOnly).run(endlessQuery(engine)));
    }

    void aSlowStatementCanBeCancelled_data() { addEngineRows(); }
    void aSlowStatementCanBeCancelled()
    {
        QFETCH(const Engine, engine);
        const Database database(engine);
        const auto connection = Connection::open(database.address(), Access::ReadOnly, {.statement = 1min});
        Transaction transaction(*connection, Access::ReadOnly);
        std::promise<void> ended;
        const std::jthread canceller([&connection, done = ended.get_future()] {
            while (done.wait_for(200ms) == std::future_status::timeout)
                connection->cancel();
        });
        const auto result = attempt([&] { transaction.run(endlessQuery(engine)); });
        ended.set_value();
        QVERIFY(!result);
        QVERIFY2(result.error().kind() == ErrorKind::Cancelled, result.error().what());
    }

    void aKilledSessionIsNotRevivedWithoutItsSettings()
    {
        const Database database(Engine::Postgres);
        const auto connection = Connection::open(database.address(), Access::ReadOnly);
        const QByteArray backend =
            Transaction(*connection, Access::ReadOnly).run("SELECT pg_backend_pid()").scalar().bytes;
        database.runScript("SELECT pg_terminate_backend(" + backend + ", 30000);");
        for (int tries = 0; tries < 2; ++tries)
            QS_FAILS_WITH(ErrorKind::ConnectionLost, Transaction(*connection, Access::ReadOnly).run("SELECT 1"));
    }

    void aConditionalDeleteLocksNoUnrelatedJob()
    {
        const Database database(Engine::Mysql);
        database.runScript(
            "CREATE TABLE workers (name char(1)); CREATE TABLE jobs (id int PRIMARY KEY, worker char(1));"
            "INSERT INTO workers VALUES ('a'); INSERT INTO jobs VALUES (1, 'b');");
        const auto connection = Connection::open(database.address(), Access::ReadWrite);
        Transaction transaction(*connection, Access::ReadWrite);
        QCOMPARE(
            transaction.run("DELETE FROM workers WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE worker = 'a')").affected,
            1);
        QCOMPARE(database.runScript("SELECT id FROM jobs FOR UPDATE NOWAIT;"), "1");
    }

    void anOpenSqliteFileKeepsItsLocks()
    {
        const Database database(Engine::Sqlite);
        database.runScript("CREATE TABLE t (a int);");
        const QString path = database.address().database;
        QVERIFY(QFile::link(path, path + ".link"));
        const auto connection = Connection::open(database.address(), Access::ReadWrite);
        const Transaction transaction(*connection, Access::ReadWrite);

        QS_CONTAINS(failureOf([&] { readTextFile(path + ".link", 1 << 20); }).message(), "open database");
        createPrivateFile(path);
        QS_CONTAINS(Process("sqlite3", {path, "INSERT INTO t VALUES (1)"}).finish().err, "locked");
    }
};

QS_SUITE(TrapsTest)
#include "traps_test.moc"
