#pragma once

#include "model/runtime/definitions.h"
#include "model/runtime/store/store.h"

namespace qs::runtime {

using JobSink = std::function<void(const std::vector<api::Job>&)>;

/// Adds all the jobs that `produce` hands over, part by part, or none. The ids are in the order of the jobs.
/// SQLite's write lock is taken only once all are read, to copy them in.
QList<qint64> enqueueInBulk(Store& store, const std::function<void(const JobSink&)>& produce);

} // namespace qs::runtime
