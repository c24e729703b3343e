#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// One for each flaw of that kind that the source has found.
QList<Finding> findingsAbout(Flaw::Kind kind, const Assessment& assessment);
/// Makes cancelling the finding's jobs its remedy, where the source can do that.
void offerToCancel(Finding& finding, const Assessment& assessment);

} // namespace qs
