#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// What ended or happened between two polls. `before` is null for the first. With `unbroken` false, watching was
/// interrupted in between, and spans end when they were last seen.
QList<Span> changesBetween(const Assessment* before, const Assessment& after, bool unbroken);

/// What is going on at an assessment's instant, and the timers that lie ahead of it.
QList<Span> ongoingSpans(const Assessment& assessment);

} // namespace qs
