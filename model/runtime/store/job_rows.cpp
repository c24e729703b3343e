#include "model/runtime/store/job_rows.h"
#include "model/runtime/definition_json.h"
#include "model/runtime/json_members.h"

namespace qs::runtime {

using db::Sql;

void JobRows::add(const api::Job& job)
{
    check(job);
    rapidjson::StringBuffer row;
    JsonWriter writer(row);
    const auto textOrNull = [&](const std::string& key) { key.empty() ? void(writer.Null()) : writeText(writer, key); };
    const auto* handler = std::get_if<api::Handler>(&job.work);
    writer.StartArray();
    writeText(writer, job.queue);
    writer.Int(job.priority);
    writer.Int64(job.delay.count());
    writer.String(std::array{"program", "http", "handler"}.at(job.work.index()));
    writeText(writer, handler != nullptr ? handler->name : taskOf(job.work).toStdString());
    job.retries ? writer.Int(*job.retries) : writer.Null();
    writer.Int64(job.backoff.count());
    writer.Int64(job.timeout.count());
    writer.Int(job.keep ? 1 : 0);
    textOrNull(job.uniqueKey);
    writeText(writer, handler != nullptr ? handler->payload : compact(job.work));
    textOrNull(job.lockKey);
    writer.EndArray();
    m_rows.append(m_count++ > 0 ? "," : "").append(row.GetString(), static_cast<qsizetype>(row.GetSize()));
    m_hasLocks = m_hasLocks || !job.lockKey.empty();
}

bool JobRows::isFull() const
{
    return m_count >= 1000 || std::cmp_greater_equal(m_rows.size(), largestPayload);
}

Sql JobRows::query(bool onPostgres) const
{
    const Sql rows = Sql::bind(Value{Value::Kind::Text, '[' + m_rows + ']'});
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
