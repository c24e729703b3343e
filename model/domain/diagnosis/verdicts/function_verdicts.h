#pragma once

#include "model/domain/core/listing.h"
#include "model/domain/core/phrase.h"
#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// Takes the latest counters into the history, and adds to the observation's runs what they count.
void trackFunctions(Assessment& assessment);
/// Fills in the functions, and judges the soonest timers.
void judgeFunctions(Assessment& assessment);

/// For a timer of the assessment's `SchedulerMetrics`.
Timer judgeTimer(Timer timer, const Assessment& assessment);
/// Whether the server answers while a read of the rows does not.
bool isSchedulerBlocked(const Assessment& assessment);
/// "300", "0.5", or a dash.
Phrase ratePhrase(std::optional<double> perMinute);

} // namespace qs
