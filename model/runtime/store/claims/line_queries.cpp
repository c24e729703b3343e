#include "model/runtime/store/claims/line_queries.h"

#include "model/runtime/store/queues.h"
#include "model/runtime/store/schema.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace qs::runtime {
namespace {

using db::Sql;

constexpr auto postgresFronts = R"sql(
CREATE FUNCTION qs_fronts(lines jsonb, depth integer, only_startable boolean)
RETURNS TABLE (line bigint, priority integer, due bigint, id bigint, may_start integer, controlled integer)
LANGUAGE plpgsql STABLE PLANNING AS $$
#variable_conflict use_column
BEGIN
    RETURN QUERY
    SELECT l.number - 1, j.*, l.controlled
    FROM (SELECT number, v ->> 0 AS queue, v ->> 1 AS needs, CAST(v ->> 2 AS integer) AS has_locks, CAST(v ->> 3 AS integer) AS priority,
                 CAST(v ->> 4 AS bigint) AS due, CAST(v ->> 5 AS bigint) AS id,
                 (SELECT 1 FROM qs_queues WHERE name = v ->> 0 AND CONTROLLED) AS controlled
          FROM jsonb_array_elements(lines) WITH ORDINALITY e (v, number) OFFSET 0) l,
        LATERAL (SELECT priority, due, id, CAST(MAY_START AS integer) FROM qs_jobs
                 WHERE state = 'ready' AND queue = l.queue AND NEEDS = l.needs AND HAS_LOCK = l.has_locks
                     AND (priority, due, id) >= (l.priority, l.due, l.id) AND (NOT only_startable OR MAY_START)
                 ORDER BY 1, 2, 3 LIMIT depth) j;
END $$)sql";

QString readyIn(const QString& queue, const QString& needs, const QString& hasLocks)
{
    return "state = 'ready' AND queue = " + queue + " AND " + jobNeeds + " = " + needs + " AND " + jobHasLock + " = " +
           hasLocks;
}

Sql frontsOnSqlite(const Sql& lines, qsizetype depth, bool onlyStartable)
{
    const QString mayStart = QString(lockHolder) + " IS NULL";
    const QString inLine = "SELECT priority, due, id FROM qs_jobs INDEXED BY qs_jobs_ready WHERE " +
                           readyIn("l.value ->> 0", "l.value ->> 1", "l.value ->> 2") +
                           (onlyStartable ? " AND " + mayStart : "");
    // SQLite cannot seek by a triple that holds the row's id.
    return "SELECT l.key, priority, due, qs_jobs.id, " + mayStart +
           ", (SELECT 1 FROM qs_queues WHERE name = queue AND " + isPausedOrLimited + ") FROM json_each(" + lines +
           ") l CROSS JOIN qs_jobs ON qs_jobs.id IN (SELECT id FROM (" + inLine +
           " AND priority = l.value ->> 3 AND due = l.value ->> 4 AND id >= l.value ->> 5 UNION ALL " + inLine +
           " AND (priority, due) >= (l.value ->> 3, (l.value ->> 4) + 1) ORDER BY 1, 2, 3 LIMIT " + sql(depth) + "))";
}

} // namespace

Place placeIn(const db::Row& row, qsizetype firstColumn)
{
    return {static_cast<int>(row[firstColumn].toInteger()), instantIn(row[firstColumn + 1]),
            row[firstColumn + 2].toInteger()};
}

Sql isInLine(const Line& line)
{
    return {readyIn("?", "?", line.hasLocks ? "1" : "0"), {Value::text(line.queue), Value::text(line.needs)}};
}

QList<Line> readLines(const Reader& reader, const RunnableTasks& runnable)
{
    const Sql wanted = "(" + needsInQueues(reader, runnable.queues) + " AND (needs" +
                       reader.among(runnable.abilities()) +
                       ") IS TRUE AND (SELECT paused FROM qs_queues WHERE name = queue AND paused <> 0) IS NULL) l"
                       " CROSS JOIN (SELECT 0 AS has_locks UNION ALL SELECT 1) k";
    const QString first =
        " WHERE " + readyIn("l.queue", "l.needs", "k.has_locks") + " ORDER BY priority, due, id LIMIT 1)";
    const Sql job = reader.isPostgres()
                        ? ", LATERAL (SELECT priority, due, id FROM qs_jobs" + first + " j"
                        : " CROSS JOIN qs_jobs j ON j.id = (SELECT id FROM qs_jobs INDEXED BY qs_jobs_ready" + first;
    QList<Line> lines;
    for (const db::Row& row :
         reader.run("SELECT j.priority, j.due, j.id, l.queue, l.needs, k.has_locks FROM " + wanted + job).rows)
        lines << Line{placeIn(row, 0), row[3].toString(), row[4].toString(), row[5].toBool()};
    return lines;
}

QList<LineFront> readFronts(const Reader& reader, const QList<Line>& lines, qsizetype depth, bool onlyStartable)
{
    QJsonArray all;
    for (const Line& line : lines)
        all << QJsonArray{line.queue,
                          line.needs,
                          line.hasLocks ? 1 : 0,
                          line.from.priority,
                          static_cast<qint64>(line.from.due.time_since_epoch().count()),
                          line.from.id};
    const Sql given = Sql::bind(Value{Value::Kind::Text, QJsonDocument(all).toJson(QJsonDocument::Compact)});
    const Sql query = reader.isPostgres()
                          ? "SELECT * FROM qs_fronts" + tuple({given, sql(depth), onlyStartable ? "true" : "false"})
                          : frontsOnSqlite(given, depth, onlyStartable);
    QList<LineFront> fronts(lines.size());
    for (const db::Row& row : reader.run(query).rows) {
        LineFront& front = fronts[row[0].toInteger()];
        front.jobs << LineFront::Job{placeIn(row, 1), row[4].toBool()};
        front.isPausedOrLimited = row[5].toBool();
    }
    for (LineFront& front : fronts)
        std::ranges::sort(front.jobs, {}, &LineFront::Job::place);
    return fronts;
}

QString frontsFunction()
{
    return postgresFronts;
}

} // namespace qs::runtime
