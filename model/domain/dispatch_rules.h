#pragma once

#include "model/domain/assessment.h"
#include "model/domain/listing.h"

namespace qs {

/// Takes the latest counters into the history, and adds to the observation's runs what they count.
void trackDispatch(Assessment& assessment);
/// Fills in the functions, and judges the soonest timers.
void judgeDispatch(Assessment& assessment);
QList<Finding> dispatchFindings(const Assessment& assessment);

/// For a timer of the assessment's `Dispatch`.
Timer judgeTimer(Timer timer, const Assessment& assessment);
/// Whether the server answers while a read of the rows does not.
bool isLaneHeld(const Assessment& assessment);
/// "300", "0.5", or a dash.
QString formatRate(std::optional<double> perMinute);

} // namespace qs
