#pragma once

#include "tests/support/queue_fixture.h"
#include "tests/support/redis_server.h"

namespace qs::test {

/// Writes the keys of Sidekiq, BullMQ or RQ the way that system does.
class RedisFixture : public QueueFixture {
public:
    static QStringList systems() { return {"sidekiq", "bullmq", "rq"}; }
    static std::unique_ptr<RedisFixture> of(const QString& system, RedisServer& server = RedisServer::shared());

    Database& database() override { throw std::logic_error("Redis speaks no SQL"); }
    db::Address address() override { return m_keys.address(); }
    Settings settings() const override { return {}; }
    QStringList tables() const override { return {}; }
    QString dump() override { return m_keys.dump(); }
    RedisDatabase& keys() { return m_keys; }

    QString addJob(const JobSpec& job) override { return addJobs(job, 1).first(); }
    QStringList addJobs(const JobSpec& job, int count);
    void claim(const QString& jobId, const QString& workerKey) override;

protected:
    explicit RedisFixture(RedisServer& server) : m_keys(server) {}

    /// Adds the commands that store it, and returns its id. `at` is the time that its age stands for.
    virtual QString write(const JobSpec& job, int number, Instant at, QList<redis::Command>& commands) = 0;
    /// Takes it out of the set that it is in.
    virtual void unlist(const QString& id, const JobSpec& job) = 0;

    RedisDatabase m_keys;

private:
    QHash<QString, std::pair<JobSpec, int>> m_jobs;
    int m_lastNumber = 0;
};

} // namespace qs::test
