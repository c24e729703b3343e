#include "model/domain/core/clock.h"
#include "tests/support/command_line.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// On a Procrastinate queue whose jobs wait for the lock of a dead worker's job.
class DiagnosisCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_queue.addWorker("dead", 40min);
        m_queue.addWorker("living", -1s);
        for (int minutes = 1; minutes <= 12; ++minutes)
            m_queue.addJob({.state = JobState::Done, .age = minutes * minutes * 5s, .worker = "living"});
        m_holder = m_queue.addJob({.state = JobState::Running, .age = 41min, .worker = "dead"});
        m_held = m_queue.addJob({});
        m_queue.addJob({});
        m_queue.database().run(
            "UPDATE procrastinate_jobs SET lock = 'account', queue_name = 'media \"1\"' WHERE id >= " + m_holder);
        m_source = {m_queue.database().url(), "--as-of", formatInstant(Clock().now())};
    }

    void oneRootCauseIsOneFinding()
    {
        const Outcome status = ctl(QStringList{"status", "--json"} + m_source);
        QCOMPARE(status.status, 1);
        const QJsonDocument told = QJsonDocument::fromJson(status.out.toUtf8());
        QStringList causes;
        for (const QJsonValue finding : told["findings"].toArray())
            causes << finding["kind"].toString() + '<' + finding["cause"].toString();
        QCOMPARE(causes, (QStringList{"stuck-jobs<", "held-jobs<stuck-jobs/"}));
        QS_CONTAINS(told["findings"][0]["remedy"]["command"].toString(), "--job " + m_holder);
        QS_CONTAINS(told["unchecked"][0].toString(), "Which queues the workers serve");
    }

    void aSnapshotAnswersAsItsSourceDid()
    {
        const QString snapshot = QDir::home().filePath("held.qscope");
        mustRun("queuescopectl", QStringList{"snapshot", "-o", snapshot} + m_source);
        for (const QStringList& source : {m_source, QStringList{snapshot}}) {
            const QJsonValue queue = ctlJson(QStringList{"queues"} + source)[0];
            QCOMPARE(queue["state"].toString(), "behind");
            QCOMPARE(queue["held"].toInt(), 2);
            QCOMPARE(queue["waiting"].toInt(-1), 0);
            QCOMPARE(ctlJson(QStringList{"tasks"} + source)[0]["finished_per_minute"].toDouble(), 1.0);
            QCOMPARE(ctlJson(QStringList{"jobs", "--state", "pending"} + source)[0]["hold"]["key"].toString(),
                     "account");

            const QJsonDocument why = ctlJson(QStringList{"why"} + source + QStringList{m_held});
            QStringList steps;
            for (const QJsonValue step : why["steps"].toArray())
                steps << step["kind"].toString() + ' ' + step["state"].toString();
            QCOMPARE(steps, (QStringList{"job pending", "hold lock", "job stuck", "worker suspect"}));
            QS_CONTAINS(why["remedy"]["text"].toString(), "Release");
        }
        mustRun("queuescopectl", {"report", snapshot, "-o", snapshot + ".html"});
        QS_CONTAINS(QString::fromUtf8(readFile(snapshot + ".html")), "media &quot;1&quot;");
    }

    void eachQueueHasItsMetrics()
    {
        QS_CONTAINS(ctl(QStringList{"status", "--prometheus"} + m_source).out, "queue=\"media \\\"1\\\"\"} 2\n");
    }

    void anUnknownJobIsNamed()
    {
        QS_CONTAINS(complaint(QStringList{"why"} + m_source + QStringList{"99"}), "No job has the id 99");
    }

    void aVersionThatIsTooOldIsToldSo()
    {
        const Database old(db::Engine::Postgres);
        old.runScript(
            "CREATE TABLE jobs (id int, task_identifier text, queue_name text, payload json, locked_by text);");
        QS_CONTAINS(complaint({"status", old.url()}), "0.13 or older");
    }

private:
    ProfileFixture m_queue{"procrastinate", db::Engine::Postgres};
    QStringList m_source;
    QString m_holder;
    QString m_held;
};

QS_SUITE(DiagnosisCommandsTest)
#include "diagnosis_commands_test.moc"
