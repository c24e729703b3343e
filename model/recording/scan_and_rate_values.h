#pragma once

#include "model/domain/fields/stored_values.h"
#include "model/domain/records/scheduler_metrics.h"
#include "model/domain/records/timer_scan.h"

/// The stored forms of the two values that are not records.
namespace qs::fields {

QJsonObject ofScan(const TimerScan& timerScan);
TimerScan timerScan(const QJsonObject& stored);

/// Its first element is the instant.
QJsonArray ofRate(const FiringRate& rate, Instant at);
FiringRate rate(const QJsonValue& stored);

} // namespace qs::fields
