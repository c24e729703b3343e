#include "model/db/migration.h"
#include "model/guard/journal.h"
#include "model/runtime/store/schema.h"
#include "tests/support/database.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <latch>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

#include <csignal>

using namespace qs;
using namespace qs::test;

class MigrationTest : public QObject {
    Q_OBJECT

    /// The released runtime store, and a step that would fail if it ran twice.
    static db::StoredFormat laterFormat(db::Engine engine)
    {
        db::StoredFormat format = runtime::storeFormat(engine);
        format.steps << QStringList{"ALTER TABLE qs_jobs ADD COLUMN added integer",
                                    "INSERT INTO qs_settings VALUES ('step', 'ran')"};
        return format;
    }

    static void migrate(const Database& database, const db::StoredFormat& format)
    {
        db::migrate(*db::Connection::open(database.address(), db::Access::ReadWrite), format);
    }

    static void createReleasedStore(const Database& database)
    {
        if (database.address().engine == db::Engine::Sqlite)
            database.runScript("PRAGMA journal_mode = WAL;\n" + readFile(QUEUESCOPE_STORED "/runtime-v1.sql"));
        else
            database.runScript(readFile(QUEUESCOPE_STORED "/runtime-v1-postgresql.sql"));
    }

    static void addEngines()
    {
        QTest::addColumn<db::Engine>("engine");
        QTest::newRow("SQLite") << db::Engine::Sqlite;
        QTest::newRow("PostgreSQL") << db::Engine::Postgres;
    }

private slots:
    void programsThatStartAtOnceRunEachStepOnce_data() { addEngines(); }
    void programsThatStartAtOnceRunEachStepOnce()
    {
        QFETCH(const db::Engine, engine);
        Database database(engine);
        createReleasedStore(database);
        const QString jobs = database.run("SELECT COUNT(*) FROM qs_jobs").scalar().toString();
        constexpr int programs = 4;
        std::latch allHaveSeenTheOldVersion(programs);
        std::atomic_int succeeded = 0;
        const auto start = [&] {
            db::StoredFormat format = laterFormat(engine);
            format.readVersion = [&, read = format.readVersion, first = true](db::Transaction& transaction) mutable {
                const int version = read(transaction);
                if (std::exchange(first, false))
                    allHaveSeenTheOldVersion.arrive_and_wait();
                return version;
            };
            succeeded += attempt([&] { migrate(database, format); }) ? 1 : 0;
        };
        std::vector<std::jthread> threads(programs);
        std::ranges::generate(threads, [&] { return std::jthread(start); });
        threads.clear();

        QCOMPARE(succeeded.load(), programs);
        QCOMPARE(database.run("SELECT version FROM qs_format").scalar().toString(),
                 QString::number(laterFormat(engine).latest()));
        QCOMPARE(database.run("SELECT COUNT(*) FROM qs_jobs WHERE added IS NULL").scalar().toString(), jobs);
        QS_FAILS_WITH(ErrorKind::Unsupported, migrate(database, runtime::storeFormat(engine)));
    }

    void aProgramKilledMidwayLeavesTheOldVersionWhole_data() { addEngines(); }
    void aProgramKilledMidwayLeavesTheOldVersionWhole()
    {
        QFETCH(const db::Engine, engine);
        Database database(engine);
        createReleasedStore(database);
        db::StoredFormat fatal = laterFormat(engine);
        fatal.writeVersion = [](db::Transaction&, int) { std::ignore = std::raise(SIGKILL); };
        const pid_t child = ::fork();
        if (child == 0) {
            std::ignore = attempt([&] { migrate(database, fatal); });
            ::_exit(1);
        }
        int status = 0;
        QCOMPARE(::waitpid(child, &status, 0), child);
        QVERIFY(WIFSIGNALED(status));

        QCOMPARE(database.run("SELECT version FROM qs_format").scalar().toString(), "1");
        QCOMPARE(database.run("SELECT COUNT(*) FROM qs_settings WHERE name = 'step'").scalar().toString(), "0");
        migrate(database, laterFormat(engine));
        QCOMPARE(database.run("SELECT value FROM qs_settings WHERE name = 'step'").scalar().toString(), "ran");
    }

    void anotherProgramsFileIsLeftAlone()
    {
        Database database(db::Engine::Sqlite);
        database.runScript("CREATE TABLE theirs (id integer);");
        QS_CONTAINS(failureOf([&] { const Journal journal(database.address().database); }).message(),
                    "some other database");
        QCOMPARE(database.run("SELECT COUNT(*) FROM sqlite_master").scalar().toString(), "1");
    }
};

QS_SUITE(MigrationTest)
#include "migration_test.moc"
