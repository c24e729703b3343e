#pragma once

#include "model/sources/redis/queue_system.h"

namespace qs::redis {

/// How many jobs each set holds, exactly, with as many of them as one poll can afford to read.
struct Census {
    /// A set, or the part of a timed set that is due, or is not.
    struct Part {
        JobSet set;
        bool due = false;
        qint64 count = 0;
        /// All its jobs, or some from each end.
        QList<StoredJob> sample;

        bool isWhole() const { return sample.size() >= count; }
    };

    Instant takenAt;
    Layout layout;
    Running running;
    /// None is empty.
    QList<Part> parts;

    static Census take(Client& client, QueueSystem& system, const ReadContext& context);
    bool hasDoneJobs() const;
};

/// The counts, the loads, the timers and the groups of held jobs. `lately` are jobs that ended and are not stored.
Summary summaryOf(const Census& census, const QList<StoredJob>& lately, const ReadContext& context);

} // namespace qs::redis
