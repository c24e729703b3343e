#pragma once

#include "model/domain/records/job.h"

#include <QMap>

namespace qs {

struct Assessment;

/// What a filter bar offers for the word that is being typed.
class FilterSuggestions {
public:
    struct Suggestion {
        /// Replaces the word. One that ends in a colon still needs its value; an empty one asks for a range of time.
        QString term;
        QString hint;
    };

    /// Groups of failures are narrowed only by queue, task and time.
    explicit FilterSuggestions(bool forJobs) : m_forJobs(forJobs) {}

    void learn(const Assessment& assessment);
    void learn(const QList<Job>& jobs);
    /// The counts are of the whole source, so they would mislead beside a narrower list.
    QList<Suggestion> to(const QString& word, bool withCounts) const;

private:
    QList<Suggestion> names() const;
    QList<Suggestion> terms(bool withCounts) const;

    bool m_forJobs;
    QStringList m_queues;
    QStringList m_tasks;
    QMap<JobState, QString> m_counts;
    /// Each with one of its values.
    QMap<QString, QString> m_arguments;
};

} // namespace qs
