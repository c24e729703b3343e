#pragma once

#include "model/db/inspection/catalog.h"
#include "model/domain/records/upkeep.h"

namespace qs::db {

/// The counters that give these tables their ids and are small enough to run out. Adds to `gaps` those that this
/// login may not read.
QList<IdSequence> readIdSequences(Transaction& transaction, const QList<Table>& tables, Phrases& gaps);

} // namespace qs::db
