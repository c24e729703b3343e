#include "model/runtime/store/lines.h"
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

Sql RunnableTasks::condition() const
{
    const Sql able = Sql(jobNeeds) + " IN " + Sql::list(abilities() << "");
    return queues.isEmpty() ? able : able + " AND queue IN " + Sql::list(queues);
}

Sql Line::condition() const
{
    return "state = 'ready' AND queue = " + sql(queue) + " AND " + jobNeeds + " = " + sql(needs);
}

QList<Line> readLines(Txn& txn, const QStringList& queues, qsizetype most)
{
    QList<Line> lines;
    const auto addFirst = [&](const Sql& condition) {
        const db::Rows found =
            txn.run(Sql("SELECT queue, ") + jobNeeds + ", priority, due, id FROM qs_jobs WHERE state = 'ready' AND " +
                    condition + " ORDER BY 1, 2, 3, 4, 5 LIMIT 1");
        for (const db::Row& row : found.rows)
            lines << Line{row[0].toString(), row[1].toString(), static_cast<int>(row[2].toInteger()),
                          Instant(Duration(row[3].toInteger())), row[4].toInteger()};
        return !found.rows.isEmpty() && lines.size() < most;
    };
    const auto addFromThereOn = [&](const Sql& first) {
        const bool any = addFirst(first);
        while (any &&
               addFirst("queue = " + sql(lines.last().queue) + " AND " + jobNeeds + " > " + sql(lines.last().needs))) {
        }
        return any && lines.size() < most;
    };
    for (const QString& queue : queues)
        addFromThereOn("queue = " + sql(queue));
    while (queues.isEmpty() && addFromThereOn(lines.isEmpty() ? "1 = 1" : "queue > " + sql(lines.last().queue))) {
    }
    return lines;
}

} // namespace qs::runtime
