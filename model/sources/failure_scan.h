#pragma once

#include "model/domain/actions/selection.h"
#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/sources/reading_abilities.h"

namespace qs {

/// Is given the groups so far, first from the newest jobs and then about every half second. Returns whether to go on.
using FailureProgress = std::function<bool(const Failures&)>;

/// Groups the failed and retrying jobs. Of the filter it uses the queue, task, group and times.
Failures scanFailures(Source& source, const Assessment& assessment, const Filter& filter,
                      const FailureProgress& progress = {});
/// Reads the whole errors of the first samples of the first groups.
void addSampleErrors(Source& source, const Assessment& assessment, QList<FailureGroup>& groups);

/// Gives each failed or retrying job its group, and the line of its error that says what went wrong.
void addFailureGroups(Source& source, const Assessment& assessment, QList<Job>& jobs);
/// The ids of the jobs in `query.failure`. A page may be short, or even empty, before the last.
Page<QString> listJobsOfFailure(Source& source, const Assessment& assessment, const JobQuery& query);

} // namespace qs
