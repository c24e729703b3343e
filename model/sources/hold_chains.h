#pragma once

#include "model/domain/records/summary.h"
#include <functional>

namespace qs {

/// Follows each group's holder, and what that waits for, to the end or round a circle. `groups` has those that have
/// waited longest first, and `read` gives the jobs with these ids, with their holds.
Holds followHolds(const QList<HeldJobs>& groups, const std::function<QList<Job>(const QStringList& ids)>& read);

} // namespace qs
