#pragma once

#include "model/sources/source.h"

namespace qs::cadence {

/// Null if the database does not hold Cadence.
std::unique_ptr<Source> detect(const db::Address& address);

} // namespace qs::cadence
