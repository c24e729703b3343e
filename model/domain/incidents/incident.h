#pragma once

#include "model/domain/flow/bands.h"
#include "model/domain/incidents/source_event.h"
#include "model/domain/records/finding.h"

namespace qs {

/// What became of the jobs that failed at least once. The three need not add up: others were deleted or cancelled.
struct FailedJobs {
    qint64 all = 0;
    qint64 recovered = 0;
    /// They have given up, and need a retry.
    qint64 stillFailed = 0;
    /// They wait for another attempt, or run it.
    qint64 retrying = 0;

    bool operator==(const FailedJobs&) const = default;
};

/// One error, or one other thing that went wrong.
struct IncidentCause {
    /// The id of a kind of finding, or `errorCause`.
    QString kind;
    /// Of an error, its text is quoted as `Phrase::quotedError` does.
    Phrase title;
    /// What can be said of an error without its text, such as "TypeError". May be empty.
    QString errorClass;
    QStringList tasks;
    TimeRange seen;
    /// Only of an error.
    std::optional<FailedJobs> jobs;
    /// The ids of those jobs, by what became of them. The rows no longer hold those that are `gone`.
    QStringList stillFailed;
    QStringList retrying;
    QStringList recovered;
    QStringList gone;

    bool operator==(const IncidentCause&) const = default;
};

/// The figure that shows an incident best, from a while before it to a while after, in the steps that it was found in.
struct IncidentChart {
    struct Point {
        TimeRange range;
        /// Empty where it is unknown. Counts are by the minute, and lengths in seconds.
        std::optional<double> value;
        std::optional<flow::Band> usual;
        /// Only beside failures.
        std::optional<double> donePerMinute;
    };

    Figure figure;
    QList<Point> points;
};

/// One symptom in one scope, for an unbroken time. An incident is made of these.
struct Episode {
    /// The id of a kind of finding.
    QString kind;
    /// The key of the finding that was watched. Empty if it was found in the flow.
    QString finding;
    /// Up to when it was last seen.
    TimeRange range;
    bool over = false;
    Severity severity = Severity::Warning;
    Phrase title;
    QStringList queues;
    QStringList tasks;
    std::optional<Figure> figure;
    /// When the finding was first seen.
    std::optional<Instant> noticed;
    /// As far as the flow or the finding tells.
    std::optional<qint64> jobs;
    Phrases changes;

    bool isWatched() const { return !finding.isEmpty(); }
};

/// A stretch of time in which a source had symptoms. It holds no payload.
struct Incident {
    enum class Seen { Watched, PartlyWatched, WorkedOut };

    /// The rows of about so many jobs are read for it. Beyond that its counts are those of the flow.
    static constexpr qsizetype mostJobs = 200'000;
    static constexpr Duration keptFor = std::chrono::days(397);

    /// It stays the same as the incident grows.
    QString id;
    Instant began;
    /// Empty while it goes on.
    std::optional<Instant> ended;
    /// When it was last brought up to date.
    Instant updated;
    Severity severity = Severity::Warning;
    Seen seen = Seen::WorkedOut;
    /// It quotes no error.
    Phrase title;
    QStringList queues;
    QStringList tasks;
    /// Each is empty where the rows cannot tell.
    std::optional<qint64> jobsLate;
    std::optional<FailedJobs> jobsFailed;
    /// The largest first.
    QList<IncidentCause> causes;
    /// What the rows could no longer tell, a sentence each.
    Phrases untold;
    IncidentChart chart;
    QList<Episode> episodes;
    /// When its jobs were last looked up in the rows, and what that showed.
    std::optional<Instant> counted;
    QStringList lateJobs;
    std::optional<TimeRange> lateTime;
    std::optional<Instant> lastRecovery;

    TimeRange range() const { return {began, ended.value_or(updated)}; }
    /// The keys of the findings that it was watched as, the first of them first.
    QStringList findings() const;
    /// The ids of the jobs that need a retry, of all its causes.
    QStringList stillFailed() const;
    bool hasJob(const QString& job) const;
};

template <>
QList<StateName<Incident::Seen>> stateNames();

/// The kind of a cause that is an error.
inline constexpr auto errorCause = "error";

/// "417 jobs failed: 93 have recovered, and 324 still need a retry. 20 jobs were late." Empty if nothing is known.
Phrase tollOf(const Incident& incident);

/// The time whose events can bear on an incident: from a little before it until its jobs may have been retried.
TimeRange eventRangeOf(const Incident& incident);

/// Its own course, with those of the source's events that bear on it, oldest first.
QList<SourceEvent> orderOfEvents(const Incident& incident, const QList<SourceEvent>& events);

} // namespace qs
