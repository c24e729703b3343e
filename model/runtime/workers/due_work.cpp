#include "model/runtime/workers/due_work.h"

#include "model/runtime/scheduler/schedules.h"
#include "model/runtime/store/queues.h"

namespace qs::runtime {

using db::Sql;

DueWork DueWork::read(Txn& txn)
{
    const db::Row row = txn.run("SELECT (SELECT MIN(due) FROM qs_jobs WHERE state = 'waiting'),"
                                " (SELECT wake FROM qs_schedules WHERE " +
                                dispatchable() +
                                " ORDER BY wake LIMIT 1),"
                                " (SELECT MIN(due) FROM qs_timers)")
                            .rows.at(0);
    return {txn.now(), instantOf(row[0]), instantOf(row[1]), instantOf(row[2])};
}

Duration DueWork::rest(Duration longest) const
{
    for (const auto& time : {nextJob, nextSchedule, nextTimer}) {
        if (time)
            longest = std::min(longest, *time - now);
    }
    return longest;
}

bool hasWorkAhead(Txn& txn, const KnownLines& known)
{
    // Jobs of schedules do not count: they recur, so the worker would never exit.
    const auto hasJob = [&](const Line& line) {
        return !txn.run("SELECT 1 FROM qs_jobs WHERE " + isInLine(line) +
                        " AND schedule IS NULL ORDER BY priority, due, id LIMIT 1")
                    .rows.isEmpty();
    };
    // One line that is known mostly spares reading them all.
    if (const auto line = known.order().any(); line && hasJob(*line))
        return true;
    const RunnableTasks& runnable = known.runnable();
    const Sql soon = sql(txn.now() + 10s);
    const auto anyJob = [&](const Sql& condition) {
        return "EXISTS (SELECT 1 FROM qs_jobs WHERE " + condition + " AND schedule IS NULL AND " +
               runnable.condition(txn) + ")";
    };
    const Sql unpaused = " AND queue NOT IN (SELECT name FROM qs_queues WHERE paused <> 0)";
    const Sql byHand = " r.closed IS NULL AND r.schedule IS NULL";
    return txn.run(
                  "SELECT " +
                  Sql::join(
                      {
                          anyJob("state = 'running'"),
                          anyJob("state = 'waiting' AND attempts > 0" + unpaused),
                          anyJob("state = 'waiting' AND due <= " + soon + unpaused),
                          "EXISTS (SELECT 1 FROM qs_timers t JOIN qs_runs r ON r.id = t.run WHERE t.due <= " + soon +
                              " AND" + byHand + ")",
                          "EXISTS (SELECT 1 FROM qs_runs r JOIN qs_jobs j ON j.id = r.job WHERE r.job IS NOT NULL AND j.finished IS NOT NULL)",
                      },
                      " OR "))
               .scalar()
               .toBool() ||
           std::ranges::any_of(readLines(txn, runnable), hasJob);
}

} // namespace qs::runtime
