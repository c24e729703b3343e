#pragma once

#include "model/runtime/definitions.h"

#include <QJsonObject>

/// The JSON that users write and the store keeps, as docs/reference/runtime.md describes it. Reading throws on an
/// unknown key.
namespace qs::runtime {

QByteArray compact(const QJsonObject& object);
std::string compact(const api::Work& work);

QJsonObject toJson(const api::Work& work);
QJsonObject toJson(const api::Job& job);
QJsonObject toJson(const api::Workflow& workflow);
QJsonObject toJson(const api::Timing& timing);
/// Without its name.
QJsonObject toJson(const api::Schedule& schedule);

api::Job jobFrom(const QByteArray& json);
api::Workflow workflowFrom(const QByteArray& json);
api::Schedule scheduleFrom(const QString& name, const QByteArray& json);

/// One job a line; blank lines are skipped. What a line leaves out comes from `defaults`. An error names its line.
std::vector<api::Job> jobsFromLines(const QString& lines, const api::Job& defaults, qint64 linesBefore = 0);
std::vector<std::variant<api::Job, api::Sleep>> stepsFromLines(const QString& lines);

} // namespace qs::runtime
