#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"
#include "tests/support/bad_deploy.h"
#include "tests/support/command_line.h"
#include "tests/support/guard_harness.h"
#include "tests/support/packed.h"
#include "tests/support/simulator/writer.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;

namespace {

/// The words of a report that show before anything is unfolded.
QString unfoldedTextOf(const QString& path)
{
    const QString html = QString::fromUtf8(readFile(path)).section("<body>", 1).section("<details", 0, 0);
    return QString(html).replace(QRegularExpression("<[^>]*>"), " ").simplified();
}

/// Without the names that tell a snapshot from its source.
QByteArray answerTo(const QStringList& command)
{
    QJsonArray rows = ctlJson(command + QStringList{"--limit", "0"}).array();
    for (QJsonValueRef row : rows) {
        QJsonObject members = row.toObject();
        members.remove("source");
        row = members;
    }
    return QJsonDocument(rows).toJson();
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(paths::savedSources()); }

    void anEndedIncidentLeadsItsReportItsSummaryAndItsSnapshot()
    {
        BadDeploy queue;
        savedSources().save(configFor(queue));
        const QString id = ctlJson({"incidents", "shop"})[0]["id"].toString();
        mustRun("queuescopectl", {"note", "shop", "<b>release 411</b>", "--at", "122m"});
        for (const char* job : {"901", "907", "913"})
            mustRun("queuescopectl", {"retry", "shop", "--job", job, "--yes", "--reason", "rolled back"});
        queue.finishRetries();

        const QString page = QDir::home().filePath("report.html");
        const QString file = QDir::home().filePath("incident.qscope");
        const auto expectTheIncident = [](const QString& text) {
            for (const char* part : {"120 jobs failed: 3 have recovered, and 117 still need a retry",
                                     "TypeError in CreateInvoice (60 jobs)", "GatewayError in ChargeCard (40 jobs)",
                                     "ENOENT in CreateInvoice (20 jobs)", "release 411", "Retried 3 jobs",
                                     "rolled back", "worked out afterwards"})
                QS_CONTAINS(text, part);
            QVERIFY2(!text.contains("error-marker") && !text.contains("<b>") && !text.contains("901"),
                     qPrintable(text));
        };
        mustRun("queuescopectl", {"report", "shop", "--incident", id, "-o", page});
        expectTheIncident(unfoldedTextOf(page));
        QS_CONTAINS(unfoldedTextOf(page), "&lt;b&gt;release 411");
        const QString summary = mustRun("queuescopectl", {"report", "shop", "--incident", id, "--summary"});
        expectTheIncident(summary);
        QCOMPARE(summary.count("rolled back"), 1);

        mustRun("queuescopectl", {"snapshot", "shop", "--incident", id, "-o", file});
        QVERIFY(!unpack(file).contains("error-marker"));
        QCOMPARE(ctlJson({"incidents", file})[0]["id"].toString(), id);
        QCOMPARE(mustRun("queuescopectl", {"report", file, "--summary"}), summary);

        mustRun("queuescopectl", {"snapshot", "shop", "--from", "3h", "--include-errors", "-o", file});
        mustRun("queuescopectl", {"report", file, "-o", page});
        QS_CONTAINS(unfoldedTextOf(page), "117 jobs still need a retry");
        QS_CONTAINS(unfoldedTextOf(page), "GatewayError: the bank refused");

        for (const QString& source : {file, QString("shop")})
            QS_CONTAINS(complaint({"report", source, "--incident", "nothing", "--summary"}), "No incident has the id");
    }

    void aSnapshotAnswersAsItsSourceDid()
    {
        const sim::Installation installation(
            {.fault = sim::FaultSort::NewError, .jobs = 900, .days = 1, .lastMoment = Clock().now()});
        Database database(db::Engine::Sqlite);
        const Instant at = installation.moments().back();
        sim::Writer(installation, database.address()).write(at);
        // The missed one is listed first, against the order of their names.
        database.run("INSERT INTO solid_queue_recurring_tasks (key, schedule, class_name, created_at, updated_at)"
                     " VALUES ('zebra', '* * * * *', 'Z', '2020-01-01 00:00:00', '2020-01-01 00:00:00'),"
                     " ('ant', '0 0 29 2 *', 'A', '2100-01-01 00:00:00', '2100-01-01 00:00:00')");
        const QStringList live{database.url(), "--as-of", formatInstant(at)};
        const QString file = QDir::home().filePath("same.qscope");
        mustRun("queuescopectl", QStringList{"snapshot", "-o", file, "--include-errors"} + live);

        QVERIFY(!ctlJson({"incidents", file}).array().isEmpty());
        for (const char* listing :
             {"incidents", "trend", "queues", "tasks", "workers", "jobs", "failures", "timers", "schedules"})
            QCOMPARE(answerTo({listing, file}), answerTo(QStringList{listing} + live));
        QCOMPARE(statusWithoutCommands(ctl({"status", file, "--json"}))["findings"],
                 statusWithoutCommands(ctl(QStringList{"status", "--json"} + live))["findings"]);
    }
};

QS_SUITE(ReportTest)

#include "report_test.moc"
