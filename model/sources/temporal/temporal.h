#pragma once

#include "model/sources/source.h"

namespace qs::temporal {

/// Null if the database does not hold Temporal.
std::unique_ptr<Source> detect(const db::Address& address);

} // namespace qs::temporal
