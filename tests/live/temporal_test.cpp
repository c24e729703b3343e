#include "tests/support/command_line.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <future>

using namespace qs;
using namespace qs::test;

/// Cleanup against Temporal's own development server, while it works.
class TemporalTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("TEMPORAL_VERSION_CHECK_DISABLED", "1");
        m_server.emplace(m_program,
                         QStringList{"server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", m_port,
                                     "--db-filename", m_file, "--sqlite-pragma", "journal_mode=wal", "--log-level",
                                     "error", "--dynamic-config-value", "system.namespaceMinRetentionLocal=\"1s\"",
                                     "--dynamic-config-value", "history.retentionTimerJitterDuration=\"1s\""});
        QVERIFY(eventually([&] { return temporal("operator namespace create --retention 25s").status == 0; }));
        QVERIFY(eventually([&] { return start("first", "720h"); }));
    }

    void afterACleanupUnderLoadTimeoutsAndRetentionStillRun()
    {
        QVERIFY(start("times-out", "30s"));
        for (int index = 0; index < 10; ++index)
            QVERIFY(breed("early-" + QString::number(index)));
        std::atomic_bool enough = false;
        auto load = std::async([&] {
            int failures = 0;
            for (int index = 0; !enough; ++index)
                failures += breed("load-" + QString::number(index)) ? 0 : 1;
            return failures;
        });
        qint64 deleted = 0;
        int rounds = 0;
        // No margin, so that a wrong verdict on the short timeout or on retention would show.
        const bool cleaned = eventually([&] {
            const Outcome outcome = ctl({"cleanup", m_file, "orphan-timers", "--yes", "--json", "--set", "min-ttl=0s"});
            deleted += QJsonDocument::fromJson(outcome.out.toUtf8())["applied"].toInt();
            return outcome.status != 0 || (++rounds >= 5 && deleted >= 25);
        });
        enough = true;
        QCOMPARE(load.get(), 0);
        QVERIFY(cleaned && deleted >= 25);
        QS_CONTAINS(describe("times-out"), "STATUS_RUNNING");
        QS_CONTAINS(describe("early-9"), "STATUS_TERMINATED");

        QVERIFY(eventually([&] { return describe("times-out").contains("STATUS_TIMED_OUT"); }));
        QVERIFY(eventually([&] { return describe("early-9").contains("not found"); }));
        QS_CONTAINS(describe("first"), "STATUS_RUNNING");
        QCOMPARE(ctlJson({"timers", m_file, "--workflow", "first"})[0]["state"].toString(), "pending");
    }

private:
    Outcome temporal(const QString& words) const
    {
        return Process(m_program,
                       words.split(' ') + QStringList{"--address", "127.0.0.1:" + m_port, "--namespace", "shop"})
            .finish();
    }
    bool start(const QString& id, const QString& timeout) const
    {
        return temporal("workflow start --type idle --task-queue none --workflow-id " + id + " --run-timeout " +
                        timeout)
                   .status == 0;
    }
    bool breed(const QString& id) const
    {
        return start(id, "720h") && temporal("workflow terminate --workflow-id " + id).status == 0;
    }
    QString describe(const QString& id) const
    {
        const Outcome outcome = temporal("workflow describe --output json --workflow-id " + id);
        return outcome.out + outcome.err;
    }

    QString m_program = qEnvironmentVariable("QUEUESCOPE_TEMPORAL");
    QTemporaryDir m_folder;
    QString m_file = m_folder.filePath("temporal.db");
    QString m_port = QString::number(freePort());
    std::optional<Process> m_server;
};

QS_SUITE(TemporalTest)
#include "temporal_test.moc"
