#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>

using namespace qs;
using namespace qs::test;

namespace {

QByteArray versionOne()
{
    return readFile(QUEUESCOPE_STORED "/sources-v1.json");
}

} // namespace

class SavedSourcesTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QFile::remove(m_saved.path()); }

    void versionOneOpensAsEditorsSaveIt()
    {
        writeFile(m_saved.path(),
                  "\xEF\xBB\xBF\r\n" + versionOne().replace("\n", "\r\n").replace("production", "Production"));
        const SourceConfig config = m_saved.all().value(0);
        QCOMPARE(config.address.host, "db1");
        QVERIFY(config.policy.production && config.policy.allowedAt && config.passwordInKeychain);
        QCOMPARE(config.settings.values().size(), 2);
        m_saved.save({.name = "other", .address = db::Address::parse("/srv/queue.db")});
        QCOMPARE(m_saved.all().value(0), config);
    }

    void aShorterSpellingKeepsTheSavedTlsMode()
    {
        const QList<SourceConfig> saved{{.name = "shop",
                                         .address = db::Address::parse("postgresql://me@db1/shop?sslmode=verify-full"),
                                         .passwordInKeychain = true}};
        QCOMPARE(SavedSources::lookUp("postgresql://me@db1/shop", saved), saved.first());
        QVERIFY(!SavedSources::lookUp("postgresql://me@db1/shop?sslmode=disable", saved).passwordInKeychain);
    }

    void theRuntimesCommandsObeyTheSourceThatTheyName()
    {
        const QString store = QDir::home().filePath("store.db");
        mustRun("queuescopectl", {"enqueue", store, "--", "true"});
        mustRun("queuescopectl", {"source", "add", "jobs", store});
        QS_CONTAINS(complaint({"enqueue", "jobs", "--", "true"}), "read-only");
        QCOMPARE(ctl({"schedule", "list", "jobs"}).status, 0);
        mustRun("queuescopectl", {"source", "allow", "jobs"});
        mustRun("queuescopectl", {"enqueue", "jobs", "--", "true"});
        QCOMPARE(ctlJson({"jobs", "jobs"}).array().size(), 2);
    }

    void aFileThatCannotBeReadIsNeverOverwritten()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {versionOne().chopped(5), "line 3"},
            {versionOne().replace("\"version\": 1", "\"version\": 2"), "newer"},
            {versionOne().replace("production", "prodution"), "prodution"},
            {versionOne().replace("true", "\"yes\""), "wrong type"},
        };
        for (const auto& [content, cause] : cases) {
            writeFile(m_saved.path(), content);
            QS_CONTAINS(failureOf([&] { m_saved.save({.name = "new", .address = {.database = "/x.db"}}); }).message(),
                        cause);
            QCOMPARE(readFile(m_saved.path()), content);
        }
    }

    void aBrokenFileStopsChangesButNotReading()
    {
        CakephpFixture fixture(db::Engine::Sqlite);
        writeFile(m_saved.path(), "{");
        QCOMPARE(ctl({"workers", fixture.database().url()}).status, 0);
        QS_CONTAINS(complaint({"evict", fixture.database().url(), "--yes"}), "sources.json");
    }

    void namesAndDatabasesAreUnique()
    {
        const db::Address address = db::Address::parse("postgresql://a@localhost/shop");
        m_saved.save({.name = "shop", .address = address});
        QS_FAILS_WITH(ErrorKind::Conflict, m_saved.save({.name = "shop", .address = {.database = "/x.db"}}));
        QS_FAILS_WITH(
            ErrorKind::Conflict,
            m_saved.save({.name = "again", .address = db::Address::parse("postgres://b@127.0.0.1:5432/shop")}));
        QS_FAILS_WITH(ErrorKind::BadInput, m_saved.save({.name = "a/b", .address = {.database = "/x.db"}}));
        QCOMPARE(m_saved.save({.name = "renamed", .address = address}, "shop").name, "renamed");
        QCOMPARE(m_saved.all().size(), 1);
    }

    void writersAtOnceLoseNothing()
    {
        std::vector<std::unique_ptr<Process>> writers;
        for (const char* name : {"a", "b", "c", "d", "e", "f"})
            writers.push_back(std::make_unique<Process>(
                "queuescopectl", QStringList{"source", "add", name, QDir::home().filePath(name), "--no-test"}));
        for (const auto& writer : writers)
            QCOMPARE(writer->finish().err, "");
        QCOMPARE(m_saved.all().size(), 6);
    }

    void passwordsLiveInTheKeychain()
    {
        if (QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty())
            QS_SKIP_FOR_LACK("gnome-keyring is not installed");
        CakephpFixture fixture(db::Engine::Postgres);
        const QString bus = "unix:path=" + QDir::home().filePath("bus");
        Process daemon("dbus-daemon", {"--session", "--nofork", "--print-address", "--address", bus});
        QVERIFY(daemon.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", bus.toLocal8Bit());
        Process keyring("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets",
                                                 "--control-directory", QDir::home().filePath("control")});
        keyring.write("unlock");
        keyring.closeWriteChannel();
        QVERIFY(eventually([] {
            return mustRun("dbus-send",
                           {"--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"})
                .contains("secrets");
        }));

        QCOMPARE(ctl({"source", "add", "shop", fixture.database().url()}).err, "");
        QCOMPARE(ctl({"workers", "shop"}).err, "");
        const QByteArray saved = readFile(m_saved.path());
        QVERIFY(!saved.contains(password));
        QCOMPARE(ctl({"source", "remove", "shop"}).status, 0);
        writeFile(m_saved.path(), saved);
        QS_CONTAINS(complaint({"workers", "shop"}), "refused the login");
        qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    }

private:
    SavedSources m_saved{paths::savedSources()};
};

QS_SUITE(SavedSourcesTest)
#include "saved_sources_test.moc"
