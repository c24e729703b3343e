#pragma once

#include "model/domain/comparison/job_input.h"
#include "model/sources/source.h"

namespace qs {

/// Reads what a few jobs were given, only of the tasks that have failed lately or run long. It reads no job twice, and
/// a failure to read leaves the sample as it was.
std::shared_ptr<const SampledInputs> sampleInputs(Source& source, const Observation& observation, const PastRuns& past,
                                                  const std::shared_ptr<const SampledInputs>& before);

} // namespace qs
