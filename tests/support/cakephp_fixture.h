#pragma once

#include "tests/support/queue_fixture.h"

namespace qs::test {

struct CakephpSetup {
    /// 6, 7 or 8. Before 8, (pid, server) is unique.
    int version = 8;
    bool indexed = true;
    /// The application's zone.
    QString zone = "Europe/Berlin";
};

class CakephpFixture : public QueueFixture {
public:
    explicit CakephpFixture(db::Engine engine, const CakephpSetup& setup = {});
    explicit CakephpFixture(Server& server, const CakephpSetup& setup = {});

    Database& database() override { return m_database; }
    Settings settings() const override;
    QStringList tables() const override { return {"queue_processes", "queued_jobs"}; }
    void addWorker(const QString& key, Duration silence, const QString& host = "web-1") override;
    void beat(const QString& key) override;
    QString addJob(const JobSpec& job) override;
    void claim(const QString& jobId, const QString& workerKey) override;

    /// Many at once, finished forty days ago.
    void addFinishedJobs(int count);
    /// The application's wall clock that long ago.
    Value wallTime(Duration ago) const;

private:
    void createTables();

    CakephpSetup m_setup;
    Database m_database;
    int m_lastPid = 100;
};

} // namespace qs::test
