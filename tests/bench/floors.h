#pragma once

#include "tests/support/database.h"

namespace qs::bench {

/// Jobs a second that plain SQL reaches on a narrow table with one partial index: claim 500 and read their payloads,
/// commit, finish them, commit. On PostgreSQL pgbench does it with this many clients; on SQLite the C library, alone.
double drainFloor(test::Database& database, int jobs, bool keep, int clients = 2);

} // namespace qs::bench
