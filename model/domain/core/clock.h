#pragma once

#include "model/domain/core/instant.h"

namespace qs {

/// The machine's clocks. Tests override both. Safe to call from any thread.
class Clock {
public:
    virtual ~Clock() = default;

    virtual Instant now() const { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }
    /// Never jumps, and stands still while the machine sleeps.
    virtual Duration steady() const
    {
        return std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch());
    }
};

} // namespace qs
