#pragma once

#include "model/domain/records/finding.h"

namespace qs {

/// A line each for how many jobs it affects, what happened as it began and what was ruled out, where that is known.
QStringList circumstancesOf(const Finding& finding);

} // namespace qs
