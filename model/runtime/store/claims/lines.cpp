#include "model/runtime/store/claims/lines.h"
#include "model/runtime/store/schema.h"

namespace qs::runtime {

using db::Sql;

QStringList RunnableTasks::abilities() const
{
    QStringList all = storedWork ? QStringList{"program", "http"} : QStringList();
    for (const QString& handler : handlers)
        all << ':' + handler;
    return all;
}

Sql RunnableTasks::condition(const Reader& reader) const
{
    // IS TRUE makes each list a filter, and not a source of rows to join.
    const Sql able = Sql("(") + jobNeeds + reader.among(abilities()) + ") IS TRUE";
    return queues.isEmpty() ? able : able + " AND (queue" + reader.among(queues) + ") IS TRUE";
}

Sql needsInQueues(const Reader& reader, const QStringList& queues)
{
    const QString needs = jobNeeds;
    const Sql start = queues.isEmpty() ? "SELECT CAST('' AS text) AS value" : reader.rowsOf(queues);
    QString next;
    if (reader.isPostgres()) {
        next = "SELECT n.* FROM found f, LATERAL (SELECT queue, " + needs +
               " FROM qs_jobs WHERE state = 'ready' AND (queue, " + needs +
               ") > (f.queue, f.needs) ORDER BY 1, 2 LIMIT 1) n" + (queues.isEmpty() ? "" : " WHERE n.queue = f.queue");
    } else {
        // SQLite cannot seek by a pair that holds an expression.
        const QString first = "(SELECT id FROM qs_jobs INDEXED BY qs_jobs_ready WHERE state = 'ready' AND ";
        const QString sameQueue = first + "queue = f.queue AND " + needs + " > f.needs ORDER BY " + needs + " LIMIT 1)";
        const QString nextQueue = first + "queue > f.queue ORDER BY queue, " + needs + " LIMIT 1)";
        next = "SELECT n.queue, " + needs + " FROM found f CROSS JOIN qs_jobs n ON n.id = " +
               (queues.isEmpty() ? "COALESCE(" + sameQueue + ", " + nextQueue + ")" : sameQueue);
    }
    return "WITH RECURSIVE found (queue, needs) AS (SELECT value, CAST('' AS text) FROM (" + start + ") s UNION ALL " +
           next + ") SELECT queue, needs FROM found WHERE needs <> ''";
}

} // namespace qs::runtime
