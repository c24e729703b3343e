#pragma once

#include "tests/support/command_line.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"
#include <QDir>

namespace qs::test {

/// A real queue with real workers. Its program adds a named job, or works. A job reads the file "mode", writes that and
/// its name to the file "log", and then does as the mode says: finish, fail, hang, or (flaky) fail once if its name
/// ends in 0. Jobs whose names are the same up to a slash run one after another.
class RealQueue {
public:
    RealQueue(QString system, db::Engine engine) : m_system(std::move(system)), m_database(engine)
    {
        writeFile(m_folder.filePath("log"), {});
    }

    static void addRows()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<db::Engine>("engine");
        for (const char* system : {"pg-boss", "pg-boss-9", "pg-boss-10", "pg-boss-11", "graphile-worker",
                                   "graphile-worker-0.15", "minion", "procrastinate", "procrastinate-2", "river"})
            QTest::newRow(system) << system << db::Engine::Postgres;
        QTest::newRow("minion-sqlite") << "minion" << db::Engine::Sqlite;
        QStringList more{"laravel-postgresql",           "laravel-mysql",           "laravel-sqlite",
                         "symfony-messenger-postgresql", "symfony-messenger-mysql", "symfony-messenger-sqlite",
                         "db-scheduler-postgresql",      "db-scheduler-mysql"};
        more << QStringList{"delayed-job-postgresql",  "delayed-job-mysql",  "delayed-job-sqlite",
                            "django-tasks-postgresql", "django-tasks-mysql", "django-tasks-sqlite",
                            "jobrunr-postgresql",      "jobrunr-mysql"};
        more << (ownPrograms().isEmpty() ? QStringList() : QDir(ownPrograms()).entryList(QDir::Files));
        for (const QString& name : std::as_const(more)) {
            const qsizetype engine = QStringList{"sqlite", "postgresql", "mysql"}.indexOf(name.section('-', -1));
            QTest::newRow(qPrintable(name)) << name.section('-', 0, -2) << static_cast<db::Engine>(engine);
        }
    }

    void setMode(const char* mode) const { writeFile(m_folder.filePath("mode"), mode); }
    void add(const QString& name, int attempts, int delaySeconds = 0) const { addAll({name}, attempts, delaySeconds); }
    void addAll(const QStringList& names, int attempts, int delaySeconds = 0) const
    {
        call(QStringList{"add", QString::number(attempts), QString::number(delaySeconds)} + names);
    }
    /// Runs a command of its program to the end.
    void call(const QStringList& command) const
    {
        if (const Outcome outcome = start(command)->finish(); outcome.status != 0)
            throw std::runtime_error(outcome.err.toStdString());
    }
    /// Starts a line for the shell, in the application's folder and environment.
    std::unique_ptr<Process> shell(const QString& line) const
    {
        const QString live = qEnvironmentVariable("QUEUESCOPE_QUEUES");
        return std::make_unique<Process>(
            "env", QStringList{"-C", live, "PATH=" + live + '/' + m_system + "/bin:" + qEnvironmentVariable("PATH"),
                               "DATABASE_URL=" + url(), "QUEUE_FOLDER=" + m_folder.path(), "PYTHONPATH=.",
                               "PROCRASTINATE_APP=procrastinate_queue.app", "bash", "-c", line});
    }
    std::unique_ptr<Process> worker(const QStringList& option = {}) const
    {
        return start(QStringList{"work"} + option);
    }
    QString url() const { return m_database.url(); }
    void runScript(const QByteArray& sql) const { m_database.runScript(sql); }

    qsizetype logged(const char* line) const { return readFile(m_folder.filePath("log")).split('\n').count(line); }

    QJsonDocument ask(const QString& command, const QStringList& more = {}) const
    {
        QStringList words{command, m_database.url(), "--set",
                          hasWorkers() || m_system == "db-scheduler" ? "stale-threshold=5s" : "requeue-timeout=3s"};
        if (m_system.startsWith("pg-boss-") || m_system.startsWith("symfony"))
            words << "--set" << (m_system.startsWith("symfony") ? "time-zone=UTC" : "task.note.timeout=3s");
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
    bool hasWorkers() const
    {
        return QStringList{"pg-boss", "minion", "procrastinate", "solid-queue", "good-job", "hangfire"}.contains(
            m_system);
    }
    /// An instance of pg-boss counts as a job's owner only once it has reported the queues that it works on.
    void waitUntilRegistered() const
    {
        if (m_system == "pg-boss" && !eventually([&] { return ask("workers")[0]["role"] == "worker"; }))
            throw std::runtime_error("The worker never reported its queues");
    }
    bool offers(const QString& action) const
    {
        return check().section("It offers", 1).section('.', 0, 0).contains(' ' + action);
    }
    bool isIdle() const { return ask("jobs").array().size() == count("jobs", "done"); }
    QString check() const
    {
        return ctl({"profile", "check",
                    QUEUESCOPE_TESTS "/../resources/profiles/" +
                        QString(m_system).remove(QRegularExpression("-(2|7|10|11|12|json)$")) + ".toml",
                    m_database.url()})
            .out;
    }

private:
    /// A folder of more such programs, each named SYSTEM-ENGINE, for systems that no package registry here provides.
    static QString ownPrograms() { return qEnvironmentVariable("QUEUESCOPE_OWN_QUEUES"); }

    std::unique_ptr<Process> start(const QStringList& command) const
    {
        const QString live = qEnvironmentVariable("QUEUESCOPE_QUEUES");
        QStringList words =
            QMap<QString, QStringList>{
                {"minion", {"perl", live + "/minion.pl"}},
                {"procrastinate", {live + "/procrastinate/bin/python", live + "/procrastinate_queue.py"}},
                {"procrastinate-2", {live + "/procrastinate-2/bin/python", live + "/procrastinate_queue.py"}},
                {"river", {live + "/river"}},
                {"laravel", {"php", live + "/laravel.php"}},
                {"symfony-messenger", {"php", live + "/messenger.php"}},
                {"delayed-job", {"ruby", live + "/delayed_job.rb"}},
                {"django-tasks", {live + "/django/bin/python", live + "/django_queue.py"}},
                {"jobrunr", {"java", "-XX:TieredStopAtLevel=1", "-cp", live + "/java:" + live + "/java/*", "JobRunr"}},
                {"db-scheduler",
                 {"java", "-XX:TieredStopAtLevel=1", "-cp", live + "/java:" + live + "/java/*", "DbScheduler"}}}
                .value(m_system, {qEnvironmentVariable("QUEUESCOPE_PEERS") + "/bin/node",
                                  qEnvironmentVariable("QUEUESCOPE_PEERS") + "/queues.mjs", m_system});
        if (const QStringList own = QDir(ownPrograms()).entryList({m_system + "-[psm][oqy]*"}, QDir::Files);
            !ownPrograms().isEmpty() && !own.isEmpty())
            words = {ownPrograms() + '/' + own.first()};
        words << m_database.url() << m_folder.path() << command;
        return std::make_unique<Process>(words.first(), words.mid(1));
    }

    QString m_system;
    Database m_database;
    QTemporaryDir m_folder;
};

} // namespace qs::test
