#include "app/paths.h"
#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// Files as earlier releases wrote them. Never regenerate one: add a new sample beside it.
class StoredFormatsTest : public QObject {
    Q_OBJECT
private slots:
    void aVersionOneStoreAndJournalStillWork()
    {
        const Database database(db::Engine::Sqlite);
        const QString store = database.address().identity();
        database.runScript("PRAGMA journal_mode = WAL;\n" + readFile(QUEUESCOPE_STORED "/runtime-v1.sql"));
        writeFile(paths::journal(), {});
        runClient({.database = paths::journal()},
                  readFile(QUEUESCOPE_STORED "/journal-v1.sql").replace("STORE_PATH", store.toUtf8()));

        const QJsonValue receipt = ctlJson({"journal"})[0];
        QCOMPARE(receipt["reason"].toString(), "no longer needed");
        QCOMPARE(ctlJson({"undo", receipt["id"].toString(), "--yes"})["applied"].toInt(), 1);
        QCOMPARE(ctlJson({"job", store, "1"})["error"].toString(), "Exited with status 1");

        QCOMPARE(ctlJson({"configure", store})["retries"].toString(), "0");
        const QJsonDocument schedules = ctlJson({"schedule", "list", store});
        QCOMPARE(schedules[0]["timing"].toString(), "30 2 * * * in Europe/Berlin");
        QCOMPARE(schedules[1]["state"].toString(), "active");
        mustRun("queuescopectl", {"worker", store, "--until-empty"});
        QCOMPARE(ctlJson({"job", store, "2"})["output"].toString(), "kept\n");
        QCOMPARE(ctlJson({"workflow", "list", store})[0]["state"].toString(), "done");
    }
};

QS_SUITE(StoredFormatsTest)
#include "stored_formats_test.moc"
