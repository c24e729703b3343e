#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;

/// Situations from public bug reports, restaged as rows, in tests/incidents and in the folder that QUEUESCOPE_INCIDENTS
/// names.
class IncidentsTest : public QObject {
    Q_OBJECT

private slots:
    void isExplainedAndItsTwinLeftInPeace_data()
    {
        const QString folder = qEnvironmentVariable("QUEUESCOPE_INCIDENTS");
        if (folder.isEmpty())
            QS_SKIP_FOR_LACK("QUEUESCOPE_INCIDENTS names no folder");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QJsonObject>("incident");
        for (const QFileInfo& each : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QDir inside(each.filePath());
            for (const QString& file : inside.exists("case.json") ? inside.entryList({"*.sql"}) : QStringList())
                QTest::newRow(qPrintable(each.fileName() + '/' + file))
                    << inside.filePath(file)
                    << QJsonDocument::fromJson(readFile(inside.filePath("case.json"))).object();
        }
    }
    void isExplainedAndItsTwinLeftInPeace()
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
        const Outcome status = ctl(QStringList{"status", "--json"} + source);
        QVERIFY2(status.status < 3, qPrintable(status.err));
        const QJsonArray findings = QJsonDocument::fromJson(status.out.toUtf8())["findings"].toArray();
        QString told;
        for (const QJsonValue finding : findings) {
            QVERIFY2(!finding["remedy"]["text"].toString().isEmpty(), qPrintable(finding["kind"].toString()));
            if (finding["severity"] != "notice")
                told += finding["title"].toString() + ' ' + finding["evidence"].toString() + '\n';
            for (const QJsonValue harmful : incident["must_not_advise"].toArray())
                QVERIFY2(!finding["remedy"]["command"].toString().contains(harmful.toString()), qPrintable(status.out));
        }
        const auto isMentioned = [&](const QVariant& pattern) {
            return told.contains(QRegularExpression(pattern.toString(), QRegularExpression::CaseInsensitiveOption));
        };
        const bool right =
            rows.endsWith("healthy.sql")
                ? status.status == 0
                : status.status >= incident["min_exit"].toInt() &&
                      std::ranges::all_of(incident["must_mention"].toArray().toVariantList(), isMentioned);
        QVERIFY2(right, qPrintable(told));
    }

    void hasOneRootCause_data()
    {
        QTest::addColumn<QString>("script");
        for (const QFileInfo& file : QDir(QUEUESCOPE_TESTS "/incidents").entryInfoList({"*.sql"}))
            QTest::newRow(qPrintable(file.baseName())) << QString::fromUtf8(readFile(file.filePath()));
    }
    void hasOneRootCause()
    {
        QFETCH(const QString, script);
        const auto header = [&](const QString& name) {
            return script.section("\n-- " + name + ": ", 1).section('\n', 0, 0);
        };
        ProfileFixture queue(header("system"), db::Engine::Postgres);
        const auto play = [&](const QString& part) {
            queue.database().runScript("SET timezone = 'UTC';\n" + part.toUtf8());
            return ctl({"status", queue.database().url(), "--json"});
        };
        queue.database().runScript(
            "CREATE FUNCTION ago(minutes numeric) RETURNS timestamptz RETURN now() - minutes * interval '1 minute';"
            "CREATE FUNCTION ms(at timestamptz) RETURNS bigint RETURN extract(epoch FROM at) * 1000;"
            "CREATE TABLE began AS SELECT extract(epoch FROM now()) AS at;"
            "CREATE FUNCTION slot(minutes int, n int) RETURNS timestamptz RETURN to_timestamp((floor((SELECT at FROM began) / 60 / minutes) - n) * 60 * minutes);");
        const Outcome healthy = play(script.section("-- @incident", 0, 0));
        QVERIFY2(healthy.status == 0, qPrintable(healthy.out + healthy.err));

        const Outcome ill = play(script.section("-- @incident", 1));
        QList<QJsonObject> roots;
        for (const QJsonValue finding : QJsonDocument::fromJson(ill.out.toUtf8())["findings"].toArray()) {
            if (finding["severity"] != "notice")
                roots << finding.toObject();
        }
        QVERIFY2(roots.size() == 1 && roots[0]["kind"] == header("finds"), qPrintable(ill.out + ill.err));
        QS_CONTAINS(roots[0]["title"].toString() + roots[0]["evidence"].toString(), header("names"));
        QVERIFY(!roots[0].value("remedy")["text"].toString().isEmpty());
    }
};

QS_SUITE(IncidentsTest)
#include "incidents_test.moc"
