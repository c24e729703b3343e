#include "model/domain/core/clock.h"
#include "tests/support/cakephp_fixture.h"
#include "tests/support/command_line.h"
#include "tests/support/packed.h"
#include "tests/support/suite.h"
#include <QDir>
#include <QRegularExpression>

using namespace qs;
using namespace qs::test;

using db::Engine;

/// After a bad deploy: 30 jobs that gave up and 2 that will retry for one cause, and 12 that gave up for another.
class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupIsRetriedAndDeletedUndoably_data() { addEngineRows(); }
    void aGroupIsRetriedAndDeletedUndoably()
    {
        QFETCH(const Engine, engine);
        deploy(engine);
        const QJsonDocument groups = ask("failures");
        QCOMPARE(groups.array().size(), 2);
        QCOMPARE(groups[0]["gave_up"].toInt(), 30);
        QCOMPARE(groups[0]["will_retry"].toInt(), 2);
        QCOMPARE(groups[0]["state"].toString(), "new");
        QS_CONTAINS(groups[0]["pattern"].toString(), "503");
        QS_CONTAINS(groups[0]["samples"][0]["error"].toString(), "#0 /app/Pay.php");
        const QStringList group{"--failure", groups[0]["id"].toString()};
        QCOMPARE(ask("jobs", group).array().size(), 32);
        QCOMPARE(ask("jobs", group)[0]["failure"], groups[0]["id"]);

        const QString plan = mustRun("queuescopectl", QStringList{"retry"} + m_source + group);
        QS_CONTAINS(plan.section('\n', 1, 1), "At worst: ");
        QS_CONTAINS(plan.section('\n', 2, 2), "30 jobs of the task Charge");
        QS_CONTAINS(plan.section('\n', 3, 3), "503");
        QVERIFY(!plan.contains(group.last()));

        const QString before = m_queue->dump();
        for (const char* action : {"retry", "delete"}) {
            const QJsonDocument done = ask(action, group + QStringList{"--yes"});
            QCOMPARE(done["applied"].toInt(), 30);
            QCOMPARE(done["sums"][0]["task"].toString(), "Charge");
            QCOMPARE(ask("jobs", {"--state", "failed"}).array().size(), 12);
            QCOMPARE(
                ctlJson({"undo", done["receipt"].toString(), "--source", m_source.first(), "--yes"})["applied"].toInt(),
                30);
            QCOMPARE(m_queue->dump(), before);
        }
    }

    void everyPartOfAFilterNarrows_data() { addEngineRows(); }
    void everyPartOfAFilterNarrows()
    {
        QFETCH(const Engine, engine);
        deploy(engine);
        const auto planned = [&](const QStringList& filter) { return ask("retry", filter)["planned"].toInt(-1); };
        QCOMPARE(planned({"--state", "failed"}), 42);
        QCOMPARE(planned({"--state", "retrying"}), 2);
        QCOMPARE(planned({"--task", "Invoice"}), 12);
        QCOMPARE(planned({"--queue", "pay"}), 30);
        QCOMPARE(planned({"--queue", "pay", "--task", "Invoice"}), 0);
        QCOMPARE(planned({"--search", "customer-7\""}), 1);
        QCOMPARE(planned({"--older-than", "1d"}), 12);
        QCOMPARE(planned({"--newer-than", "1d"}), 30);
        QCOMPARE(planned({"--failure", "000000000000"}), 0);
    }

    void withNeitherIdsNorAFilterNothingIsChosen()
    {
        deploy(Engine::Sqlite);
        for (const char* action : {"retry", "release", "run-now", "delete"}) {
            QS_CONTAINS(complaint(QStringList{action, "--yes"} + m_source), "--job");
            for (const char* option : {"--task", "--search", "--failure", "--state"})
                complaint(QStringList{action, "--yes", option, ""} + m_source);
        }
        QCOMPARE(ask("jobs", {"--state", "failed"}).array().size(), 42);
    }

    void aSpreadRetryMakesJobsDueOverThePeriod()
    {
        deploy(Engine::Sqlite);
        QCOMPARE(ask("retry", {"--state", "failed", "--spread", "1h", "--yes"})["applied"].toInt(), 42);
        QList<int> byQuarter(4);
        for (const QJsonValue job : ask("jobs", {"--state", "scheduled"}).array())
            ++byQuarter[Clock().now() > parseInstant(job["due"].toString())
                            ? 0
                            : (parseInstant(job["due"].toString()) - Clock().now()) / 15min];
        QVERIFY(std::ranges::min(byQuarter) >= 8);
    }

    void theRestWaitUnlessTheFirstSucceed()
    {
        const Database store(Engine::Sqlite);
        const QString flag = store.url() + ".fixed";

        mustRun("queuescopectl", {"configure", store.url(), "retries=0"});
        for (int job = 0; job < 5; ++job)
            mustRun("queuescopectl", {"enqueue", store.url(), "--", "sh", "-c",
                                      "test -e \"$0\" || { echo No route to the bank >&2; exit 1; }", flag});
        mustRun("queuescopectl", {"worker", store.url(), "--until-empty"});
        QS_CONTAINS(ctlJson({"failures", store.url()})[0]["pattern"].toString(), "No route to the bank");
        QCOMPARE(ctlJson({"jobs", store.url(), "--search", "route to"}).array().size(), 5);

        const Process worker("queuescopectl", {"worker", store.url()});
        const QStringList retry{"retry", store.url(), "--state", "failed", "--try-first", "2", "--yes"};
        QS_CONTAINS(complaint(retry), "2 failed again");
        QCOMPARE(ctlJson({"journal"})[0]["applied"].toInt(), 2);
        writeFile(flag, {});
        const QJsonDocument done = ctlJson(retry);
        QCOMPARE(done["tried_first"]["done"].toInt(), 2);
        QCOMPARE(done["applied"].toInt(), 3);
    }

    void patternsLeaveOnlyWhenErrorsAreAskedFor()
    {
        deploy(Engine::Sqlite);
        const QString file = QDir::home().filePath("deploy.qscope");
        const auto exported = [&](const QStringList& more) {
            mustRun("queuescopectl", QStringList{"snapshot", "-o", file} + m_source + more);
            mustRun("queuescopectl", {"report", file, "-o", file + ".html"});
            return QString::fromUtf8(readFile(file + ".html"));
        };
        const QString page = exported({});
        QS_CONTAINS(page, "GatewayError");
        QVERIFY(!(page + unpack(file)).contains(QRegularExpression("GatewayError:|Pay\\.php")));
        const QJsonValue group = ctlJson({"failures", file})[0];
        QCOMPARE(group["class"], "GatewayError");
        QCOMPARE(group["count"], 32);
        QCOMPARE(ctlJson({"jobs", file, "--failure", group["id"].toString()}).array().size(), 32);
        QVERIFY(!ctl(QStringList{"status", "--prometheus"} + m_source).out.contains("GatewayError"));
        QS_CONTAINS(exported({"--include-errors"}), "Pay.php");
        QCOMPARE(ctlJson({"failures", file})[0]["id"], ask("failures")[0]["id"]);
    }

    void aHugeErrorSpoilsOnlyItself()
    {
        deploy(Engine::Sqlite);
        m_queue->database().run("UPDATE queued_jobs SET failure_message = hex(zeroblob(25000000)) WHERE id = 1");
        const QJsonDocument groups = ask("failures");
        QCOMPARE(groups.array().size(), 3);
        QCOMPARE(groups[0]["gave_up"].toInt(), 29);
        QVERIFY(groups.toJson().size() < 2'000'000);
    }

private:
    void deploy(Engine engine)
    {
        m_queue = std::make_unique<CakephpFixture>(engine);
        for (int number = 1; number <= 44; ++number) {
            const bool old = number > 32;
            const QString id = m_queue->addJob({.state = number > 30 && !old ? JobState::Retrying : JobState::Failed,
                                                .task = old ? "Invoice" : "Charge",
                                                .age = old ? 72h : 5min,
                                                .queue = old ? "mail" : "pay",
                                                .payload = "{\"to\":\"customer-" + QByteArray::number(number) + "\"}"});
            const QString error = old ? "Undefined array key \"vat\" in /app/Invoice.php:%1"
                                      : "GatewayError: 503 for order 70%1\n#0 /app/Pay.php(12): charge()";
            m_queue->database().run("UPDATE queued_jobs SET failure_message = '" + error.arg(number) +
                                    "' WHERE id = " + id);
        }
        m_source = {m_queue->database().url(), "--set", "time-zone=Europe/Berlin", "--set", "retries=1"};
    }

    QJsonDocument ask(const QString& command, const QStringList& more = {}) const
    {
        return ctlJson(QStringList{command} + m_source + more);
    }

    std::unique_ptr<CakephpFixture> m_queue;
    QStringList m_source;
};

QS_SUITE(FailuresTest)

#include "failures_test.moc"
