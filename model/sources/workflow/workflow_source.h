#pragma once

#include "model/sources/source.h"
#include "model/sources/workflow/system.h"

namespace qs::workflow {

/// Null if the database does not hold that system, which must outlive the source.
std::unique_ptr<Source> detect(const System& system, const db::Address& address);

} // namespace qs::workflow
