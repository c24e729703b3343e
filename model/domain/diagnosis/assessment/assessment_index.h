#pragma once

#include "model/domain/diagnosis/assessment/worker_pools.h"

namespace qs {

/// Where an assessment's lists have what. A rule that searched a list for each queue, task or finding would take
/// minutes on a source with a queue for each tenant. `assess` indexes each list as soon as it is made.
struct AssessmentIndex {
    using Places = QHash<QString, QList<qsizetype>>;

    template <typename Item, typename Name>
    static Places placesBy(const QList<Item>& items, Name name)
    {
        Places places;
        for (qsizetype place = 0; place < items.size(); ++place)
            places[std::invoke(name, items[place])] << place;
        return places;
    }

    Places loadsByQueue;
    Places loadsByTask;
    Places holdsByQueue;
    Places claimsById;
    Places claimsByQueue;
    Places claimsByTask;
    Places workersByKey;
    Places queuesByName;
    /// Empty until the findings are in their last order.
    std::optional<Places> findingsByCause;
    QHash<QString, flow::Flow> flowByTask;
    /// Knows the same times as the whole.
    flow::Flow flowOfNoJobs;
    WorkerPools pools;
    /// How many of the workers that take jobs may be alive.
    qint64 living = 0;
};

// For an assessment that was recorded, and so has no index, these search the list.
QList<const TaskLoad*> loadsInQueue(const QString& queue, const Assessment& assessment);
QList<const TaskLoad*> loadsOfTask(const QString& task, const Assessment& assessment);
QList<const HeldJobs*> holdsInQueue(const QString& queue, const Assessment& assessment);
QList<const Job*> claimsInQueue(const QString& queue, const Assessment& assessment);
QList<const Job*> claimsOfTask(const QString& task, const Assessment& assessment);
/// Null if there is none.
const Job* claimWithId(const QString& id, const Assessment& assessment);
Servers serversOf(const QString& queue, const Assessment& assessment);
/// For the rules: the steps of that task alone.
const flow::Flow& flowOfTask(const QString& task, const Assessment& assessment);

} // namespace qs
