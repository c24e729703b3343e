#pragma once

#include "model/domain/actions/selection.h"
#include "model/domain/comparison/comparison.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/sources/source.h"

namespace qs {

/// What the newest jobs that match have in common, against a sample of others that are otherwise like them.
Comparison compareJobs(Source& source, const Assessment& assessment, const Filter& filter);

} // namespace qs
