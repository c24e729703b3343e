#include "model/runtime/store/jobs.h"

#include "model/domain/core/tr.h"
#include "model/runtime/definition_json.h"
#include "model/runtime/store/schema.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr qsizetype rowsPerInsert = 60;

Sql rowFor(const api::Job& job, const JobOwner& owner, Instant now, bool withLock)
{
    const Instant due = owner.due.value_or(now + job.delay);
    const auto* handler = std::get_if<api::Handler>(&job.work);
    const char* kind = std::array{"'program'", "'http'", "'handler'"}.at(job.work.index());
    return tuple(QList<Sql>{due > now ? "'waiting'" : "'ready'", sql(job.queue), sql(job.priority), sql(due), kind,
                            sql(taskOf(job.work)), sql(job.retries), sql(job.backoff), sql(job.timeout),
                            job.keep || owner.run ? "1" : "0", sql(now), sqlOrNull(text(job.uniqueKey)),
                            sqlOrNull(owner.schedule), sql(owner.run),
                            sql(handler != nullptr ? handler->payload : compact(toJson(job.work)).toStdString())} +
                 (withLock ? QList{sqlOrNull(text(job.lockKey))} : QList<Sql>()));
}

QList<qint64> insert(Txn& txn, const QList<Sql>& rows, bool withLock, const char* onConflict = "")
{
    if (rows.isEmpty())
        return {};
    QList<qint64> ids = firstColumn(txn.run(
        "INSERT INTO qs_jobs (state, queue, priority, due, kind, task, retries, backoff, timeout, keep, created,"
        " unique_key, schedule, run, payload" +
        Sql(withLock ? ", lock_key" : "") + ") VALUES " + Sql::join(rows, ", ") + onConflict + " RETURNING id"));
    std::ranges::sort(ids);
    return ids;
}

qint64 insertUnique(Txn& txn, const Sql& row, bool withLock, const std::string& key)
{
    // The job that holds the key may finish between the two statements.
    for (int round = 0; round < 100; ++round) {
        QList<qint64> ids = insert(txn, {row}, withLock, " ON CONFLICT DO NOTHING");
        if (ids.isEmpty())
            ids = firstColumn(txn.run("SELECT id FROM qs_jobs WHERE unique_key = " + sql(key) +
                                      " AND unique_key IS NOT NULL AND finished IS NULL"));
        if (!ids.isEmpty())
            return ids.first();
    }
    throw Error(ErrorKind::Conflict,
                Tr::tr("The job with the unique key %1 could not be added; try again").arg(text(key)));
}

} // namespace

QList<qint64> enqueue(Txn& txn, const std::vector<api::Job>& jobs, const JobOwner& owner)
{
    for (const api::Job& job : jobs)
        check(job);
    // Jobs without a lock also go into a store that no worker has upgraded yet.
    const bool withLock = std::ranges::any_of(jobs, [](const api::Job& job) { return !job.lockKey.empty(); });
    if (withLock && storeVersion(txn) < versionWithLocks)
        throw Error(
            ErrorKind::Unsupported,
            Tr::tr("This store has no locks yet; start a worker of this release on it once, which upgrades it"));
    QList<qint64> ids;
    QList<Sql> rows;
    for (const api::Job& job : jobs) {
        const Sql row = rowFor(job, owner, txn.now(), withLock);
        if (!job.uniqueKey.empty() || rows.size() == rowsPerInsert)
            ids += insert(txn, std::exchange(rows, {}), withLock);
        if (job.uniqueKey.empty())
            rows << row;
        else
            ids << insertUnique(txn, row, withLock, job.uniqueKey);
    }
    ids += insert(txn, rows, withLock);
    txn.wakeWorkers();
    return ids;
}

bool cancelJob(Txn& txn, qint64 id)
{
    txn.wakeWorkers();
    // One statement, so that a claim cannot slip between the two cases.
    return txn.run(
                  "UPDATE qs_jobs SET cancel_requested = 1, state = CASE state WHEN 'running' THEN state ELSE 'cancelled' END,"
                  " finished = CASE state WHEN 'running' THEN finished ELSE " +
                  sql(txn.now()) + " END WHERE finished IS NULL AND id = " + sql(id))
               .affected > 0;
}

std::optional<api::JobStatus> jobStatus(Txn& txn, qint64 id)
{
    const db::Rows found =
        txn.run("SELECT state, due, attempts, code, output, error FROM qs_jobs WHERE id = " + sql(id));
    if (found.rows.isEmpty())
        return {};
    const db::Row& row = found.rows[0];
    const auto attempts = static_cast<int>(row[2].toInteger());
    return api::JobStatus{
        idOf(shownState(row[0].bytes, instantOf(row[1]).value_or(Instant()), attempts, txn.now())).toStdString(),
        attempts, row[3].isNull() ? std::nullopt : std::optional(static_cast<int>(row[3].toInteger())),
        row[4].bytes.toStdString(), row[5].bytes.toStdString()};
}

JobState shownState(const QByteArray& stored, Instant due, int attempts, Instant now)
{
    if (stored == "waiting" && due > now)
        return attempts > 0 ? JobState::Retrying : JobState::Scheduled;
    static const QMap<QByteArray, JobState> states{{"running", JobState::Running},
                                                   {"done", JobState::Done},
                                                   {"failed", JobState::Failed},
                                                   {"cancelled", JobState::Cancelled}};
    return states.value(stored, JobState::Pending);
}

} // namespace qs::runtime
