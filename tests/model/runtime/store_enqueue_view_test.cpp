#include "model/runtime/store/schema.h"
#include "tests/support/manual_store.h"

using namespace qs;
using namespace qs::test;

namespace {

/// Empty if the row is taken.
QString refusalOfRow(Database& database, const QString& column, const QString& value)
{
    const auto inserted =
        attempt([&] { database.run("INSERT INTO qs_enqueue (task, " + column + ") VALUES ('t', " + value + ")"); });
    return inserted ? QString() : inserted.error().message();
}

} // namespace

class StoreEnqueueViewTest : public QObject {
    Q_OBJECT
private slots:
    void aDueTimeIsARealInstant_data() { addEngineRows({db::Engine::Sqlite, db::Engine::Postgres}); }
    void aDueTimeIsARealInstant()
    {
        QFETCH(const db::Engine, engine);
        ManualStore bench(engine);
        QStringList wrong{"'12:30'",
                          "'12:30:00'",
                          "'2027-02-31'",
                          "'2027-02-29T10:00:00Z'",
                          "'2027-04-31 08:00'",
                          "'2027-13-01'",
                          "'2027-03-12T24:30:00Z'",
                          "'2027-03-12T10:61Z'",
                          "''",
                          "'soon'",
                          "'infinity'",
                          "20270312",
                          "2027-03-12",
                          "60",
                          "-1",
                          "2461476.5",
                          "1804821300000",
                          "20270312031500"};
        QStringList right{"'2027-03-12T03:15:00Z'", "'2027-03-12 04:15+01:00'", "'2027-03-11T22:15:00.000-05:00'"};
        // To PostgreSQL these eight digits are that day.
        if (engine == db::Engine::Sqlite) {
            wrong << "'20270312'" << "'2027-03-12' || char(0) || 'x'" << "'2027-03-12  24:30'";
            right << "1804821300" << "'1804821300'" << "1804821300.0" << "'2027-03-12 03:15:00'";
        }
        for (const QString& due : wrong)
            QVERIFY2(!refusalOfRow(bench.database, "due", due).isEmpty(), qPrintable(due));
        for (const QString& due : right)
            QCOMPARE(refusalOfRow(bench.database, "due", due), "");
        QCOMPARE(bench.column("SELECT DISTINCT due FROM qs_jobs"), "1804821300000000");
        for (const char* due : {"'2028-02-29'", "'now'", "NULL"})
            QCOMPARE(refusalOfRow(bench.database, "due", due), "");
    }

    void sqliteChecksWhatPostgresqlsTypesWould()
    {
        ManualStore bench(db::Engine::Sqlite);
        for (const char* column : {"queue", "unique_key", "lock_key"}) {
            for (const char* name : {"'a' || char(0) || 'b'", "x'610a62'", "'a' || char(133)", "x''"})
                QS_CONTAINS(refusalOfRow(bench.database, column, name), "printable");
        }
        QS_CONTAINS(refusalOfRow(bench.database, "payload", "x'610062'"), "no NUL");
        QS_CONTAINS(refusalOfRow(bench.database, "priority", "1.5"), "whole number");
        QCOMPARE(refusalOfRow(bench.database, "queue, priority", "'größe', CAST('7' AS blob)"), "");
        QCOMPARE(bench.column("SELECT queue || priority || typeof(priority) FROM qs_jobs"), "größe7integer");
    }

    void aStoredSampleKeepsItsJobsAndGetsTheChecks()
    {
        for (const char* sample : {"/runtime-v3.sql", "/runtime-v4.sql"}) {
            Database database(db::Engine::Sqlite);
            database.runScript(readFile(QUEUESCOPE_STORED + QString(sample)));
            const QString jobs = database.dump("qs_jobs");
            db::migrate(*db::Connection::open(database.address(), db::Access::ReadWrite),
                        runtime::storeFormat(db::Engine::Sqlite));
            QS_CONTAINS(refusalOfRow(database, "due", "'12:30'"), "due must");
            QCOMPARE(database.dump("qs_jobs"), jobs);
            QCOMPARE(refusalOfRow(database, "due", "'2027-03-12'"), "");
        }
    }
};

QS_SUITE(StoreEnqueueViewTest)
#include "store_enqueue_view_test.moc"
