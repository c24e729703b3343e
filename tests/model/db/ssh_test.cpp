#include "model/monitor/monitor.h"
#include "model/workspace/paths.h"
#include "tests/support/bastion.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/spacetime_stand_in.h"
#include "tests/support/suite.h"

#include <QDir>

#include <future>

using namespace qs;
using namespace qs::db;
using namespace qs::test;

namespace {

QString urlOf(const Address& address)
{
    return address.toString() + "&password=" + password;
}

Error refusalOf(const Address& address)
{
    return failureOf([&] { Connection::open(address, Access::ReadOnly); });
}

} // namespace

class SshTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!Bastion::isInstalled())
            QS_SKIP_FOR_LACK("sshd is not installed");
    }

    void anEvictionAndItsUndoGoThroughTheBastionAndLeaveNoSsh_data()
    {
        addEngineRows({Engine::Postgres, Engine::Mysql});
    }
    void anEvictionAndItsUndoGoThroughTheBastionAndLeaveNoSsh()
    {
        QFETCH(const Engine, engine);
        const Bastion bastion;
        CakephpFixture fixture(engine);
        fixture.addWorker("dead", 1h);
        const QString original = fixture.dump();
        const QString url = urlOf(Bastion::before(fixture.database().address(), bastion.destinationInFull()));
        const QJsonDocument done = ctlJson({"evict", url, "--yes", "--set", "time-zone=Europe/Berlin"});
        QCOMPARE(done["applied"], 1);
        QCOMPARE(ctlJson({"undo", done["receipt"].toString(), "--source", url, "--yes"})["applied"], 1);
        QCOMPARE(fixture.dump(), original);
        QVERIFY(bastion.clients().isEmpty());
    }

    void watchingResumesAfterTheBastionDrops()
    {
        Bastion bastion;
        CakephpFixture fixture(Engine::Postgres);
        SourceConfig config = configFor(fixture);
        config.address = Bastion::before(config.address);
        {
            const Monitor monitor(
                {openSource, {paths::journal(), paths::recordings()}, std::make_shared<Clock>(), 50ms}, config);
            QVERIFY(eventually([&] { return monitor.assessment() != nullptr; }));
            QVERIFY(!bastion.clients().isEmpty());
            bastion.stop();
            QVERIFY(
                eventually([&] { return monitor.error() && monitor.error()->message().contains("SSH host bastion"); }));
            fixture.addWorker("new", 1s);
            bastion.start();
            QVERIFY(eventually([&] { return monitor.assessment()->workers.size() == 1; }));
        }
        QVERIFY(eventually([&] { return bastion.clients().isEmpty(); }));
    }

    void aKilledProgramLeavesNoSshEvenIfTheServerIsFrozen()
    {
        const Bastion bastion;
        Server server(Engine::Postgres);
        CakephpFixture fixture(server);
        Process recorder("queuescopectl", {"record", urlOf(Bastion::before(fixture.database().address()))});
        QVERIFY(eventually([&] { return !bastion.clients().isEmpty(); }));
        server.setFrozen(true);
        recorder.kill();
        QVERIFY(eventually([&] { return bastion.clients().isEmpty(); }));
    }

    void aStatementCanBeCancelled_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void aStatementCanBeCancelled()
    {
        QFETCH(const Engine, engine);
        const Bastion bastion;
        const Database database(engine);
        const auto connection =
            Connection::open(Bastion::before(database.address()), Access::ReadOnly, {.statement = 50s});
        const bool postgres = engine == Engine::Postgres;
        auto canceller = std::async(std::launch::async, [&] {
            const auto watcher = Connection::open(database.address(), Access::ReadOnly);
            const Sql running = postgres ? "SELECT 1 FROM pg_stat_activity WHERE query LIKE 'SELECT pg_sleep%'"
                                         : "SELECT 1 FROM information_schema.processlist WHERE info LIKE 'SELECT SUM%'";
            while (Transaction(*watcher, Access::ReadOnly).run(running).rows.isEmpty())
                std::this_thread::yield();
            connection->cancel();
        });
        Transaction transaction(*connection, Access::ReadOnly);
        QS_FAILS_WITH(
            ErrorKind::Cancelled,
            transaction.run(postgres ? "SELECT pg_sleep(3600)" : "SELECT SUM(seq % 7) FROM seq_1_to_1000000000000"));
        canceller.get();
        QVERIFY(eventually([&] { return bastion.clients().size() == 1; }));
    }

    void eachRefusalNamesItsCause_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void eachRefusalNamesItsCause()
    {
        QFETCH(const Engine, engine);
        Bastion bastion;
        const Address address = Bastion::before(Database(engine).address());
        Address wrong = address;
        wrong.password = "wrong";
        QCOMPARE(refusalOf(wrong).kind(), ErrorKind::LoginFailed);
        wrong.port = freePort();
        QS_CONTAINS(refusalOf(wrong).message(), "Connection refused");
        bastion.withdrawLogin();
        QS_CONTAINS(refusalOf(address).message(), "Permission denied");
        bastion.replaceHostKey();
        QS_CONTAINS(refusalOf(address).message(), "Host key verification failed");
        QCOMPARE(refusalOf(address).kind(), ErrorKind::SshRefused);
    }

    void aCertificateIsCheckedAgainstTheServersOwnName_data() { addEngineRows({Engine::Postgres, Engine::Mysql}); }
    void aCertificateIsCheckedAgainstTheServersOwnName()
    {
        QFETCH(const Engine, engine);
        const Bastion bastion;
        Server server(engine, Server::Tls::On);
        Address address = Bastion::before(server.createDatabase());
        address.options.insert({{"sslmode", "verify-full"}, {"sslrootcert", server.authority()}});
        QCOMPARE(refusalOf(address).kind(), ErrorKind::Tls);
        address.host = "localhost";
        QCOMPARE(Connection::open(address, Access::ReadOnly)->runAlone("SELECT 7").scalar().toInteger(), 7);
    }

    void spacetimeDbIsReachedToo()
    {
        Bastion bastion;
        SpacetimeStandIn standIn;
        SourceConfig config = standIn.config();
        config.address = Bastion::before(config.address);
        QCOMPARE(GuardHarness(config).look().traits().about.version, "2.8.3");
        bastion.stop();
        QS_CONTAINS(failureOf([&] { GuardHarness(config).look(); }).message(), "SSH host bastion");
    }

    void aDestinationIsNeverAnOptionOrACommand()
    {
        for (const char* destination : {"-oProxyCommand%3Dtrue", "a%20b", "a;b", "$(id)", "", "a@-b"})
            QS_FAILS_WITH(ErrorKind::BadInput, Address::parse(QString("postgresql://db1/shop?ssh=") + destination));
        QS_FAILS_WITH(ErrorKind::BadInput, Address::parse("postgresql:///shop?ssh=bastion"));
        const QString url = "mysql://me@db1/shop?ssh=jump@bastion:2222";
        QCOMPARE(Address::parse(url).toString(), url);
    }

    void anotherWayToASavedDatabaseGetsRoundNoPolicy()
    {
        const QString url = QString("postgresql://127.0.0.1:%1/shop").arg(freePort());
        mustRun("queuescopectl", {"source", "add", "shop", url + "?ssh=bastion", "--production", "--no-test"});
        QS_CONTAINS(complaint({"evict", url, "--yes"}), "saved as shop");
        QCOMPARE(ctl({"source", "add", "staging", url + "?ssh=other", "--no-test"}).status, 0);
    }
};

QS_SUITE(SshTest)
#include "ssh_test.moc"
