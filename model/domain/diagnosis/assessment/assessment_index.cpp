#include "model/domain/diagnosis/assessment/assessment_index.h"

namespace qs {
namespace {

template <typename Item, typename Name>
QList<const Item*> itemsNamed(const QString& wanted, const QList<Item>& items, Name name, const Assessment& assessment,
                              AssessmentIndex::Places AssessmentIndex::* places)
{
    QList<const Item*> found;
    if (assessment.index) {
        for (const qsizetype place : ((*assessment.index).*places).value(wanted))
            found << &items.at(place);
        return found;
    }
    for (const Item& each : items) {
        if (std::invoke(name, each) == wanted)
            found << &each;
    }
    return found;
}

} // namespace

const JudgedWorker* Assessment::worker(const QString& key) const
{
    const auto keyOf = [](const JudgedWorker& each) -> const QString& { return each.worker.key; };
    return itemsNamed(key, workers, keyOf, *this, &AssessmentIndex::workersByKey).value(0);
}

const JudgedQueue* Assessment::queue(const QString& name) const
{
    return itemsNamed(name, queues, &JudgedQueue::name, *this, &AssessmentIndex::queuesByName).value(0);
}

QList<Finding> Assessment::consequencesOf(const Finding& root) const
{
    const QString key = root.key();
    QList<Finding> following;
    if (index && index->findingsByCause) {
        for (const qsizetype place : index->findingsByCause->value(key))
            following << findings.at(place);
    } else {
        std::ranges::copy_if(findings, std::back_inserter(following),
                             [&](const Finding& each) { return each.cause == key; });
    }
    return following;
}

QList<const TaskLoad*> loadsInQueue(const QString& queue, const Assessment& assessment)
{
    return itemsNamed(queue, assessment.observation.summary.jobs.loads, &TaskLoad::queue, assessment,
                      &AssessmentIndex::loadsByQueue);
}

QList<const TaskLoad*> loadsOfTask(const QString& task, const Assessment& assessment)
{
    return itemsNamed(task, assessment.observation.summary.jobs.loads, &TaskLoad::task, assessment,
                      &AssessmentIndex::loadsByTask);
}

QList<const HeldJobs*> holdsInQueue(const QString& queue, const Assessment& assessment)
{
    return itemsNamed(queue, assessment.observation.summary.holds.groups, &HeldJobs::queue, assessment,
                      &AssessmentIndex::holdsByQueue);
}

QList<const Job*> claimsInQueue(const QString& queue, const Assessment& assessment)
{
    return itemsNamed(queue, assessment.claims, &Job::queue, assessment, &AssessmentIndex::claimsByQueue);
}

QList<const Job*> claimsOfTask(const QString& task, const Assessment& assessment)
{
    return itemsNamed(task, assessment.claims, &Job::task, assessment, &AssessmentIndex::claimsByTask);
}

const Job* claimWithId(const QString& id, const Assessment& assessment)
{
    return itemsNamed(id, assessment.claims, &Job::id, assessment, &AssessmentIndex::claimsById).value(0);
}

const flow::Flow& flowOfTask(const QString& task, const Assessment& assessment)
{
    const auto found = assessment.index->flowByTask.constFind(task);
    return found != assessment.index->flowByTask.cend() ? *found : assessment.index->flowOfNoJobs;
}

Servers serversOf(const QString& queue, const Assessment& assessment)
{
    return assessment.index ? assessment.index->pools.serversOf(queue)
                            : WorkerPools(assessment.workers).serversOf(queue);
}

} // namespace qs
