#include "model/runtime/store/store.h"
#include "model/sources/arguments/input_reader.h"
#include "tests/support/database.h"
#include "tests/support/guard_harness.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

class RuntimeVersionsTest : public QObject {
    Q_OBJECT

private slots:
    void aStoreIsReadBeforeAndAfterAWorkerUpgradesIt_data()
    {
        QTest::addColumn<db::Engine>("engine");
        QTest::addColumn<int>("held");
        QTest::newRow("v1") << db::Engine::Sqlite << 0;
        QTest::newRow("v1-postgresql") << db::Engine::Postgres << 0;
        QTest::newRow("v2") << db::Engine::Sqlite << 0;
        QTest::newRow("v3") << db::Engine::Sqlite << 1;
        QTest::newRow("v4") << db::Engine::Sqlite << 1;
        QTest::newRow("v5") << db::Engine::Sqlite << 1;
    }

    void aStoreIsReadBeforeAndAfterAWorkerUpgradesIt()
    {
        QFETCH(const db::Engine, engine);
        QFETCH(const int, held);
        Database database(engine);
        database.runScript(readFile(QString(QUEUESCOPE_STORED "/runtime-%1.sql").arg(QTest::currentDataTag())));
        const QString format = database.dump("qs_format");
        GuardHarness harness({.address = database.address()});
        const ReadContext context = harness.look().context();
        const QList<Job> jobs = harness.jobs();
        QCOMPARE(jobs.size(), database.run("SELECT COUNT(*) FROM qs_jobs").scalar().toInteger());
        for (const Job& job : jobs)
            QCOMPARE(harness.source().as<JobLister>().jobDetail(job.id, context).value().job.task, job.task);
        QCOMPARE(harness.source().as<InputReader>().inputs({jobs.first().id}, context).size(), 1);
        QCOMPARE(harness.jobs({.held = true}).size(), held);
        QCOMPARE(harness.jobs({.held = false}).size(), jobs.size() - held);
        QCOMPARE(database.dump("qs_format"), format);

        runtime::Store({.address = database.address()}).setUp();
        database.run("INSERT INTO qs_queues (name, paused) VALUES ('later', 1)");
        database.run(
            "INSERT INTO qs_jobs (state, queue, priority, due, kind, task, backoff, timeout, keep, created, payload)"
            " VALUES ('ready', 'later', 0, 1, 'handler', 'send', 0, 0, 1, 1, '')");
        QCOMPARE(harness.source().summarize(context).jobs.held, held + 1);
        QCOMPARE(harness.jobs({.held = true}).value(0).queue, "later");
    }
};

QS_SUITE(RuntimeVersionsTest)
#include "runtime_versions_test.moc"
