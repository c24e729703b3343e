#pragma once

#include "model/domain/comparison/comparison.h"
#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// For a finding about jobs that fail, run slowly or hang: names the host, worker, key or argument that sets them apart
/// from those that went well, or else rules that out. Returns what they share, the strongest first.
QList<SharedValue> addWhatTheyShare(Finding& finding, const Assessment& assessment);
/// Does so for each, and puts one finding over the tasks whose failures share one value.
void addWhatTheyShare(QList<Finding>& findings, const Assessment& assessment);

} // namespace qs
