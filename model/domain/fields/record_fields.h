#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/fields/field_table.h"
#include "model/domain/records/failure_group.h"

/// The table of each record. JSON, CSV, recordings, snapshots and redaction all follow from these.
namespace qs {

const FieldTable<Job>& jobFields();
/// From objects with "attempt", "at" and "error".
QList<Attempt> attemptsFrom(const QJsonArray& listed);
/// Their values by their names.
QJsonValue listedArguments(const Job& job);
const FieldTable<FailureGroup>& failureFields();
/// In a snapshot these share an object with the job's own.
const FieldTable<JobDetail>& jobDetailFields();
const FieldTable<Timer>& timerFields();
const FieldTable<Schedule>& scheduleFields();
const FieldTable<JudgedWorker>& workerFields();
const FieldTable<Finding>& findingFields();
const FieldTable<JudgedFunction>& functionFields();
const FieldTable<Span>& spanFields();
const FieldTable<JudgedQueue>& queueFields();
const FieldTable<JudgedTask>& taskFields();
/// What the rules make of a schedule of any system; `scheduleFields` stores it.
const FieldTable<Schedule>& scheduleVerdictFields();
const FieldTable<Step>& stepFields();

/// Its `text` and, where there is one, its `command`. `source` is how the command line would name the source.
QJsonObject remedyJson(const Finding& finding, const QString& source);
QString remedyCommand(const Finding& finding, const QString& source);

} // namespace qs
