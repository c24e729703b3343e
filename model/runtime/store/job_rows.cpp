#include "model/runtime/store/job_rows.h"
#include "model/runtime/definition_json.h"
#include <QJsonDocument>

namespace qs::runtime {

using db::Sql;

void JobRows::add(const api::Job& job)
{
    check(job);
    const auto* handler = std::get_if<api::Handler>(&job.work);
    const QString payload = handler != nullptr ? text(handler->payload) : QString::fromUtf8(compact(toJson(job.work)));
    const auto orNull = [](const std::string& key) { return key.empty() ? QJsonValue() : text(key); };
    const auto span = [](Duration each) { return static_cast<qint64>(each.count()); };
    m_rows << QJsonArray{text(job.queue),   job.priority,
                         span(job.delay),   std::array{"program", "http", "handler"}.at(job.work.index()),
                         taskOf(job.work),  job.retries ? QJsonValue(*job.retries) : QJsonValue(),
                         span(job.backoff), span(job.timeout),
                         job.keep ? 1 : 0,  orNull(job.uniqueKey),
                         payload,           orNull(job.lockKey)};
    m_bytes += payload.size();
    m_hasLocks = m_hasLocks || !job.lockKey.empty();
}

bool JobRows::isFull() const
{
    return m_rows.size() >= 1000 || m_bytes >= largestPayload;
}

Sql JobRows::query(bool onPostgres) const
{
    const Sql rows = Sql::bind(Value{Value::Kind::Text, QJsonDocument(m_rows).toJson(QJsonDocument::Compact)});
    return "SELECT value ->> 0 AS queue, CAST(value ->> 1 AS integer) AS priority, CAST(value ->> 2 AS bigint) AS delay, value ->> 3 AS kind,"
           " value ->> 4 AS task, CAST(value ->> 5 AS integer) AS retries, CAST(value ->> 6 AS bigint) AS backoff,"
           " CAST(value ->> 7 AS bigint) AS timeout, CAST(value ->> 8 AS integer) AS keep, value ->> 9 AS unique_key,"
           " value ->> 10 AS payload, value ->> 11 AS lock_key FROM " +
           (onPostgres ? "jsonb_array_elements(CAST(" + rows + " AS jsonb))" : "json_each(" + rows + ")");
}

Sql insertJobs(const Sql& from, const Sql& now, bool withLocks, const JobOwner& owner, const Sql& id)
{
    const Sql moment = "CAST(" + now + " AS bigint)";
    const Sql due = owner.due ? "CAST(" + sql(*owner.due) + " AS bigint)" : moment + " + delay";
    // Jobs without a lock also go into a store that no worker has upgraded yet.
    const Sql copied = Sql("queue, priority, kind, task, retries, backoff, timeout, unique_key, payload") +
                       (withLocks ? ", lock_key" : "");
    const bool numbered = !id.text.isEmpty();
    return "INSERT INTO qs_jobs (" + copied + ", state, due, keep, created, schedule, run" + (numbered ? ", id" : "") +
           ") SELECT " + copied + ", CASE WHEN " + due + " > " + moment + " THEN 'waiting' ELSE 'ready' END, " + due +
           ", " + (owner.run ? "1" : "keep") + ", " + moment + ", " + sqlOrNull(owner.schedule) + ", CAST(" +
           sql(owner.run) + " AS bigint)" + (numbered ? ", " + id : Sql()) + " FROM " + from + " j WHERE 1 = 1";
}

} // namespace qs::runtime
