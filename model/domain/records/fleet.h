#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/records/job.h"
#include "model/domain/records/pause.h"
#include "model/domain/records/worker.h"

#include <QHash>

namespace qs {

/// Workers and the jobs that they hold, read at one instant.
struct Fleet {
    QList<Worker> workers;
    QList<Job> claims;
    /// Why claims may be missing; empty when all were read.
    Phrase claimsGap;
    /// Where a timeout stops nothing: jobs that were claimed more than once, and have ended since a worker fell silent.
    QList<Job> reclaimed;
    /// Where workers drain without heartbeats: the longest recent run of each task that a silent worker holds.
    QHash<QString, Duration> longestRuns;
    /// Recent times in which no heartbeat could be written.
    QList<Pause> pauses;
    /// The process whose lock causes the current pause.
    QString lockHolder;
};

} // namespace qs
