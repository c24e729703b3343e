#pragma once

#include "model/domain/records/job.h"
#include "views/kit/tables/cell.h"

namespace qs {

/// "14:09:12" for today, "Mon 14:09:12" for the days before, and otherwise with its date.
QString briefMoment(std::optional<Instant> instant, Instant now);

// The cells that every list of jobs has.
Cell argumentsCell(const Job& job);
Cell enqueuedCell(const Job& job, Instant now);
/// The error, or what keeps the job back. It is empty where it would only repeat the state.
Cell whyCell(const Job& job, Instant now);

} // namespace qs
