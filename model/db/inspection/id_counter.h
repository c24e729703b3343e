#pragma once

#include "model/db/inspection/catalog.h"

namespace qs::db {

struct IdCounter {
    /// The highest id that has been given out, even if its row is gone.
    qint64 last = 0;
    qint64 step = 1;
};

/// Empty if the server does not number that column, or this login may not ask.
std::optional<IdCounter> readIdCounter(Transaction& transaction, const Table& table, const QString& column);

} // namespace qs::db
