#pragma once

#include "model/domain/records/past_runs.h"
#include "model/domain/schedules/series.h"
#include <QSet>

namespace qs {

/// Keeps a bounded number of each task's latest attempts, from the rows that are read for the flow.
class AttemptSample {
public:
    /// In any order. One that it still holds is not counted again.
    void add(const QList<JobAttempt>& attempts);
    PastRuns pastRuns(Instant now);

private:
    struct Kept {
        TaskPast past;
        /// Newest first.
        QList<MadeJob> made;
    };

    void addTo(Kept& kept, QList<const JobAttempt*> attempts);
    void countError(TaskPast& past, const JobAttempt& failure);

    QHash<QString, Kept> m_tasks;
    /// Those whose series must be looked for again.
    QSet<QString> m_changed;
    /// By the text of an error.
    QHash<QString, QString> m_patterns;
};

} // namespace qs
