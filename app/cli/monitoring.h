#pragma once

#include "model/domain/core/error.h"
#include "model/domain/rules/assessment.h"

/// A source's status in the forms that monitoring systems read. These are never translated.
namespace qs::cli {

/// Prometheus' text format. Of a source that could not be read, only `queuescope_up`.
QString prometheusText(const QString& source, const Result<Assessment>& assessment);
/// A Nagios plugin's output: one line with performance data, then a line for each finding.
QString nagiosText(const QString& source, const Result<Assessment>& assessment);
/// 0 when fine, 1 on a warning, 2 when critical.
int exitStatusOf(const Assessment& assessment);

} // namespace qs::cli
