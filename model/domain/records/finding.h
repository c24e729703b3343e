#pragma once

#include "model/domain/actions/intent.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/states.h"

#include "model/domain/records/advice.h"
#include <variant>

namespace qs {

/// The operator is asked which hosts were restarted, and when.
struct AskRestart {};
/// The operator is sent to the source's settings.
struct AskSettings {};

struct AllSchedules {};

/// One link of a chain of causes.
struct Step {
    /// "job", "hold", "worker", "queue", "task" or "role".
    QString kind;
    QString id;
    /// The id of a state of that kind of thing.
    QString state;
    Phrase heading;
    Phrase detail;
    Severity severity = Severity::Fine;
};

/// What a finding is about, by which it is tied to its cause and to the jobs that it explains.
struct Concerns {
    QStringList queues;
    QStringList tasks;
    QStringList jobs;
    QStringList workers;
    QStringList holdKeys;
};

/// The part of the flow that shows a finding, to be drawn against what is usual.
struct Figure {
    enum class Measure { Wait, Run, Failed, Arrived, Waiting };

    Measure measure = Measure::Wait;
    /// With neither, it is the whole source.
    std::optional<QString> queue;
    std::optional<QString> task;
};

struct Finding {
    /// The id of its kind in the catalogue; stable, for scripts.
    QString kind;
    /// The host or group that it is about, where one rule can raise several.
    QString subject;
    Severity severity = Severity::Warning;
    Phrase title;
    Phrase evidence;
    std::optional<Instant> since;
    /// The rows that show it.
    std::variant<std::monostate, Verdict, JobState, TimerState, AllSchedules, TimeRange, Filter> rows;
    std::variant<std::monostate, Intent, AskRestart, AskSettings> remedy;
    Phrase remedyLabel;
    /// It rests on a figure that can hover about a threshold.
    bool measured = false;
    /// The evidence is error text from the watched system.
    bool quotesError = false;
    /// It is no longer found, and stays listed only in case it returns.
    bool easing = false;
    Advice advice;
    /// The arguments of queuescopectl for the first step of the remedy, with {source} left to fill in.
    QString guardedCommand;
    Concerns concerns;
    QList<Step> chain;
    /// The key of the finding that is its root cause. It is then only a notice.
    QString cause;
    /// The title and evidence of each finding that follows from this one.
    Phrases consequences;
    /// How many jobs it concerns.
    std::optional<qint64> affected;
    /// What happened as it began, and what was looked for and is not the cause. Each is a sentence.
    Phrases changes;
    Phrases ruledOut;
    std::optional<Figure> figure;

    /// The same for as long as it is the same finding.
    QString key() const { return kind + '/' + subject; }
};

namespace doubt {
inline constexpr auto oldObservation = "old-observation";
inline constexpr auto replica = "replica";
inline constexpr auto clockSkew = "clock-skew";
inline constexpr auto outage = "outage";
inline constexpr auto resume = "resume";
inline constexpr auto fleetSilent = "fleet-silent";
inline constexpr auto timeZone = "time-zone";
inline constexpr auto serverStopped = "server-stopped";
inline constexpr auto droppedColumn = "dropped-column";
inline constexpr auto assumedTimeout = "assumed-timeout";
inline constexpr auto assumedRetries = "assumed-retries";
inline constexpr auto evictedKeys = "evicted-keys";
inline constexpr auto failover = "failover";

inline QStringList causes()
{
    return {oldObservation, replica,       clockSkew,      outage,         resume,      fleetSilent, timeZone,
            serverStopped,  droppedColumn, assumedTimeout, assumedRetries, evictedKeys, failover};
}
} // namespace doubt

/// A reason not to trust the verdicts enough to act on them.
struct Doubt {
    QString cause;
    Phrase explanation;
};

} // namespace qs
