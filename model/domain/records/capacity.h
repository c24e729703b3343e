#pragma once

#include "model/domain/core/phrase.h"

namespace qs {

/// How many jobs a queue can run at once, and how many it should. What the rows cannot tell is empty.
struct Capacity {
    /// What keeps more of its jobs from running, where that is not a lack of slots.
    enum class Bottleneck { None, Key, Limit, Rate };

    std::optional<qint64> slotCount;
    /// That number is not stored, and is how many ran at once while jobs were waiting.
    bool slotsSeen = false;
    /// The mean number of jobs that ran.
    std::optional<double> busySlots;
    /// How long each job takes up a slot, with all its attempts.
    std::optional<Duration> timePerJob;
    /// To keep up with the arrivals.
    std::optional<qint64> slotsNeeded;
    Bottleneck bottleneck = Bottleneck::None;

    std::optional<double> busyShare() const;
    bool operator==(const Capacity&) const = default;
};

/// "key", "limit" or "rate"; empty for none.
QString idOf(Capacity::Bottleneck bottleneck);

} // namespace qs
