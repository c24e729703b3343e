#pragma once

#include "model/sources/profile/format/profile.h"
#include "tests/support/queue_fixture.h"

namespace qs::test {

/// A system that a built-in profile describes, played by the script of its name in tests/support/queues. After the
/// parts "@schema" and "@tables" each part writes what the rows of the table `spec` say, so one job or a million.
class ProfileFixture : public QueueFixture {
public:
    ProfileFixture(const QString& id, db::Engine engine);
    /// Those that have a script, with the engines that their profiles name. The others have one in
    /// tests/support/scenes.
    static QList<std::pair<QString, db::Engine>> all();

    Database& database() override { return m_database; }
    Settings settings() const override;
    QStringList tables() const override;
    Gaps gaps() const override;
    QString keyOf(const QString& name) override;
    void addWorker(const QString& key, Duration silence, const QString& host = "web-1") override;
    void beat(const QString& key) override;
    QString addJob(const JobSpec& job) override;
    void claim(const QString& jobId, const QString& workerKey) override;

    /// On PostgreSQL. Where finished jobs are kept, nine in ten are finished, over thirty days; 50 run.
    void fill(int jobs);

private:
    void play(const QString& part, qint64 number, const QString& state, const QString& task, const QString& payload,
              const QString& worker, Instant moment, Instant made);
    QString part(const QString& name) const;
    Value time(Instant instant) const;
    qint64 numberOf(const QString& worker);
    QString idOf(qint64 number) const;

    QString m_id;
    Database m_database;
    profile::Times m_times;
    QStringList m_workers;
    /// All have as many digits, so that they sort alike as text.
    qint64 m_lastJob = 1000;
};

} // namespace qs::test
