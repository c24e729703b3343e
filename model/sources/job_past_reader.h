#pragma once

#include "model/domain/records/job.h"
#include "model/domain/records/read_context.h"

namespace qs {

/// The ability to tell what made one job, and how each of its attempts went.
class JobPastReader {
public:
    virtual ~JobPastReader() = default;

    /// Fills `attempts` and `origin`.
    virtual void addPast(JobDetail& detail, const ReadContext& context) = 0;
};

} // namespace qs
