#pragma once

#include "model/domain/actions/action.h"
#include "model/domain/core/count.h"
#include "model/domain/records/job.h"
#include <QHash>

namespace qs {

/// Rows that a system at work does not have, such as a lock with no holder.
struct Flaw {
    enum class Kind { Impossible, ShortTimeout, DeadLetters, Expired };
    /// What cannot run because of such a row.
    enum class Reach { Job, Task, Queue };

    /// What a row does not tell is empty.
    struct Row {
        QString job;
        QString task;
        std::optional<QString> queue;
        QString key;
        /// What to call it.
        QString label;
        std::optional<Instant> since;
    };

    /// Stable, for silences.
    QString name;
    Kind kind = Kind::Impossible;
    Reach stops = Reach::Job;
    /// What is wrong, with no full stop; and what follows from it, in sentences.
    Phrase says;
    Phrase means;
    Advice advice;
    /// What mends its jobs.
    std::optional<Action> action;
    /// Some of `count`, the oldest first.
    QList<Row> rows;
    Count count;
};

/// An unfinished job that has had several attempts.
struct TriedJob {
    static constexpr int fewestAttempts = 3;

    Job job;
    /// How many of them ended with no result. Empty where the rows do not tell.
    std::optional<int> lost;
};

/// Single rows that can tell why work is not done. Finding them can take a pass over the unfinished jobs, so they may
/// be older than the summary that has them.
struct Clues {
    QList<Flaw> flaws;
    QList<TriedJob> mostTried;
    /// By queue, where none has been taken lately: the job that has waited longest.
    QHash<QString, Job> firstInLine;
    /// What could not be read, and why.
    Phrases gaps;
};

} // namespace qs
