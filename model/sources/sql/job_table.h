#pragma once

#include "model/db/connection.h"
#include "model/db/dialect.h"
#include "model/domain/records/listing.h"
#include "model/domain/records/states.h"
#include <functional>

namespace qs {

/// How one system's jobs are spelled in SQL. Expressions and clauses name the same table; one that the system lacks
/// is "NULL".
struct JobTable {
    db::Dialect dialect;
    /// Those that the system has.
    QList<JobState> states;
    QString id;
    /// Rises with a job's age rank: the newest has the highest.
    QString order;
    QString queue;
    QString task;
    QString reference = "NULL";
    QString created = "NULL";
    /// When a job that waits became due, or will.
    QString due;
    QString claimed = "NULL";
    QString finished;
    /// When the last attempt of a failed or retrying job ended, or else began.
    QString failed = "NULL";
    /// When the system drops a job that has not run.
    QString expires = "NULL";
    QString attempts = "NULL";
    QString error = "NULL";
    /// " FROM … WHERE …" for the jobs in a state, and for those with these ids. More conditions may follow.
    std::function<db::Sql(JobState)> inState;
    std::function<db::Sql(const QStringList&)> withIds;
    /// The same for the pending jobs, with what `isHeld` needs. Empty where no job is ever held.
    db::Sql pendingWithHolds;
    /// 1 or 0.
    QString isHeld;
    /// For all jobs.
    db::Sql all;
    /// For the jobs done since an instant, latest first. Empty where finished jobs are deleted or bear no time, so
    /// that the throughput is unknown and not zero.
    std::function<db::Sql(Instant)> finishedSince;
    /// For all that are done, about the latest first.
    db::Sql newestDone;
    /// An instant, to compare with the times.
    std::function<QString(Instant)> time;
    /// An expression that is the same for all times in one minute.
    std::function<QString(const QString& time)> minuteOf;
    std::function<std::optional<Instant>(const Value&)> instantOf;
    /// Runs a query as `Transaction::tryRun` does if it is `dispensable`, and otherwise throws its error.
    std::function<Result<db::Rows>(const QString& purpose, const db::Sql& query, bool dispensable)> run;
    /// The clauses leave some jobs out, so that every count is a lower bound.
    bool partial = false;

    /// What `JobQuery::before`, `since` and `slice` ask for.
    QList<db::Sql> conditionsOn(const JobQuery& query) const
    {
        const QString latest = firstOf({finished, failed, claimed, created, due});
        QList<db::Sql> conditions;
        if (query.before)
            conditions << latest + " < " + time(*query.before);
        if (query.since)
            conditions << latest + " >= " + time(*query.since);
        if (query.slice && !query.slice->newest.isNull())
            conditions << db::Sql(order + " < ?", {query.slice->newest});
        if (query.slice && !query.slice->oldest.isNull())
            conditions << db::Sql(order + " >= ?", {query.slice->oldest});
        return conditions;
    }

    /// The first that is not NULL, leaving out those that the system lacks.
    static QString firstOf(QStringList expressions)
    {
        expressions.removeAll("NULL");
        return expressions.size() < 2 ? expressions.value(0, "NULL") : "COALESCE(" + expressions.join(", ") + ')';
    }
    /// A `run` for a source that has no use for the purpose.
    static auto runningOn(db::Transaction& transaction)
    {
        return [&transaction](const QString&, const db::Sql& query, bool dispensable) -> Result<db::Rows> {
            return dispensable ? transaction.tryRun(query) : transaction.run(query);
        };
    }
};

} // namespace qs
