#pragma once

#include "model/sources/redis/changing/key_part.h"

namespace qs::redis {

/// Redis has no commit to withhold. So the store reads the rows, has them journalled, and then runs a script that
/// changes each item only if its rows are still as they were read.
std::unique_ptr<RowStore> openKeyStore(const db::Address& address, Access access, QueueSystem& system);

/// The commands that would run, with no payload in them.
QString describeChange(const RowChange& change);

} // namespace qs::redis
