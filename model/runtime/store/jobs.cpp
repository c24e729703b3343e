#include "model/runtime/services.h"

#include "model/domain/core/tr.h"
#include "model/runtime/definition_json.h"
#include "model/runtime/store/job_rows.h"
#include "model/runtime/store/schema.h"

namespace qs::runtime {
namespace {

QList<qint64> insert(Txn& txn, const JobRows& rows, const JobOwner& owner, const char* onConflict = "")
{
    if (rows.isEmpty())
        return {};
    if (rows.hasLocks())
        requireVersion(txn, versionWithLocks);
    QList<qint64> ids = firstColumn(
        txn.run(insertJobs("(" + rows.query(txn.isPostgres()) + ")", sql(txn.now()), rows.hasLocks(), owner) +
                onConflict + " RETURNING id"));
    std::ranges::sort(ids);
    return ids;
}

qint64 insertUnique(Txn& txn, const api::Job& job, const JobOwner& owner)
{
    JobRows row;
    row.add(job);
    // The job that holds the key may finish between the two statements.
    for (int round = 0; round < 100; ++round) {
        QList<qint64> ids = insert(txn, row, owner, " ON CONFLICT DO NOTHING");
        if (ids.isEmpty())
            ids = firstColumn(txn.run("SELECT id FROM qs_jobs WHERE unique_key = " + sql(job.uniqueKey) +
                                      " AND unique_key IS NOT NULL AND finished IS NULL"));
        if (!ids.isEmpty())
            return ids.first();
    }
    throw Error(ErrorKind::Conflict,
                Tr::tr("The job with the unique key %1 could not be added; try again").arg(text(job.uniqueKey)));
}

} // namespace

QList<qint64> enqueue(Txn& txn, const std::vector<api::Job>& jobs, const JobOwner& owner)
{
    QList<qint64> ids;
    JobRows rows;
    for (const api::Job& job : jobs) {
        if (!job.uniqueKey.empty() || rows.isFull())
            ids += insert(txn, std::exchange(rows, {}), owner);
        if (job.uniqueKey.empty())
            rows.add(job);
        else
            ids << insertUnique(txn, job, owner);
    }
    ids += insert(txn, rows, owner);
    txn.wakeWorkers();
    return ids;
}

qint64 enqueueAlone(Store& store, const api::Job& job)
{
    if (!store.isPostgres() || store.givenClock() != nullptr || !job.uniqueKey.empty() || !job.lockKey.empty())
        return store.write([&](Txn& txn) { return enqueue(txn, {job}); }).first();
    JobRows row;
    row.add(job);
    return store
        .runAlone(
            insertJobs("(" + row.query(true) + ")", "date_part('epoch', statement_timestamp()) * 1000000", false) +
            " RETURNING id, pg_notify('" + wakeChannel + "', '')")
        .scalar()
        .toInteger();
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
    return api::JobStatus{idOf(shownState(row[0].bytes, instantIn(row[1]), attempts, txn.now())).toStdString(),
                          attempts,
                          row[3].isNull() ? std::nullopt : std::optional(static_cast<int>(row[3].toInteger())),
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
