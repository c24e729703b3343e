#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/core/states.h"
#include "model/domain/records/timer.h"

#include <QHash>
#include <QMap>

namespace qs {

/// What a server has counted for one function since it started.
struct FunctionCounters {
    qint64 starts = 0;
    /// Between falling due and starting, over all starts.
    Duration delay{};
    /// Rows inserted into its schedule tables.
    qint64 insertedRows = 0;
};

/// A function that rows in schedule tables call.
struct ScheduledFunction {
    QString name;
    bool procedure = false;
    qint64 intervals = 0;
    qint64 oneShots = 0;
    /// Of its intervals.
    Duration shortestPeriod{};
    double expectedPerMinute = 0;
    /// Why its rows are not known.
    Phrase unreadable;
    /// It has more rows than were read.
    bool capped = false;
    /// Why `counters.starts` says nothing.
    Phrase uncounted;
    FunctionCounters counters;
};

/// A scheduler that stores neither runs nor next times: its timers show in rows that are read seldom, and their
/// firing only in counters.
struct SchedulerMetrics {
    /// How old the rows may grow while nothing casts doubt on them.
    static constexpr Duration rowLifetime = 30s;

    QList<ScheduledFunction> functions;
    /// Intervals, then one-shots by due time. All are pending until the rules have judged them.
    QList<Timer> timers;
    /// The rows were there at or after this instant.
    std::optional<Instant> rowsReadAt;
    /// One request for rows has been waiting since then.
    std::optional<Instant> rowsAskedAt;
    /// Why the latest read failed.
    QString rowsProblem;
    /// Why there are no counters at all.
    QString noMetrics;
    /// Starts are counted by the scheduler, with their delay. Otherwise clients' calls are among them.
    bool measuresDelay = false;
    /// Where a running procedure holds up every other timer: the release that ends this.
    QString fixedIn;
};

enum class Firing { Starved, Slow, TooOften, Overdue, Unknown, Steady, Idle };

template <>
QList<StateName<Firing>> stateNames();

/// Averages over the last few seconds, or periods.
struct FiringRate {
    double expectedPerMinute = 0;
    std::optional<double> observedPerMinute;
    std::optional<Duration> delay;
};

struct JudgedFunction {
    QString name;
    bool procedure = false;
    /// "every 200 ms, 3 one-shots".
    Phrase timers;
    Firing state = Firing::Unknown;
    Phrase reason;
    FiringRate rate;
    std::optional<Instant> since;
    qint64 overdue = 0;

    QString kind() const { return procedure ? "procedure" : "reducer"; }
};

struct FunctionTrack {
    struct Sample {
        Instant at;
        FunctionCounters counters;
        double expectedPerMinute = 0;
    };

    QList<Sample> samples;
    Duration shortestPeriod{};
    /// No start has been counted since then.
    Instant quietSince;
    std::optional<Instant> lastStart;
    /// For each problem, the latest period in which the counters suggested it. Only rows read in that period confirm
    /// it.
    QMap<Firing, TimeRange> doubted;
};

struct FunctionHistory {
    QHash<QString, FunctionTrack> tracks;
    /// The rules cannot go on without fresher rows.
    bool wantsRows = false;
};

} // namespace qs
