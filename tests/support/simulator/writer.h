#pragma once

#include "model/db/connection.h"
#include "tests/support/simulator/tables.h"

namespace qs::sim {

/// PostgreSQL for GoodJob and Oban, and SQLite for the others.
db::Engine engineOf(System system);

/// Puts an installation's tables into a database, as they stood at an instant. The installation must outlive it.
class Writer {
public:
    /// With a retention, finished jobs are deleted that long after their end.
    Writer(const Installation& installation, const db::Address& address, std::optional<Duration> retention = {});

    /// The first call creates the tables. Each later one changes only the rows that differ, in one transaction.
    void write(Instant at);
    /// For a database that another writer has left at that instant.
    void resumeFrom(Instant at) { m_written = microsOf(at); }

private:
    RowSet rowsAt(Micros at, Micros other) const;

    const Installation& m_installation;
    std::unique_ptr<Tables> m_tables;
    std::unique_ptr<db::Connection> m_connection;
    std::optional<Micros> m_written;
};

} // namespace qs::sim
