#pragma once

#include "model/domain/core/instant.h"

namespace qs::runtime {

/// SQLite has no line for its write lock. A writer that waits tries again after 1, 3, 8, 18, 33, 53 and 78 ms, and can
/// miss every moment between a busy worker's transactions. So such a worker takes a break in each tenth of a second
/// that one of those tries must hit. Times are by the steady clock, so all workers of a file take the same breaks.
class WriteBreaks {
public:
    void noteWrite(Duration began, Duration ended);
    /// How long to wait before the next write.
    Duration waitAt(Duration now) const;

private:
    /// The time spent writing in the period of the last write, and in the one before.
    Duration m_busy{};
    Duration m_busyBefore{};
    Duration::rep m_period = 0;
    Duration m_lastLength{};
};

} // namespace qs::runtime
