#pragma once

#include "tests/support/queue_fixture.h"

namespace qs::test {

class RuntimeFixture : public QueueFixture {
public:
    explicit RuntimeFixture(db::Engine engine);

    Database& database() override { return m_database; }
    Settings settings() const override { return {}; }
    QStringList tables() const override { return {"qs_workers", "qs_jobs", "qs_timers", "qs_schedules"}; }
    void addWorker(const QString& key, Duration silence, const QString& host = "web-1") override;
    void beat(const QString& key) override;
    QString addJob(const JobSpec& job) override;
    void claim(const QString& jobId, const QString& workerKey) override;

private:
    Database m_database;
    qint64 m_lastPid = 100;
};

} // namespace qs::test
