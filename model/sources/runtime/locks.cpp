#include "model/domain/core/tr.h"
#include "model/runtime/store/schema.h"
#include "model/sources/runtime/queries.h"
#include "model/sources/sql/summary_reader.h"

namespace qs::runtime {

namespace {

Hold lockFrom(const db::Row& row)
{
    return {.kind = HoldKind::Lock,
            .key = row[0].toString(),
            .holder = row[1].toString(),
            .says = Tr::phrase("Held back: another job has its lock"),
            .tellsHolder = true};
}

} // namespace

bool hasLocks(Txn& txn)
{
    return txn.run("SELECT version FROM qs_format").scalar().toInteger() >= versionWithLocks;
}

void addLocks(Txn& txn, QList<Job>& jobs)
{
    QStringList ids;
    for (const Job& job : jobs) {
        if (job.state == JobState::Pending)
            ids << job.id;
    }
    if (ids.isEmpty() || !hasLocks(txn))
        return;
    QHash<QString, Hold> locks;
    for (const db::Row& row : txn.run(db::Sql("SELECT lock_key, ") + lockHolder +
                                      ", id FROM qs_jobs WHERE lock_key IS NOT NULL AND " + hasId(txn, ids))
                                  .rows) {
        if (!row[1].isNull())
            locks.insert(row[2].toString(), lockFrom(row));
    }
    for (Job& job : jobs) {
        if (const auto lock = locks.constFind(job.id); lock != locks.cend()) {
            job.hold = *lock;
            job.reason = lock->says;
        }
    }
}

Holds readLocks(Txn& txn, const ReadContext& context)
{
    Holds holds;
    QStringList holders;
    for (
        const db::Row& row :
        txn.run(
               db::Sql(
                   "SELECT lock_key, holder, queue, task, COUNT(*), MIN(due), MIN(id) FROM (SELECT lock_key, queue, task, due, id, ") +
               lockHolder + " AS holder FROM qs_jobs WHERE lock_key IS NOT NULL AND " +
               inState(JobState::Pending, context.now) + " LIMIT " + sql(mostCounted) +
               ") j WHERE holder IS NOT NULL GROUP BY 1, 2, 3, 4 ORDER BY 6 LIMIT " + sql(Holds::mostListed))
            .rows) {
        holds.groups << HeldJobs{lockFrom(row),      row[2].toString(), row[3].toString(),
                                 row[4].toInteger(), instantOf(row[5]), row[6].toString()};
        holders << row[1].toString();
    }
    for (const Job& holder : holders.isEmpty()
                                 ? QList<Job>()
                                 : listJobs(txn, {.ids = holders, .page = {.limit = Holds::mostListed}}, context).items)
        holds.holders.insert(holder.id, holder);
    return holds;
}

} // namespace qs::runtime
