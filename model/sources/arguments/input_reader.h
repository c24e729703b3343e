#pragma once

#include "model/domain/comparison/job_input.h"
#include "model/sources/source.h"

namespace qs {

/// The ability to tell what jobs were given.
class InputReader {
public:
    virtual ~InputReader() = default;

    /// Leaves out those that are gone.
    virtual JobInputs inputs(const QStringList& ids, const ReadContext& context) = 0;
};

/// Reads these in their order, a few at a time, until it has read about `mostBytes`.
JobInputs readInputs(Source& source, const ReadContext& context, const QStringList& ids, qsizetype mostBytes);

} // namespace qs
