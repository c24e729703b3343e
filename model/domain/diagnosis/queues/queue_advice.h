#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// A general sentence, and the system's own way out of one of the `situation`s: for that queue, or for all in which
/// jobs wait.
Advice adviceForQueue(const char* usual, const Phrase& general, const std::optional<QString>& queue,
                      const Assessment& assessment);
/// With its subject, rows, concerns and chart, dated by its oldest job.
Finding aboutQueue(const JudgedQueue& queue, const Assessment& assessment);

} // namespace qs
