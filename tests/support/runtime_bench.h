#pragma once

#include "model/runtime/store/store.h"
#include "tests/support/database.h"
#include "tests/support/suite.h"

#include <atomic>

namespace qs::test {

inline void addStoreRows()
{
    addEngineRows({db::Engine::Sqlite, db::Engine::Postgres});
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
