#pragma once

#include "model/db/inspection/catalog.h"

namespace qs::cakephp {

inline constexpr auto jobsTable = "queued_jobs";
inline constexpr auto workersTable = "queue_processes";

/// What this database's tables have. Each feature is tested by itself: code and schema can be of different ages.
struct Schema {
    db::Engine engine = db::Engine::Sqlite;
    db::Table jobs;
    db::Table workers;

    /// Empty when neither table exists. Throws when they do, but not as a supported version has them.
    static std::optional<Schema> detect(db::Connection& connection);

    /// Version 7 and later count claims; version 6 counts only failures.
    bool countsClaims() const { return jobs.has("attempts"); }
    QString counterColumn() const { return countsClaims() ? "attempts" : "failed"; }
    /// From 8.6.2, no task's timeout is longer than the default one. The tables can show 8.6 at best.
    bool capsTimeouts() const;
    /// From 8.4 a worker writes this on SIGTERM, and then goes on with its task.
    static QString saysTerminated(const QString& job)
    {
        return job + ".failure_message LIKE 'Worker process terminated by signal%'";
    }
    /// True of a row with a message whose worker has not exited yet; never NULL.
    QString isInterrupted(const QString& job) const;
    Traits traits(const QString& product) const;
};

} // namespace qs::cakephp
