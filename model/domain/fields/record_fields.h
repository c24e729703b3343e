#pragma once

#include "model/domain/fields/field_table.h"
#include "model/domain/rules/assessment.h"

/// The table of each record. JSON, CSV, recordings, snapshots and redaction all follow from these.
namespace qs {

const FieldTable<Job>& jobFields();
/// In a snapshot these share an object with the job's own.
const FieldTable<JobDetail>& jobDetailFields();
const FieldTable<Timer>& timerFields();
const FieldTable<Schedule>& scheduleFields();
const FieldTable<JudgedWorker>& workerFields();
const FieldTable<Finding>& findingFields();
const FieldTable<JudgedFunction>& functionFields();
const FieldTable<Span>& spanFields();

} // namespace qs
