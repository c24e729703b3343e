#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// Situations from public bug reports, restaged as rows, in the folder that QUEUESCOPE_INCIDENTS names.
class IncidentsTest : public QObject {
    Q_OBJECT

private slots:
    void noLivingWorkerIsStale_data()
    {
        const QString folder = qEnvironmentVariable("QUEUESCOPE_INCIDENTS");
        if (folder.isEmpty())
            QSKIP("QUEUESCOPE_INCIDENTS names no folder");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QJsonObject>("incident");
        for (const QFileInfo& each : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QDir inside(each.filePath());
            const QJsonObject incident = inside.exists("case.json")
                                             ? QJsonDocument::fromJson(readFile(inside.filePath("case.json"))).object()
                                             : QJsonObject();
            for (const QString& file : incident["kind"] == "living" ? inside.entryList({"*.sql"}) : QStringList())
                QTest::newRow(qPrintable(each.fileName() + '/' + file)) << inside.filePath(file) << incident;
        }
    }
    void noLivingWorkerIsStale()
    {
        QFETCH(const QString, rows);
        QFETCH(const QJsonObject, incident);
        const Database database(incident["engine"] == "sqlite" ? db::Engine::Sqlite : db::Engine::Postgres);
        database.runScript(readFile(QFileInfo(rows).path() + "/../schemas/" + incident["schema"].toString()));
        database.runScript(readFile(rows));
        QStringList source{database.url(), "--as-of", incident["as_of"].toString()};
        const QJsonObject settings = incident["settings"].toObject();
        for (const QString& key : settings.keys())
            source << "--set" << key + '=' + settings[key].toString();

        for (const QJsonValue worker : ctlJson(QStringList{"workers", "--state", "stale"} + source).array())
            QVERIFY2(!incident["never_stale"].toArray().contains(worker["id"]),
                     qPrintable(worker["reason"].toString()));
        const Outcome status = ctl(QStringList{"status"} + source);
        QVERIFY2(rows.endsWith("healthy.sql") ? status.status == 0 : status.status >= incident["min_exit"].toInt(),
                 qPrintable(status.out));
    }
};

QS_SUITE(IncidentsTest)
#include "incidents_test.moc"
