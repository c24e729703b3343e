#pragma once

#include "model/domain/core/instant.h"
#include "model/domain/core/phrase.h"
#include "model/domain/core/states.h"

namespace qs {

/// A schedule as a source shows it.
struct Schedule {
    struct Run {
        Instant due;
        Instant began;
        Instant ended;
        QString outcome;
        QString detail;

        bool failed() const { return outcome == "failed" || outcome == "timed-out"; }
    };

    /// The kind of a schedule that another system fires. Its row tells only when it last fired.
    static constexpr auto foreignKind = "cron";
    /// The kind of a schedule that is not stored, but inferred from the regular times of its jobs.
    static constexpr auto inferredKind = "inferred";

    QString name;
    /// "reducer", "procedure", "workflow", `foreignKind` or `inferredKind`.
    QString kind;
    Phrase timing;
    Phrase action;
    /// Only the source and its editor give this meaning.
    QByteArray definition;
    bool paused = false;
    std::optional<Instant> nextDue;
    qint64 missed = 0;
    /// Why it cannot fire.
    Phrase problem;
    /// Its current run is under way, or waits for a slot.
    bool running = false;
    bool waiting = false;
    std::optional<Run> lastRun;
    /// For an interval.
    std::optional<Duration> period;
    /// Of the run that waits or is under way.
    std::optional<Instant> currentDue;
    std::optional<Instant> currentBegan;

    /// The task of the jobs that it makes.
    QString task;
    /// Where its system stores no definition of ours: the slots that have passed unfired since its last firing.
    std::optional<qint64> overdue;
    std::optional<Instant> firstOverdue;
    /// The rules set these two.
    ScheduleState verdict = ScheduleState::Unknown;
    Phrase reason;

    /// Its timing as its system stores it, from which its slots follow. Empty where it stores none.
    struct Rule {
        /// Cron with five to seven fields and perhaps a zone, "every 5 minutes", or "every day at 9am".
        QString text;
        /// Empty where the row names none.
        QString zone;
        /// The system's cron fires only on days that match both fields.
        bool needsDayAndWeekday = false;
    } rule;

    bool isForeign() const { return kind == foreignKind || kind == inferredKind; }
    /// For scripts; never translated.
    QString stateId() const;
};

/// A kind or an outcome in the operator's language.
QString labelOfRunWord(const QString& id);

} // namespace qs
