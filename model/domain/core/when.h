#pragma once

#include "model/domain/core/instant.h"

namespace qs {

/// Reads an instant, or a duration that stands for so long before `now`.
Instant parseWhen(const QString& text, Instant now);

} // namespace qs
