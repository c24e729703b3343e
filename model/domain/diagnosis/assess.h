#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// `history` already includes the observation. Pass the assessment's own history on to the next poll.
Assessment assess(Observation observation, History history);

} // namespace qs
