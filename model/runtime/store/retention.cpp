#include "model/runtime/store/retention.h"

#include "model/runtime/workflows/workflows.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr int batchSize = 1000;
constexpr int runsKept = 10'000;
/// Failed jobs stay at least this long, however short the retention, so that someone can see them.
constexpr Duration leastForFailures = std::chrono::days(30);

/// Looks first, so that with nothing to do no write lock is taken.
bool expire(Store& store, const std::function<Sql(Txn&)>& select,
            const std::function<void(Txn&, const QList<qint64>&)>& remove)
{
    const auto batch = [&](Txn& txn) { return select(txn) + " LIMIT " + sql(batchSize); };
    if (store.read([&](Txn& txn) { return txn.run(select(txn) + " LIMIT 1").rows.isEmpty(); }))
        return false;
    return store.write([&](Txn& txn) {
        const QList<qint64> ids = firstColumn(txn.run(batch(txn) + txn.skipLocked()));
        remove(txn, ids);
        return ids.size() == batchSize;
    });
}

auto deletingFrom(const char* table)
{
    return [table](Txn& txn, const QList<qint64>& ids) {
        txn.run(Sql("DELETE FROM ") + table + " WHERE id" + txn.among(ids));
    };
}

} // namespace

bool expireJobs(Store& store, const RuntimeSettings& runtimeSettings)
{
    bool more = false;
    for (const QString& state : QStringList{"done", "cancelled", "failed"}) {
        const Duration age =
            state == "failed" ? std::max(runtimeSettings.retention, leastForFailures) : runtimeSettings.retention;
        more |= expire(
            store,
            [&](Txn& txn) {
                return "SELECT id FROM qs_jobs j WHERE finished IS NOT NULL AND state = " + sql(state) +
                       " AND finished < " + sql(txn.now() - age) +
                       " AND NOT EXISTS (SELECT 1 FROM qs_runs r WHERE r.job = j.id)";
            },
            deletingFrom("qs_jobs"));
    }
    return more;
}

bool expireRuns(Store& store, const RuntimeSettings& runtimeSettings)
{
    return expire(
        store,
        [&](Txn& txn) { return "SELECT id FROM qs_runs WHERE closed < " + sql(txn.now() - runtimeSettings.retention); },
        [&](Txn& txn, const QList<qint64>& ids) {
            trimTimers(txn, ids, runtimeSettings);
            deletingFrom("qs_runs")(txn, ids);
        });
}

bool expireHistory(Store& store, const RuntimeSettings& runtimeSettings)
{
    const Duration age = std::max<Duration>(runtimeSettings.retention, 1h);
    const db::Rows beyond = store.read([&](Txn& txn) {
        return txn.run("SELECT schedule FROM qs_history GROUP BY schedule HAVING COUNT(*) > " + sql(runsKept) +
                       " OR MIN(ended) < " + sql(txn.now() - age));
    });
    bool more = false;
    for (const db::Row& row : beyond.rows) {
        const Sql own = "SELECT id FROM qs_history WHERE schedule = " + Sql::bind(row[0]);
        more |= expire(
            store,
            [&](Txn& txn) {
                return own + " AND (ended < " + sql(txn.now() - age) + " OR id <= (" + own +
                       " ORDER BY id DESC LIMIT 1 OFFSET " + sql(runsKept) + "))";
            },
            deletingFrom("qs_history"));
    }
    return more;
}

} // namespace qs::runtime
