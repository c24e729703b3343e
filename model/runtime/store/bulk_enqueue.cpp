#include "model/runtime/services.h"
#include "model/runtime/store/job_rows.h"
#include "model/runtime/store/schema.h"
#include <QScopeGuard>
#include <future>

namespace qs::runtime {

namespace {

using db::Sql;

struct EncodedPart {
    QList<Sql> queries;
    bool hasLocks = false;
};

EncodedPart encode(const std::vector<api::Job>& jobs)
{
    EncodedPart part;
    JobRows rows;
    for (const api::Job& job : jobs) {
        rows.add(job);
        part.hasLocks = part.hasLocks || rows.hasLocks();
        if (rows.isFull() || &job == &jobs.back())
            part.queries << std::exchange(rows, {}).query(false);
    }
    return part;
}

/// Returns whether any has a lock. A temporary table is in a file of its own, so filling it holds up nobody.
bool stageJobs(Store& store, const std::function<void(const JobSink&)>& produce)
{
    store.runAlone("CREATE TEMP TABLE qs_staged AS SELECT *, NULL AS job FROM (" + JobRows().query(false) + ")");
    bool anyLock = false;
    // Each part is encoded on another thread while the one before it is written.
    std::future<EncodedPart> encoding;
    const auto write = [&](std::future<EncodedPart> part) {
        const EncodedPart encoded = part.valid() ? part.get() : EncodedPart();
        anyLock = anyLock || encoded.hasLocks;
        for (const Sql& query : encoded.queries)
            store.runAlone("INSERT INTO qs_staged SELECT *, NULL FROM (" + query + ")");
    };
    produce([&](const std::vector<api::Job>& jobs) {
        write(std::exchange(encoding, std::async(std::launch::async, encode, jobs)));
    });
    write(std::move(encoding));
    return anyLock;
}

QList<qint64> enqueueThroughTemporaryTable(Store& store, const std::function<void(const JobSink&)>& produce)
{
    const auto cleanUp =
        qScopeGuard([&] { std::ignore = attempt([&] { store.runAlone("DROP TABLE IF EXISTS temp.qs_staged"); }); });
    const bool anyLock = stageJobs(store, produce);
    const db::Row staged = store.runAlone("SELECT COUNT(*), COUNT(unique_key) FROM qs_staged").rows.at(0);
    const bool anyKey = staged[1].toBool();
    const qint64 before = store.write([&](Txn& txn) {
        if (anyLock)
            requireVersion(txn, versionWithLocks);
        const qint64 last = txn.run("SELECT MAX(seq) FROM sqlite_sequence WHERE name = 'qs_jobs'").scalar().toInteger();
        txn.run(insertJobs("qs_staged", sql(txn.now()), anyLock, {}, sql(last) + " + j.rowid") +
                (anyKey ? " ON CONFLICT DO NOTHING" : ""));
        if (anyKey)
            txn.run(
                "UPDATE qs_staged SET job = (SELECT id FROM qs_jobs j WHERE j.unique_key = qs_staged.unique_key AND j.finished IS NULL) WHERE unique_key IS NOT NULL");
        return last;
    });
    QList<qint64> ids(staged[0].toInteger());
    std::ranges::generate(ids, [next = before]() mutable { return ++next; });
    constexpr qint64 page = 10'000;
    for (qint64 from = 0; anyKey && from < ids.size(); from += page) {
        for (const db::Row& row : store
                                      .runAlone("SELECT rowid, job FROM qs_staged WHERE job IS NOT NULL AND rowid > " +
                                                sql(from) + " AND rowid <= " + sql(from + page))
                                      .rows)
            ids[row[0].toInteger() - 1] = row[1].toInteger();
    }
    return ids;
}

} // namespace

QList<qint64> enqueueInBulk(Store& store, const std::function<void(const JobSink&)>& produce)
{
    if (!store.isPostgres())
        return enqueueThroughTemporaryTable(store, produce);
    return store.write([&](Txn& txn) {
        // The jobs may come down a slow pipe.
        txn.raw().limitStatements(1h);
        QList<qint64> ids;
        produce([&](const std::vector<api::Job>& jobs) { ids += enqueue(txn, jobs); });
        return ids;
    });
}

} // namespace qs::runtime
