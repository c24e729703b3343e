#pragma once

#include "model/domain/core/instant.h"
#include <QString>

namespace qs {

/// The jobs of one task in one queue: what waits now, and what workers took lately.
struct TaskLoad {
    static constexpr Duration recentSpan = 15min;
    /// A job with this many attempts is counted as looping.
    static constexpr int manyAttempts = 30;
    /// A job that is dropped unrun within this time is counted as expiring.
    static constexpr Duration expiryHorizon = 1h;

    QString queue;
    QString task;
    /// Due, and with no hold.
    qint64 waiting = 0;
    qint64 held = 0;
    qint64 failed = 0;
    qint64 running = 0;
    /// Jobs that wait for the time of another attempt, and when the oldest of them was made.
    qint64 retrying = 0;
    std::optional<Instant> oldestRetrying;
    std::optional<Instant> oldestDue;
    /// When the youngest that is not done was made.
    std::optional<Instant> lastMade;
    /// When a worker last took or ended one.
    std::optional<Instant> lastTaken;
    /// The due times of the oldest and the youngest that workers took lately.
    std::optional<Instant> oldestTaken;
    std::optional<Instant> youngestTaken;
    qint64 looping = 0;
    qint64 mostAttempts = 0;
    qint64 expiring = 0;
    std::optional<Instant> firstExpiry;
    /// What must be among a worker's `abilities` for it to take these jobs. Empty where that is unknown.
    QString needs;
};

} // namespace qs
