#pragma once

#include "model/domain/core/instant.h"

namespace qs {

/// A time as we understand it, beside the text that the database holds.
struct Timestamp {
    /// Empty when the column is NULL or unreadable.
    std::optional<Instant> at;
    QString stored;

    /// For a system that stores instants, not text.
    static Timestamp of(std::optional<Instant> at) { return {at, at ? formatInstant(*at) : QString()}; }
};

} // namespace qs
