#pragma once

#include "model/domain/core/instant.h"

#include <variant>

namespace qs {

/// An instant, or how long ago.
using When = std::variant<Instant, Duration>;

When parseWhen(const QString& text);
/// Reads an instant, or a duration that stands for so long before `now`.
Instant parseWhen(const QString& text, Instant now);

} // namespace qs
