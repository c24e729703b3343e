#include "model/db/connection.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void itIsReadAsApplicationsWriteIt_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("meant");
        QTest::addColumn<QString>("passedOver");
        const auto row = [](const char* written, const char* meant, const char* passedOver = "") {
            QTest::newRow(written) << written << meant << passedOver;
        };
        const char* postgres = "postgresql://u@h/shop";
        const char* mysql = "mysql://u@h/shop";
        for (const char* written :
             {"postgres://u:pw@h/shop", "postgresql+psycopg2://u:pw@h/shop", "db+postgresql://u:pw@h/shop",
              "postgis://u:pw@h/shop", "ecto://u:pw@h/shop", "jdbc:postgresql://h/shop?user=u&password=pw",
              "host=h dbname = shop user=u password='pw'", "pgsql:host=h;dbname=shop;user=u;password=pw",
              "DATABASE_URL=\"postgres://u:pw@h/shop\"", "export DATABASE_URL='postgres://u:pw@h/shop' # live",
              "DATABASE_URL=postgres://u:pw@h/shop\r\n", "  url: postgres://u:pw@h/shop",
              "DSN = \"host=h dbname=shop user=u password=pw\"", "\"postgres://u:pw@h/shop\""})
            row(written, postgres);
        for (const char* written :
             {"mysql2://u:pw@h/shop", "trilogy://u:pw@h/shop", "mariadb://u:pw@h/shop", "mysql+pymysql://u:pw@h/shop",
              "pdo-mysql://u:pw@h/shop", "spring.datasource.url=jdbc:mysql:aurora://h/shop?user=u&password=pw",
              "jdbc:mariadb://u:pw@h/shop", "'url' => 'mysql://u:pw@h/shop',"})
            row(written, mysql);
        row("ecto://u:pw@h:3306/shop", "mysql://u@h:3306/shop");
        row("jdbc:postgresql:shop?user=u&password=pw", "postgresql://u@localhost:5432/shop");
        row("postgresql://u:pw@%2Frun%2Fpg/shop", "postgresql://u@/shop?host=/run/pg");
        row("postgresql://u:pw@a:1,b:2/shop", "postgresql://u@a:1/shop?hosts=b:2");
        row("postgresql://u:pw@h/shop?schema=app&connection_limit=5&pgbouncer=true", "postgresql://u@h/shop?schema=app",
            "connection_limit, pgbouncer");
        row("postgresql://u:pw@h/shop?serverVersion=16&charset=utf8", postgres, "serverVersion, charset");
        row("jdbc:postgresql://h/shop?user=u&password=pw&ApplicationName=x&currentSchema=app",
            "postgresql://u@h/shop?application_name=x&schema=app");
        row("mysql://u:pw@h/shop?encoding=utf8mb4&timezone=UTC&cacheMetadata=true", mysql,
            "encoding, timezone, cacheMetadata");
        row("mysql2://u:pw@h/shop?pool=5&unix_socket=/run/my", "mysql://u@h/shop?socket=/run/my", "pool");

        row("postgres://u:pw@h/shop?ssl=true", "postgresql://u@h/shop?sslmode=require");
        row("jdbc:postgresql://u:pw@h/shop?ssl=true", "postgresql://u@h/shop?sslmode=verify-full");
        row("jdbc:postgresql://u:pw@h/shop?ssl=true&sslfactory=org.postgresql.ssl.NonValidatingFactory",
            "postgresql://u@h/shop?sslmode=require");
        row("postgres://u:pw@h/shop?sslmode=require&sslaccept=strict&sslcert=/ca",
            "postgresql://u@h/shop?sslmode=verify-full&sslrootcert=/ca");
        row("jdbc:mysql://u:pw@h/shop?useSSL=false&allowPublicKeyRetrieval=true", "mysql://u@h/shop?sslmode=disable",
            "allowPublicKeyRetrieval");
        row("jdbc:mysql://u:pw@h/shop?useSSL=false&requireSSL=true", "mysql://u@h/shop?sslmode=require");
        row("mysql://u:pw@h/shop?ssl-mode=VERIFY_CA&ssl_ca=/ca", "mysql://u@h/shop?sslmode=verify-ca&sslrootcert=/ca");
        row("mysql://u:pw@h/shop?sslMode=VERIFY_IDENTITY", "mysql://u@h/shop?sslmode=verify-full");

        // As managed hosts hand them out.
        for (const char* written :
             {R"(DATABASE_URL='mysql://u:pw@h/shop?ssl={"rejectUnauthorized":true}')",
              R"(mysql://u:pw@h/shop?ssl={"minVersion":"TLSv1.2","rejectUnauthorized":true})",
              "mysql://u:pw@h/shop?sslaccept=strict", "mysql2://u:pw@h/shop?ssl_mode=verify_identity",
              "mysql+pymysql://u:pw@h/shop?ssl_verify_cert=true&ssl_verify_identity=true",
              "jdbc:mysql://h/shop?user=u&password=pw&sslMode=VERIFY_IDENTITY&enabledTLSProtocols=TLSv1.2,TLSv1.3",
              "u:pw@tcp(h)/shop?tls=true", "DSN=u:pw@tcp(h)/shop?tls=true", "mysql://u:pw@tcp(h)/shop?tls=true"})
            row(written, "mysql://u@h/shop?sslmode=verify-full");
        row(R"(mysql://u:pw@h/shop?ssl={"rejectUnauthorized":false})", "mysql://u@h/shop?sslmode=require");
        row("mysql://u:pw@h:25060/shop?ssl-mode=REQUIRED", "mysql://u@h:25060/shop?sslmode=require");
    }
    void itIsReadAsApplicationsWriteIt()
    {
        QFETCH(const QString, written);
        QString note;
        const auto address = db::Address::parse(written, &note);
        QTEST(address.toString(), "meant");
        QTEST(note.section(": ", 1), "passedOver");
        QCOMPARE(address.password, "pw");
        QCOMPARE(db::Address::parse(address.toString()).toString(), address.toString());
    }

    void aPasswordNeedNotBeEncoded()
    {
        QCOMPARE(db::Address::parse("mysql://u:p@s#s?[,%41@h:3306/shop?timezone=UTC").password, "p@s#s?[,A");
    }

    void aFileIsFoundUnderEachSpelling()
    {
        const QString path = QDir::home().filePath("db/queue.db");
        writeFile(path, {});
        const QString before = QDir::currentPath();
        QDir::setCurrent(QDir::homePath());
        const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
        for (const QString& written : QStringList{
                 "sqlite:" + path, "sqlite://" + path, "sqlite:///" + path, "sqlite+pysqlite:///db/queue.db",
                 "sqlite3:db/queue.db?timeout=5000", "file:./db/queue.db?connection_limit=1", "file://localhost" + path,
                 "jdbc:sqlite:" + path, "sqlite://127.0.0.1/db/queue.db", "DATABASE_URL=\"file:db/queue.db\""})
            QCOMPARE(db::Address::parse(written).database, path);
        QCOMPARE(db::Address::parse("sqlite:db/queue.db?pool=5#minion").part, "minion");
        QCOMPARE(db::Address::parse("a=b.db").database, QDir::home().filePath("a=b.db"));
    }

    void aFileUrlHasOneReadingWhateverExists()
    {
        const QString relative = QDir::home().filePath("qs-db/queue.db");
        const QString before = QDir::currentPath();
        QDir::setCurrent(QDir::homePath());
        const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
        for (const bool exists : {false, true}) {
            if (exists)
                writeFile(relative, {});
            for (const char* written : {"sqlite:///qs-db/queue.db", "sqlite:////qs-db/queue.db",
                                        "sqlite:/qs-db/queue.db", "file://localhost/qs-db/queue.db",
                                        "sqlite+pysqlite:////qs-db/queue.db", "sqlite://localhost//qs-db/queue.db"})
                QCOMPARE(db::Address::parse(written).database, "/qs-db/queue.db");
            for (const char* written : {"sqlite:qs-db/queue.db", "sqlite://qs-db/queue.db",
                                        "db+sqlite:///qs-db/queue.db", "sqlite://localhost/qs-db/queue.db"})
                QCOMPARE(db::Address::parse(written).database, relative);
        }
        QCOMPARE(db::Address::parse("/srv/a:b@c?.db").database, "/srv/a:b@c?.db");
    }

    void libpqsFormTakesADriversKeysAndNoPasswordIsQuoted()
    {
        QCOMPARE(db::Address::parse(R"(host=h password='it\'s a=b')").password, "it's a=b");
        QCOMPARE(db::Address::parse("host=h dbname=shop TimeZone=Asia/Tokyo").database, "shop");
        for (const char* written : {"host=h password=open sesame", "host=h password='sesame"}) {
            const QString refusal = failureOf([&] { db::Address::parse(written); }).message();
            QS_CONTAINS(refusal, "key=value");
            QVERIFY(!refusal.contains("sesame"));
        }
    }

    void whatCannotBeHonouredIsRefusedByName()
    {
        const auto refusal = [](const char* written) {
            return failureOf([&] { db::Connection::open(db::Address::parse(written), db::Access::ReadOnly); })
                .message();
        };
        QS_CONTAINS(refusal("jdbc:mysql://127.0.0.1:1/shop?trustCertificateKeyStoreUrl=file:x"),
                    "\"trustCertificateKeyStoreUrl\" is about TLS");
        QS_CONTAINS(refusal("postgresql://127.0.0.1:1/shop?sslidentity=client.p12"), "\"sslidentity\" is about TLS");
        QS_CONTAINS(refusal("mysql://127.0.0.1:1/shop?slsmode=require"), "about TLS");
        QS_CONTAINS(refusal(R"(mysql://127.0.0.1:1/shop?ssl={"pfx":"me.p12"})"), "about TLS");
        QS_CONTAINS(refusal("mysql://127.0.0.1:1/shop?ssl=perhaps"), "not a TLS mode");
        QS_CONTAINS(refusal("URL=postgres://u:${PASSWORD}@127.0.0.1:1/shop"), "variable");
        QS_CONTAINS(refusal("sqlite:///%kernel.project_dir%/var/data.db"), "placeholder");
        QS_CONTAINS(refusal("sqlite::memory:"), "memory");
    }

    void theSchemaInAnAddressIsFollowedAndTheRestIsNoted()
    {
        CakephpFixture fixture(db::Engine::Postgres);
        fixture.addWorker("moved", 1s);
        fixture.database().runScript("CREATE SCHEMA \"App\"; ALTER TABLE queue_processes SET SCHEMA \"App\";"
                                     "CREATE TABLE \"App\".queued_jobs (LIKE queued_jobs);"
                                     "CREATE TABLE queue_processes (LIKE \"App\".queue_processes);");
        QVERIFY(ctlJson({"workers", fixture.database().url()}).array().isEmpty());
        const Outcome outcome =
            ctl({"workers", "DATABASE_URL=\"" + fixture.database().url() + "?schema=App&pool_timeout=9\""});
        QS_CONTAINS(outcome.out, "moved");
        QS_CONTAINS(outcome.err, "does not need: pool_timeout");
        QS_CONTAINS(complaint({"job", fixture.database().url() + "?pool_timeout=9", "7"}), "No job");
    }
};

QS_SUITE(AddressTest)
#include "address_test.moc"
