#pragma once

#include "model/sources/profile/format/section.h"

namespace qs::profile {

/// Rewrites a profile of format 1 as format 2. Each value keeps its line, so errors point into the user's file.
void convertOldFormat(Node& document);

} // namespace qs::profile
