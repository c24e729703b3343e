#include "tests/support/command_line.h"
#include "tests/support/redis_server.h"
#include "tests/support/suite.h"

using namespace qs;
using namespace qs::test;

/// Keys written by the real systems in a staged incident, each with the truth about it.
class RedisCapturesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("QUEUESCOPE_CAPTURES"))
            QS_SKIP_FOR_LACK("QUEUESCOPE_CAPTURES is not set");
    }

    void theCommandsAgreeWithTheTruth_data()
    {
        QTest::addColumn<QString>("capture");
        for (const QString system : {"sidekiq", "sidekiq-8", "bullmq", "bullmq-6", "rq"}) {
            for (const QString& capture : {system, QString(system + "/later")})
                QTest::newRow(qPrintable(capture)) << capture;
        }
    }

    void theCommandsAgreeWithTheTruth()
    {
        QFETCH(const QString, capture);
        RedisDatabase keys;
        keys.restore(folder(capture) + "keys.json", false);
        m_truth = QJsonDocument::fromJson(readFile(folder(capture) + "truth.json")).object();
        m_source = {keys.url(), "--as-of",
                    formatInstant(Instant(std::chrono::milliseconds(m_truth["as_of_ms"].toInteger())))};
        const QString before = keys.dump();

        checkJobs();
        checkWorkers();
        checkSchedules();
        QStringList patterns;
        for (const QJsonValue group : ask("failures"))
            patterns << group["pattern"].toString().section(':', 0, 0).section('.', -1) + ' ' +
                            QString::number(group["count"].toInt());
        QVERIFY2(patterns.contains("CardDeclined 3") && patterns.contains("BadImage 2"),
                 qPrintable(patterns.join('\n')));
        QCOMPARE(ask("jobs", {"--search", "1005"}).size(), 1);
        if (capture.endsWith("later")) {
            const Outcome status = ctl(QStringList{"status"} + m_source);
            QCOMPARE(status.status, 2);
            QS_CONTAINS(status.out, "Nobody takes 5 due jobs in the queue crm");
            QS_CONTAINS(status.out, capture.startsWith("sidekiq") ? "1 worker is stale" : "1 job is stuck");
        }
        QCOMPARE(keys.dump(), before);
    }

    void aCeleryBrokerIsToldPlainly()
    {
        RedisDatabase keys;
        keys.restore(folder("celery-bare") + "keys.json", true);
        QS_CONTAINS(complaint({"status", keys.url()}), "is a Celery broker, which QueueScope does not read");
    }

private:
    static QString folder(const QString& capture)
    {
        return qEnvironmentVariable("QUEUESCOPE_CAPTURES") + "/redis/" + capture + '/';
    }

    QJsonArray ask(const QString& command, const QStringList& more = {}) const
    {
        return ctlJson(QStringList{command} + m_source + more).array();
    }

    void checkJobs() const
    {
        const QJsonArray jobs = ask("jobs");
        qsizetype known = 0;
        for (const QJsonValue expected : m_truth["jobs"].toArray()) {
            const auto count = std::ranges::count_if(jobs, [&](const QJsonValue& job) {
                return job["task"] == expected["task"] && expected["allowed"].toArray().contains(job["state"]);
            });
            QVERIFY2(count == expected["count"].toInt(), qPrintable(expected["task"].toString()));
            known += count;
        }
        QCOMPARE(jobs.size(), known);
    }

    void checkWorkers() const
    {
        QMap<QString, QString> states;
        for (const QJsonValue worker : ask("workers"))
            states.insert(worker["id"].toString(), worker["state"].toString());
        QCOMPARE(states.size(), m_truth["workers"].toArray().size());
        for (const QJsonValue worker : m_truth["workers"].toArray()) {
            const char* ofTheDead = worker["plainly_dead"].toBool() ? "stale" : "suspect";
            QCOMPARE(states[worker["mark"].toString()], worker["alive"].toBool() ? "alive" : ofTheDead);
        }
    }

    void checkSchedules() const
    {
        const QJsonArray schedules = ask("schedules");
        QCOMPARE(schedules.size(), m_truth["schedules"].toArray().size());
        for (const QJsonValue schedule : schedules) {
            QS_CONTAINS(schedule["timing"].toString(), m_truth["schedules"].toArray()[0].toObject()["cron"].toString());
            QCOMPARE(schedule["state"].toString(), "on-time");
        }
    }

    QJsonObject m_truth;
    QStringList m_source;
};

QS_SUITE(RedisCapturesTest)
#include "redis_captures_test.moc"
