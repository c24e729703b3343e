#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

#include <csignal>

using namespace qs;
using namespace qs::test;
using db::Engine;

namespace {

/// A real queue with real workers. Its program adds a named job, or works. A job reads the file "mode", writes that and
/// its name to the file "log", and then does as the mode says: finish, fail or hang.
class RealQueue {
public:
    RealQueue(QString system, Engine engine) : m_system(std::move(system)), m_database(engine)
    {
        writeFile(m_folder.filePath("log"), {});
    }

    void setMode(const char* mode) const { writeFile(m_folder.filePath("mode"), mode); }
    void add(const QString& name, int attempts) const
    {
        if (const Outcome outcome = start({"add", name, QString::number(attempts)})->finish(); outcome.status != 0)
            throw std::runtime_error(outcome.err.toStdString());
    }
    std::unique_ptr<Process> worker() const { return start({"work"}); }
    void runScript(const QByteArray& sql) const { m_database.runScript(sql); }

    qsizetype logged(const char* line) const { return readFile(m_folder.filePath("log")).split('\n').count(line); }

    QJsonDocument ask(const QString& command, const QStringList& more = {}) const
    {
        QStringList words{command, m_database.url(), "--set",
                          hasWorkers() ? "stale-threshold=5s" : "requeue-timeout=3s"};
        // Its silent worker may be draining, until its job's time is up.
        if (m_system == "procrastinate")
            words << "--set" << "requeue-timeout=10s";
        return ctlJson(words + more);
    }
    qsizetype count(const QString& what, const QString& state) const
    {
        return ask(what, {"--state", state}).array().size();
    }
    /// Releases or retries every job in that state, and returns how many it changed.
    int act(const QString& action, const QString& state) const
    {
        QStringList words{"--yes", "--job"};
        for (const QJsonValue job : ask("jobs", {"--state", state}).array())
            words << job["id"].toString();
        return ask(action, words)["applied"].toInt();
    }
    int undo(const QJsonDocument& done) const
    {
        return ctlJson({"undo", done["receipt"].toString(), "--source", m_database.url(), "--yes"})["applied"].toInt();
    }
    bool hasWorkers() const { return m_system != "graphile-worker" && m_system != "river"; }
    bool isIdle() const { return ask("jobs").array().size() == count("jobs", "done"); }
    QString check() const
    {
        return ctl({"profile", "check", QUEUESCOPE_TESTS "/../resources/profiles/" + m_system + ".toml",
                    m_database.url()})
            .out;
    }

private:
    std::unique_ptr<Process> start(const QStringList& command) const
    {
        const QString live = qEnvironmentVariable("QUEUESCOPE_QUEUES");
        QStringList words =
            QMap<QString, QStringList>{
                {"minion", {"perl", live + "/minion.pl"}},
                {"procrastinate", {live + "/python/bin/python", live + "/procrastinate_queue.py"}},
                {"river", {live + "/river"}}}
                .value(m_system, {qEnvironmentVariable("QUEUESCOPE_PEERS") + "/bin/node",
                                  qEnvironmentVariable("QUEUESCOPE_PEERS") + "/queues.mjs", m_system});
        words << m_database.url() << m_folder.path() << command;
        return std::make_unique<Process>(words.first(), words.mid(1));
    }

    QString m_system;
    Database m_database;
    QTemporaryDir m_folder;
};

/// Leaves "last" on its last attempt and "more" with attempts left, both held by a worker that was killed, and returns
/// a living worker.
std::unique_ptr<Process> crash(const RealQueue& queue)
{
    queue.setMode("hang");
    queue.add("last", 1);
    queue.add("more", 3);
    auto doomed = queue.worker();
    if (!eventually([&] { return queue.logged("hang last") == 1 && queue.logged("hang more") == 1; }))
        throw std::runtime_error("The jobs never began: " + doomed->readAllStandardError().toStdString());
    doomed.reset();
    queue.setMode("finish");
    auto living = queue.worker();
    if (!eventually([&] {
            return queue.count("jobs", "stuck") == 2 && (!queue.hasWorkers() || queue.count("workers", "alive") == 1);
        }))
        throw std::runtime_error("The jobs were never stuck: " + queue.ask("jobs").toJson().toStdString());
    return living;
}

} // namespace

/// Every action that a built-in profile offers, against the real system with a worker running.
class QueuesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<Engine>("engine");
        for (const char* system : {"pg-boss", "graphile-worker", "minion", "procrastinate", "river"})
            QTest::newRow(system) << system << Engine::Postgres;
        QTest::newRow("minion-sqlite") << "minion" << Engine::Sqlite;
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, system);
        QFETCH_GLOBAL(const Engine, engine);
        m_system = system;
        m_queue = std::make_unique<RealQueue>(system, engine);
    }

    void cleanup() { m_queue.reset(); }

    void theJobsOfAKilledWorkerAreReleasedAndFinishOnce()
    {
        const auto living = crash(*m_queue);
        QS_CONTAINS(m_queue->check(), "No mistake");
        QCOMPARE(m_queue->act("release", "stuck"), 2);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish last"), 1);
        QCOMPARE(m_queue->logged("finish more"), 1);
    }

    void anEvictionDoesToHeldJobsWhatItsPlanSays()
    {
        if (!m_queue->hasWorkers())
            QSKIP("It stores no workers");
        const auto living = crash(*m_queue);
        const QStringList eviction =
            m_system == "procrastinate"
                ? QStringList{"--yes", "--worker", m_queue->ask("workers", {"--state", "suspect"})[0]["id"].toString()}
                : QStringList{"--yes"};
        QCOMPARE(m_queue->undo(m_queue->ask("evict", eviction)), 1);
        QCOMPARE(m_queue->count("jobs", "stuck"), 2);
        QCOMPARE(m_queue->ask("evict", eviction)["applied"], 1);
        QCOMPARE(m_queue->ask("workers").array().size(), 1);
        if (m_system == "minion") {
            QCOMPARE(m_queue->count("jobs", "failed"), 1);
            QVERIFY(eventually([&] { return m_queue->logged("finish more") == 1; }));
            QCOMPARE(m_queue->logged("finish last"), 0);
            return;
        }
        QCOMPARE(m_queue->logged("finish last") + m_queue->logged("finish more"), 0);
        for (const QJsonValue job : m_queue->ask("jobs").array())
            QCOMPARE(m_queue->ask("release", {"--job", job["id"].toString(), "--force", "--yes"})["applied"], 1);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish last") + m_queue->logged("finish more"), 2);
    }

    void aDrainingWorkerIsBusyAndAnEvictedOneDies()
    {
        if (m_system != "procrastinate")
            QSKIP("Only Procrastinate drains in silence");
        m_queue->setMode("hang");
        m_queue->add("long", 1);
        const auto draining = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->logged("hang long") == 1; }));
        draining->sendSignal(SIGTERM);
        QVERIFY(eventually([&] { return m_queue->count("workers", "busy") == 1; }));
        QCOMPARE(m_queue->count("jobs", "running"), 1);
        QVERIFY(!draining->waitForFinished(0));

        const auto living = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->count("workers", "alive") == 1; }));
        const QJsonDocument evicted =
            m_queue->ask("evict", {"--yes", "--force", "--worker",
                                   m_queue->ask("workers", {"--state", "alive"})[0]["id"].toString()});
        QS_CONTAINS(evicted["items"][0]["warning"].toString(), "kills it");
        m_queue->add("next", 1);
        QS_CONTAINS(living->finish().err, "foreign key");
    }

    void aWithdrawnJobIsNotRevived()
    {
        if (m_system != "graphile-worker")
            QSKIP("Only graphile-worker withdraws a job that runs");
        const auto living = crash(*m_queue);
        m_queue->runScript("SELECT graphile_worker.remove_job('more');");
        QCOMPARE(m_queue->act("release", "stuck"), 2);
        QVERIFY(eventually([&] { return m_queue->logged("finish last") == 1; }));
        QCOMPARE(m_queue->count("jobs", "cancelled"), 1);
        QCOMPARE(m_queue->logged("finish more"), 0);
    }

    void aFailedJobIsRetriedAndFinishesOnce()
    {
        m_queue->setMode("fail");
        m_queue->add("job", 1);
        const auto living = m_queue->worker();
        QVERIFY(eventually([&] { return m_queue->count("jobs", "failed") == 1; }));
        m_queue->setMode("finish");
        if (m_system == "minion")
            m_queue->runScript("UPDATE minion_jobs SET expires = started;");
        if (m_system == "graphile-worker") {
            const QJsonDocument deleted = m_queue->ask("cleanup", {"failed-jobs", "--yes"});
            QVERIFY(m_queue->ask("jobs").array().isEmpty());
            QCOMPARE(m_queue->undo(deleted), 1);
        }
        QCOMPARE(m_queue->act("retry", "failed"), 1);
        QVERIFY(eventually([&] { return m_queue->isIdle(); }));
        QCOMPARE(m_queue->logged("finish job"), 1);
    }

private:
    QString m_system;
    std::unique_ptr<RealQueue> m_queue;
};

QS_SUITE(QueuesTest)
#include "queues_test.moc"
