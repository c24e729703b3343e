#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// Worsens the state of each queue by the findings about it and by the jobs that its workers hold.
void markQueues(Assessment& assessment);
/// Each has the state that the findings about it, its queues and its running jobs give it.
QList<JudgedTask> judgeTasks(const Assessment& assessment);
/// The tasks of one queue, each with the state and the waiting jobs that it has there.
QList<JudgedTask> tasksIn(const JudgedQueue& queue, const Assessment& assessment);
/// A notice does not spoil a source's health, but a source with a worker that may be dead is not shown green.
Severity shownHealth(const Assessment& assessment);

} // namespace qs
