#pragma once

#include "model/runtime/store/claims/claims.h"
#include "model/runtime/store/store.h"
#include "model/runtime/store/worker_registry.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

#include "model/runtime/store/claims/exchange.h"
#include <atomic>

namespace qs::test {

inline void addStoreRows()
{
    addEngineRows({db::Engine::Sqlite, db::Engine::Postgres});
}

/// Registers the worker first, if need be.
inline std::vector<runtime::Claim> claimAs(runtime::Txn& txn, const QString& worker, int count,
                                           const runtime::RunnableTasks& runnable = {})
{
    if (txn.run("SELECT 1 FROM qs_workers WHERE worker = " + db::Sql::bind(worker)).rows.isEmpty())
        runtime::registerWorker(txn, {worker, "elsewhere", {.pid = 1}}, runtime::RuntimeSettings());
    return runtime::claimPicked(txn, runtime::JobPicker(runnable).pick(txn, count, 0),
                                {.worker = worker, .slotCount = count});
}

/// Stands still until it is moved.
class ManualClock : public Clock {
public:
    Instant now() const override { return m_now; }
    void advance(Duration span) { m_now = now() + span; }

private:
    std::atomic<Instant> m_now = parseInstant("2026-03-12T03:00:00Z");
};

/// A new store on a clock that the test moves.
struct ManualStore {
    explicit ManualStore(db::Engine engine) : database(engine) { store.setUp(); }

    /// The first column of every row, joined by spaces.
    QString column(const db::Sql& query)
    {
        QStringList cells;
        for (const db::Row& row : store.read([&](runtime::Txn& txn) { return txn.run(query); }).rows)
            cells << row[0].toString();
        return cells.join(' ');
    }

    Database database;
    std::shared_ptr<ManualClock> clock = std::make_shared<ManualClock>();
    runtime::Store store{{.address = database.address(), .clock = clock}};
};

} // namespace qs::test
