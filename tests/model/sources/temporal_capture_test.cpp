#include "model/db/connection.h"
#include "model/domain/core/clock.h"
#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace qs;
using namespace qs::test;

/// A database written by the real Temporal, with a rollback journal as its development server leaves it.
class TemporalCaptureTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        const QDir captures(qEnvironmentVariable("QUEUESCOPE_CAPTURES") + "/temporal");
        if (qEnvironmentVariableIsEmpty("QUEUESCOPE_CAPTURES") || !captures.exists())
            QS_SKIP_FOR_LACK("QUEUESCOPE_CAPTURES names no captures");
        m_truth = QJsonDocument::fromJson(readFile(captures.filePath("truth.json"))).object();
        m_database.emplace(db::Engine::Sqlite);
        writeFile(m_database->url() + ".gz", readFile(captures.filePath("temporal.db.gz")));
        mustRun("gzip", {"-df", m_database->url() + ".gz"});
    }

    void timersNameTheirTimeoutAndWorkersTheirActivities()
    {
        QMap<QString, int> timeouts;
        for (const QJsonValue timer : listed())
            ++timeouts[timer["timeout"].toString()];
        QCOMPARE(timeouts, (QMap<QString, int>{
                               {"", 660}, {"cron", 4}, {"delayed start", 6}, {"heartbeat", 4}, {"start-to-close", 9}}));
        QS_CONTAINS(ctl({"workers", m_database->url(), "--json", "--as-of", m_truth["captured_at"].toString()}).out,
                    "Work · shop-heartbeat");
    }

    void everyTimerGetsItsTrueVerdict()
    {
        const QMap<QString, QString> states{{"live", "pending"},
                                            {"protected", "protected"},
                                            {"orphan_within_24h", "orphan"},
                                            {"orphan_beyond_24h", "orphan"}};
        QMap<QString, QString> expected;
        for (const QJsonValue timer : m_truth["timers"].toArray())
            expected[idOf(timer)] = states[timer["class"].toString()] + timer["namespace"].toString() +
                                    timer["workflow_id"].toString() +
                                    formatInstant(parseInstant(timer["fire_time"].toString()));
        QMap<QString, QString> found;
        for (const QJsonValue timer : listed())
            found[timer["id"].toString()] = timer["state"].toString() + timer["domain"].toString() +
                                            timer["owner"].toString() + timer["due"].toString();
        QCOMPARE(found.size(), 683);
        QCOMPARE(found, expected);
        const Outcome status = ctl({"status", m_database->url(), "--as-of", m_truth["captured_at"].toString()});
        QS_CONTAINS(status.out, "302 timers belong to closed workflows");
        QS_CONTAINS(status.out, "44% of all timers. 276 of them");
        QCOMPARE(status.status, 1);
    }

    void cleanupRemovesExactlyTheOrphansBeyondMinTtlAndUndoRestoresThem()
    {
        // A cleanup goes by the real clock, so the timers are made as much later as the capture is old.
        const qint64 age = (Clock().now() - parseInstant(m_truth["captured_at"].toString())) / 1s;
        m_database->runScript(
            QString("UPDATE timer_tasks SET visibility_timestamp = datetime(substr(visibility_timestamp, 1, 19),"
                    " '%1 seconds') || substr(visibility_timestamp, 20);")
                .arg(age)
                .toUtf8());
        QStringList surviving;
        for (const QJsonValue timer : m_truth["timers"].toArray()) {
            if (timer["class"] != "orphan_beyond_24h")
                surviving << idOf(timer);
        }
        const QString before = m_database->dump("timer_tasks");
        const QStringList cleanup{"cleanup", m_database->url(), "orphan-timers", "--yes"};
        QS_CONTAINS(ctl({"status", m_database->url()}).out, "--override server-stopped");
        QS_CONTAINS(complaint(cleanup), "--override server-stopped");
        const QJsonDocument done = ctlJson(cleanup + QStringList{"--override", "server-stopped"});
        QStringList remaining;
        for (const QJsonValue timer : listed())
            remaining << timer["id"].toString();
        QVERIFY(std::ranges::is_permutation(remaining, surviving));
        QCOMPARE(done["applied"].toInt(), 276);

        QS_CONTAINS(complaint({"undo", done["receipt"].toString(), "--yes"}), "--override server-stopped");
        mustRun("queuescopectl", {"undo", done["receipt"].toString(), "--yes", "--override", "server-stopped"});
        QCOMPARE(m_database->dump("timer_tasks"), before);
    }

    void aFileWithARollbackJournalIsReadWithoutALock()
    {
        const auto server = db::Connection::open(m_database->address(), db::Access::ReadWrite);
        db::Transaction exclusive(*server, db::Access::ReadOnly);
        exclusive.runTrusted("COMMIT");
        exclusive.runTrusted("PRAGMA query_only = OFF");
        // While this is held, asking for any lock at all fails.
        exclusive.runTrusted("BEGIN EXCLUSIVE");
        QCOMPARE(listed().size(), 683);
        QVERIFY(ctl({"status", m_database->url()}).out.contains("Temporal"));
        QCOMPARE(ctl({"cleanup", m_database->url(), "orphan-timers"}).status, 0);
    }

private:
    static QString idOf(const QJsonValue& timer)
    {
        return QString("%1/%2").arg(timer["shard_id"].toInt()).arg(timer["task_id"].toInteger());
    }
    QJsonArray listed() const
    {
        return ctlJson({"timers", m_database->url(), "--limit", "0", "--as-of", m_truth["captured_at"].toString()})
            .array();
    }

    QJsonObject m_truth;
    std::optional<Database> m_database;
};

QS_SUITE(TemporalCaptureTest)
#include "temporal_capture_test.moc"
