#pragma once

#include "model/domain/failures/failure_grouper.h"
#include "model/domain/records/failure_group.h"
#include <QHash>

namespace qs::failures {

/// Sums failed jobs up by their group, in memory that does not grow with their number.
class FailureTally {
public:
    static constexpr qsizetype mostGroups = 20'000;

    explicit FailureTally(Instant now) : m_now(now) {}

    void add(const FailedJob& job, JobState state, const FailureGrouper::Group& group);
    Failures result() const;

private:
    struct Sum {
        FailureGroup group;
        QHash<QByteArray, qint64> tasks;
        QHash<QByteArray, qint64> queues;
    };

    Instant m_now;
    QHash<QString, Sum> m_sums;
    qint64 m_read = 0;
    qint64 m_leftOut = 0;
};

} // namespace qs::failures
