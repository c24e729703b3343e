#include "tests/support/bastion.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/redis_fixture.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// Connecting to Redis, and Redis itself as a cause.
class RedisServerTest : public QObject {
    Q_OBJECT
private slots:
    void addressesAreTakenAsApplicationsWriteThem_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("shown");
        const QList<std::pair<const char*, const char*>> forms{
            {"redis://:p#w@cache", "redis://cache/0"},
            {"REDIS_URL=\"rediss://app:p%23w@cache:6380/2\"", "rediss://app@cache:6380/2"},
            {"valkey://cache?db=3&password=p%23w&family=0", "redis://cache/3"},
            {"rediss://:p#w@cache/0?ssl_cert_reqs=CERT_NONE", "redis://cache/0?sslmode=require"},
            {"rediss://:p#w@cache/0?ssl_ca_certs=/ca.pem", "rediss://cache/0?sslrootcert=/ca.pem"},
            {"redis+sentinel://:p#w@one,two:26380/jobs/4", "redis://one:26379/4?hosts=two:26380&master=jobs"}};
        for (const auto& [written, shown] : forms)
            QTest::newRow(written) << written << shown;
    }

    void addressesAreTakenAsApplicationsWriteThem()
    {
        QFETCH(const QString, written);
        QFETCH(const QString, shown);
        const db::Address address = db::Address::parse(written);
        QCOMPARE(address.toString(), shown);
        QCOMPARE(address.password, "p#w");
        QCOMPARE(db::Address::parse(shown).toString(), shown);
    }

    void whatGoesWrongIsToldWithoutThePassword()
    {
        const auto fixture = RedisFixture::of("sidekiq");
        const QString url = fixture->keys().url();
        RedisServer cluster("cluster-enabled yes\ncluster-port " + QString::number(freePort()));
        const QList<std::pair<QString, const char*>> cases{
            {QString(url).replace('@', "-wrong@"), "refused the login"},
            {fixture->address().toString(), "refused the login"},
            {QString(url).replace("//:", "//"), "put a colon before it"},
            {url + "x", "is a number"},
            {url.section('/', 0, -2) + "/5000", "no such database"},
            {url + "?system=rq", "it holds sidekiq"},
            {url + "?master=jobs", "no Sentinel"},
            {RedisDatabase().url(), "These other databases have keys"},
            {RedisDatabase::urlOf(cluster.newDatabase()), "Redis Cluster, which QueueScope does not read"}};
        for (const auto& [address, said] : cases) {
            const QString told = complaint({"status", address});
            QS_CONTAINS(told, said);
            QVERIFY(!told.contains(password));
        }
    }

    void theReadOnlyUserOfTheManualSeesAllAndWritesNothing()
    {
        const QString manual = readFile(QUEUESCOPE_TESTS "/../docs/reference/redis.md");
        const QString rules = manual.section("ACL SETUSER queuescope on >PASSWORD ", 1).section('\n', 0, 0);
        RedisServer server;
        for (const QString& system : RedisFixture::systems()) {
            const auto fixture = RedisFixture::of(system, server);
            fixture->addWorker("living", 1s);
            for (const JobState state : {JobState::Failed, JobState::Running, JobState::Pending, JobState::Scheduled})
                fixture->addJob({.state = state, .worker = "living"});
            const db::Address reader = fixture->keys().login(rules);
            const auto writes = [&] { return fixture->keys().run({"INFO", "persistence"}).bytes; };
            const QByteArray before = writes();
            fixture->keys().run({"ACL", "LOG", "RESET"});

            GuardHarness harness({.address = reader});
            QCOMPARE(harness.jobs().size(), 4);
            QS_CONTAINS(Phrase::join(harness.look().unchecked, " "), "may not run EVAL");
            QS_CONTAINS(failureOf([&] { harness.plan(Intent::onAll(Action::Retry)); }).message(), "may not run EVAL");
            QCOMPARE(writes(), before);
            for (const redis::Reply& denial : fixture->keys().run({"ACL", "LOG"}).items)
                QCOMPARE(denial.fields()["object"], "eval");

            GuardHarness bare({.address = fixture->keys().login("~* +@read -keys +select")});
            QCOMPARE(bare.jobs().size(), 4);
            QS_CONTAINS(Phrase::join(bare.look().unchecked, " "), "may not run INFO");
        }
    }

    void tlsIsVerified()
    {
        const QTemporaryDir folder;
        const QString stem = folder.filePath("server");
        Server::makeCertificate(stem);
        const int port = freePort();
        RedisServer server(
            QString("tls-port %1\ntls-cert-file %2.crt\ntls-key-file %2.key\ntls-auth-clients no").arg(port).arg(stem));
        const auto fixture = RedisFixture::of("rq", server);
        const QString url = QString("rediss://:%1@localhost:%2").arg(password).arg(port);
        const QString trusted = "/0?sslrootcert=" + stem + ".crt";
        QCOMPARE(ctl({"status", url + trusted}).status, 0);
        QS_CONTAINS(complaint({"status", url}), "No TLS connection");
        QS_CONTAINS(complaint({"status", QString(url).replace("localhost", "127.0.0.1") + trusted}),
                    "No TLS connection");
        QS_CONTAINS(complaint({"status", QString(url).replace("rediss", "redis")}), "write rediss://");

        fixture->keys().run({"CONFIG", "SET", "tls-ca-cert-file", stem.toUtf8() + ".crt", "tls-auth-clients", "yes"});
        QS_CONTAINS(complaint({"status", url + trusted}), "add sslcert and sslkey");
        QCOMPARE(ctl({"status", url + trusted + QString("&sslcert=%1.crt&sslkey=%1.key").arg(stem)}).status, 0);
    }

    void itIsReachedThroughSsh()
    {
        if (!Bastion::isInstalled())
            QS_SKIP_FOR_LACK("sshd is not installed");
        const Bastion bastion;
        const auto fixture = RedisFixture::of("sidekiq");
        fixture->addJob({});
        GuardHarness harness({.address = Bastion::before(fixture->address())});
        QCOMPARE(harness.jobs().size(), 1);
        QCOMPARE(bastion.clients().size(), 1);
    }

    void aSentinelLeadsToThePrimaryAlsoAfterAFailover()
    {
        RedisServer first;
        RedisServer second;
        const auto before = RedisFixture::of("sidekiq", first);
        RedisFixture::of("sidekiq", second)->addJob({.state = JobState::Scheduled, .age = 1h});
        const auto monitor = [](const RedisServer& primary) {
            return QString("sentinel monitor jobs 127.0.0.1 %1 1").arg(primary.port());
        };
        RedisServer sentinel(monitor(first));
        const QString points = QString("127.0.0.1:%1,127.0.0.1:%2").arg(freePort()).arg(sentinel.port());
        GuardHarness harness(
            {.address = db::Address::parse(QString("redis+sentinel://:%1@%2/jobs").arg(password, points))});
        QCOMPARE(kindsOf(harness.look().findings), QStringList());
        QCOMPARE(ctl({"status", RedisDatabase::urlOf(sentinel.newDatabase())}).status, 0);
        QS_CONTAINS(complaint({"status", "redis+sentinel://" + points + "/other"}),
                    "no master called other, only: jobs");

        const QByteArray port = QByteArray::number(second.port());
        before->keys().run({"REPLICAOF", "127.0.0.1", port});
        mustRun("redis-cli", {"-p", QString::number(sentinel.port())},
                "SENTINEL REMOVE jobs\n" + monitor(second).toUtf8());
        QS_FAILS_WITH(ErrorKind::ConnectionLost, harness.look());
        const Assessment& after = harness.look();
        QCOMPARE(after.count(JobState::Scheduled).value, 1);
        QCOMPARE(kindsOf(after.findings), QStringList{"failover"});
        QVERIFY(causesOf(after.doubts).contains(doubt::failover));
    }

    void aFullServerAndAnEvictedLockAreCauses()
    {
        RedisServer server;
        const auto fixture = RedisFixture::of("bullmq", server);
        RedisDatabase& keys = fixture->keys();
        const QString job = fixture->addJob({.state = JobState::Running, .age = 1min});
        fixture->addJob({.state = JobState::Failed, .age = 2h});
        keys.run({"SETRANGE", "ballast", "8000000", "x"});
        GuardHarness harness(*fixture);
        keys.run({"CONFIG", "SET", "maxmemory-policy", "volatile-lru", "maxmemory", "100mb"});
        QCOMPARE(kindsOf(harness.look().findings), QStringList{"keys-evicted"});
        QCOMPARE(harness.look().health(), Severity::Fine);

        keys.run({"CONFIG", "SET", "maxmemory", "4mb"});
        QVERIFY(eventually([&] { return harness.stateOf(job) == "stuck"; }));
        QStringList roots = kindsOf(harness.look().rootCauses());
        roots.sort();
        QCOMPARE(roots, (QStringList{"keys-evicted", "memory-full"}));
        const Plan release = harness.plan(Intent::onAll(Action::Release));
        QS_CONTAINS(failureOf([&] { harness.apply(release); }).message(), "Blocked by the doubt evicted-keys");

        // A full server takes no job, and loses none to a retry that is half done. It still lets one be deleted.
        const QString before = keys.dump();
        const Receipt refused = harness.act(Intent::onAll(Action::Retry));
        QS_CONTAINS(refused.error, "OOM");
        QCOMPARE(refused.outcome().text(), "0 applied, 1 skipped");
        QVERIFY(keys.dump() == before);
        QCOMPARE(harness.act(Intent::onAll(Action::Delete)).applied, 1);
    }

    void finishedJobsThatNothingRemovesAreFound()
    {
        const auto fixture = RedisFixture::of("bullmq");
        fixture->keys().run({"EVAL", "for id = 2, 10000 do redis.call('ZADD', KEYS[1], 1000 + id, id) end", "1",
                             "bull:default:completed"});
        fixture->addJob({.state = JobState::Done});
        GuardHarness harness(*fixture);
        fixture->keys().run({"SET", "bull:default:id", "10000"});
        QCOMPARE(kindsOf(harness.look().findings), QStringList{"finished-jobs-pile-up"});
        fixture->keys().run({"SET", "bull:default:id", "50000"});
        QCOMPARE(kindsOf(GuardHarness(*fixture).look().findings), QStringList());
    }

    void severalSystemsAndPrefixesShareADatabase()
    {
        const auto fixture = RedisFixture::of("bullmq");
        RedisDatabase& keys = fixture->keys();
        keys.runAll({{"HSET", "{shop}:eu:mail:meta", "opts.maxLenEvents", "10000"},
                     {"SET", "user:7:meta", "x"},
                     {"SADD", "rq:queues", "rq:queue:a"},
                     {"SET", "old:stat:processed", "1"},
                     {"SADD", "old:queues", "legacy"}});
        QS_CONTAINS(ctl({"status", keys.url()}).out, "also holds bullmq, bullmq:{shop}:eu");
        for (const auto& [system, queue] :
             {std::pair("bullmq", "default"), {"bullmq:{shop}:eu", "mail"}, {"sidekiq", "legacy"}})
            QCOMPARE(ctlJson({"queues", keys.url() + "?system=" + system})[0]["id"].toString(), queue);
    }
};

QS_SUITE(RedisServerTest)
#include "redis_server_test.moc"
