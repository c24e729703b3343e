#pragma once

#include "model/db/catalog.h"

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
    Traits traits(const QString& product) const;
};

} // namespace qs::cakephp
