#pragma once

#include "model/recording/replay.h"
#include "model/sources/source.h"

namespace qs {

/// A source that is read from a snapshot. It has its own verdicts and history, and never changes.
class RecordedSource : public Source {
public:
    /// As it was taken, or at an instant of its past. Throws if it holds nothing of that instant.
    virtual RecordedStatePtr moment(std::optional<Instant> instant) const = 0;
    virtual std::shared_ptr<const RecordingReader> recording() const = 0;
};

} // namespace qs
