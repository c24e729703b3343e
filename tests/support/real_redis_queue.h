#pragma once

#include "tests/support/redis_server.h"
#include "tests/support/suite.h"

namespace qs::test {

/// Real Sidekiq, BullMQ or RQ, through its program in the folder that QUEUESCOPE_REDIS_QUEUES names. That takes:
///
///     add QUEUE ATTEMPTS BACKOFF DELAY NAME... | work QUEUE | schedule QUEUE | counts QUEUE | retry-all QUEUE
///
/// A job reads the file "mode", writes that and its name to the file "log", and then does as the mode says: finish,
/// fail, hang, or (flaky) fail once if its name ends in 0.
class RealRedisQueue {
public:
    RealRedisQueue(QString system, const db::Address& address)
        : m_system(std::move(system)), m_url(RedisDatabase::urlOf(address))
    {
        writeFile(m_folder.filePath("log"), {});
        setMode("finish");
    }

    const QString& system() const { return m_system; }
    void setMode(const char* mode) const { writeFile(m_folder.filePath("mode"), mode); }
    qsizetype logged(const QByteArray& line) const
    {
        return readFile(m_folder.filePath("log")).split('\n').count(line);
    }

    std::unique_ptr<Process> start(const QStringList& command) const
    {
        const QString programs = qEnvironmentVariable("QUEUESCOPE_REDIS_QUEUES");
        const QStringList program = QMap<QString, QStringList>{
            {"sidekiq", {qEnvironmentVariable("QUEUESCOPE_RUBY", "ruby"), "sidekiq_queue.rb"}},
            {"rq",
             {"rq/bin/python",
              "rq_queue.py"}}}.value(m_system, {"node", "bullmq.mjs", m_system});
        return std::make_unique<Process>(
            "env",
            QStringList{"-C", programs, "REDIS_URL=" + m_url, "QUEUE_FOLDER=" + m_folder.path()} + program + command);
    }

    /// Returns what it printed.
    QString call(const QStringList& command) const
    {
        const Outcome outcome = start(command)->finish();
        if (outcome.status != 0)
            throw std::runtime_error(outcome.err.toStdString());
        return outcome.out;
    }

private:
    QString m_system;
    QString m_url;
    QTemporaryDir m_folder;
};

} // namespace qs::test
