#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// What the workers that may serve one queue have between them.
struct Servers {
    /// Also those that are dead.
    qint64 all = 0;
    /// The rest is about those that may be alive.
    qint64 living = 0;
    qint64 idle = 0;
    bool anyIdleAndHeard = false;
    bool anyRunsAJob = false;
    bool anyWithUnknownQueues = false;
    /// Up to two of the queues whose jobs they hold.
    QStringList heldQueues;
    /// Empty if some do not say.
    std::optional<qint64> slotCount = 0;
    qint64 freeSlots = 0;

    bool holdJobsOutside(const QString& queue) const { return heldQueues.size() > heldQueues.count(queue); }
};

/// The workers that take jobs, summed up by their lists of queues, so that asking about a queue goes through neither
/// all workers nor all lists.
class WorkerPools {
public:
    WorkerPools() = default;
    explicit WorkerPools(const QList<JudgedWorker>& workers);

    Servers serversOf(const QString& queue) const;
    /// Whether some worker of the queue, living or not, may be able to run that.
    bool anyHas(const QString& queue, const QString& needs) const;
    /// Whether one living worker may serve both.
    bool shareAWorker(const QString& one, const QString& other) const;

private:
    struct Pool {
        Worker example;
        Servers servers;
        QSet<QString> abilities;
        bool anyWithUnknownAbilities = false;
    };

    QSet<qsizetype> poolsOf(const QString& queue) const;

    QList<Pool> m_pools;
    QMultiHash<QString, qsizetype> m_byName;
    /// Those with a pattern, by its text before the first star and after the last, and the lengths of those.
    QMultiHash<std::pair<QString, QString>, qsizetype> m_byEnds;
    QSet<std::pair<qsizetype, qsizetype>> m_endLengths;
};

} // namespace qs
