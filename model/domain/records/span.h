#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/records/job.h"
#include "model/domain/records/timer.h"

namespace qs {

/// Something on a source's time axis: a stretch of time, or with `began` equal to `ended` an event.
struct Span {
    /// From the top of the timeline to its bottom.
    enum class Group { Events, Schedules, Reducers, Procedures, Queues, Tasks, Workers, Timers };
    /// Runs come first, then other stretches, then events.
    enum class Kind {
        Done,
        Failed,
        Cancelled,
        /// The claim disappeared, and no row says how the run ended.
        Ended,
        Running,
        /// Between two readings of a counter, which tell how many runs began and not when.
        Counted,
        /// Due, and not begun.
        Waiting,
        /// A worker was registered.
        Presence,
        Silence,
        /// Its `jobId` is the incident's id.
        Incident,
        /// What the flow counts in a stretch of time.
        Step,
        /// Nothing, or not everything, is known of this time.
        Gap,
        Timer,
        /// A schedule's row was seen to change. It had not fired since `due`.
        Fired,
        /// A time at which a schedule should fire.
        Slot,
        Note,
        /// A worker's row was removed.
        Gone,
        Action,
    };

    Group group = Group::Events;
    Kind kind = Kind::Note;
    /// A schedule's name, a worker's key or a timer's name.
    QString lane;
    /// What to call the lane, where that is known and is not `lane`.
    Phrase laneName;
    Phrase label;
    Instant due;
    Instant began;
    Instant ended;
    Severity severity = Severity::Fine;
    QString jobId;
    /// Text from the watched system, which a snapshot leaves out unless asked.
    QString error;
    /// Of a job's run.
    QString queue;

    /// The end of a span that is still going on.
    static constexpr Instant open{std::chrono::years(10'000)};

    bool isRun() const { return kind <= Kind::Waiting; }
    bool isEvent() const { return kind >= Kind::Note; }
    Duration wait() const { return began - due; }
    /// The same for every report of one run.
    QString identity() const;

    /// The attempt that a claimed job's row shows. Without a stored end it has no length.
    static Span ofAttempt(const Job& job);
    static Span event(Group group, const QString& lane, Instant at, const Phrase& label, Severity severity);
};

namespace lane {
inline constexpr auto incidents = "incidents";
inline constexpr auto findings = "findings";
inline constexpr auto actions = "actions";
} // namespace lane

template <>
QList<StateName<Span::Group>> stateNames();
template <>
QList<StateName<Span::Kind>> stateNames();

/// What a database still shows of the work that ended since some instant.
struct Activity {
    /// Those that finished, and those whose latest attempt began since then and failed.
    QList<Job> jobs;
    QList<Span> scheduleRuns;
    /// Reading stopped at a limit, so some work before this instant is missing.
    std::optional<Instant> completeSince;
};

} // namespace qs
