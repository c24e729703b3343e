#pragma once

#include "model/db/connection.h"
#include "model/db/dialect.h"
#include "model/domain/records/summary.h"

namespace qs {

/// How one system's jobs are spelled in SQL. Expressions and clauses name the same table.
struct JobTable {
    db::Dialect dialect;
    /// Those that the system has.
    QList<JobState> states;
    QString group;
    QString task;
    /// When a job that waits became due, or will.
    QString due;
    QString finished;
    /// " FROM … WHERE …" for the jobs in a state.
    std::function<db::Sql(JobState)> inState;
    /// The same for the jobs done since an instant, latest first. Empty where finished jobs are deleted or bear no
    /// time, so that the throughput is unknown and not zero.
    std::function<db::Sql(Instant)> finishedSince;
    /// An expression that is the same for all times in one minute.
    std::function<QString(const QString& time)> minuteOf;
    std::function<std::optional<Instant>(const Value&)> instantOf;
    /// `counted` is empty for the throughput.
    std::function<QList<db::Row>(const db::Sql& query, std::optional<JobState> counted)> run;
    /// The clauses leave some jobs out, so that every count is a lower bound.
    bool partial = false;
};

/// Counting stops here, so that a summary costs about the same however large the table is.
inline constexpr qint64 mostCounted = 100'000;

/// The job totals, and the scheduled jobs as pending timers. The caller adds what is particular to its system.
Summary readSummary(const JobTable& table, Instant now);

/// Of those that are known.
std::optional<Instant> earlier(std::optional<Instant> one, std::optional<Instant> other);

} // namespace qs
