#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/diagnosis/assessment/finding_debouncer.h"
#include "model/domain/flow/flow.h"
#include "model/domain/records/observation.h"

#include <QHash>

#include <memory>

namespace qs {

namespace flow {
struct Study;
}

/// A worker that fell silent and left its row behind.
struct Death {
    QString host;
    Instant started;
    Instant lastHeard;
    /// It was only suspect, and may yet be in a long job.
    bool doubtful = false;
};

struct ScheduleTrack {
    Phrase timing;
    Instant unchangedSince;
};

struct WorkerTrack {
    QString heartbeat;
    /// The heartbeat was not written by a stop request.
    bool trusted = false;
    Instant firstSeen;
    /// When we saw the heartbeat change, oldest first. These do not depend on the worker's clock or zone.
    QList<Instant> beats;
    /// The present heartbeat was written after this, by our clock; empty unless we saw it come.
    std::optional<Instant> writtenAfter;
    /// A job that was taken from it, with no heartbeat since.
    QString lostJobId;
    QString lostJobLabel;
    /// Its host and times, for when its row is swept between two polls.
    std::optional<Death> ifItDied;
};

struct ClaimTrack {
    QString workerKey;
    QString claim;
    QString label;
    QByteArray progressMark;
    std::optional<Instant> progressAt;
    bool overdue = false;
};

struct QueueTrack {
    std::optional<Instant> oldestDue;
    /// When its oldest job last left the queue. Where finished jobs are deleted, this is the only sign of progress.
    std::optional<Instant> movedAt;
};

/// How the times that a host writes compare with the true time.
struct HostClock {
    Instant measuredAt;
    Duration zoneOffset{};
    /// The part of the difference that the time zone does not explain.
    Duration skew{};
};

/// Of a server that keeps all in memory.
struct ServerTrack {
    /// After this long, whatever it lost has shown or been made up for.
    static constexpr Duration lossSpan = 15min;

    QString instance;
    /// When another was first seen in its place.
    std::optional<Instant> replaced;
    std::optional<qint64> evictedKeys;
    /// It has evicted none since then.
    std::optional<Instant> evictedUntil;
    /// That count was seen to rise, and was not merely found above zero.
    bool seenEvicting = false;
};

/// What only successive observations can tell.
struct History {
    static constexpr Duration beatSpan = 15min;
    static constexpr Duration chartSpan = 30min;
    static constexpr Duration runSpan = 2min;
    static constexpr Duration deathSpan = 15min;

    QHash<QString, WorkerTrack> workers;
    /// From the recording, by worker. They are only drawn: no verdict rests on what this program did not see.
    QHash<QString, QList<Instant>> earlierBeats;
    QHash<QString, ClaimTrack> claims;
    QHash<QString, QueueTrack> queues;
    QMap<QString, HostClock> hostClocks;
    qs::flow::Flow flow;
    /// Of `flow`. On a large source it is made anew only every few seconds.
    std::shared_ptr<const qs::flow::Study> study;
    /// In the order in which they were read.
    QList<Span> scheduleRuns;
    QHash<QString, ScheduleTrack> schedules;
    QHash<QString, Death> deaths;
    /// Jobs have waited since then, and none has begun, ended or moved.
    std::optional<Instant> stalledSince;
    qint64 lastWaiting = 0;
    FunctionHistory schedulerMetrics;
    FindingDebouncer findings;
    std::optional<Instant> lastObserved;
    /// When the source answered again after failing to.
    std::optional<Instant> outageEnded;
    /// When this machine woke, or its clock jumped.
    std::optional<Instant> resumed;
    ServerTrack server;

    void record(const Observation& observation);
    /// The zone that moving heartbeats were last seen in.
    std::optional<Duration> measuredOffset() const;
};

} // namespace qs
