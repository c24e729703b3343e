#pragma once

#include "model/db/migration.h"
#include "model/runtime/store/txn.h"

namespace qs::runtime {

db::StoredFormat storeFormat(db::Engine engine);

/// Zero where there is no store. Throws if it is of a later release.
int storeVersion(Txn& txn);

} // namespace qs::runtime
