#pragma once

#include "model/domain/rules/assessment.h"

namespace qs {

/// A notice does not spoil a source's health, but a source with a worker that may be dead is not shown green.
Severity shownHealth(const Assessment& assessment);

} // namespace qs
