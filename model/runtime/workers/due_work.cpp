#include "model/runtime/workers/due_work.h"

#include "model/runtime/scheduler/schedules.h"

namespace qs::runtime {

using db::Sql;

DueWork DueWork::read(Txn& txn, const RunnableTasks& runnable)
{
    const db::Row row = txn.run("SELECT (SELECT MIN(due) FROM qs_jobs WHERE state = 'waiting'),"
                                " (SELECT wake FROM qs_schedules WHERE " +
                                dispatchable() +
                                " ORDER BY wake LIMIT 1),"
                                " (SELECT MIN(due) FROM qs_timers),"
                                " (SELECT id FROM qs_jobs WHERE state = 'ready' AND " +
                                runnable.conditionToStart() + " ORDER BY priority, due, id LIMIT 1)")
                            .rows.at(0);
    return {txn.now(), instantOf(row[0]), instantOf(row[1]), instantOf(row[2]), !row[3].isNull()};
}

Duration DueWork::rest(Duration longest) const
{
    for (const auto& time : {nextJob, nextSchedule, nextTimer}) {
        if (time)
            longest = std::min(longest, *time - now);
    }
    return longest;
}

bool hasWorkAhead(Txn& txn, const RunnableTasks& runnable)
{
    const Sql soon = sql(txn.now() + 10s);
    // What recurs would keep a worker for ever, so a schedule's work does not count.
    const auto anyJob = [&](const Sql& condition) {
        return "EXISTS (SELECT 1 FROM qs_jobs WHERE " + condition + " AND schedule IS NULL AND " +
               runnable.condition() + ")";
    };
    const Sql byHand = " r.closed IS NULL AND r.schedule IS NULL";
    return txn
        .run(
            "SELECT " +
            Sql::join(
                {
                    anyJob("state = 'ready'"),
                    anyJob("state = 'running'"),
                    anyJob("state = 'waiting' AND (attempts > 0 OR due <= " + soon + ")"),
                    "EXISTS (SELECT 1 FROM qs_timers t JOIN qs_runs r ON r.id = t.run WHERE t.due <= " + soon + " AND" +
                        byHand + ")",
                    "EXISTS (SELECT 1 FROM qs_runs r JOIN qs_jobs j ON j.id = r.job WHERE r.job IS NOT NULL AND j.finished IS NOT NULL)",
                },
                " OR "))
        .scalar()
        .toBool();
}

} // namespace qs::runtime
