#include "model/domain/diagnosis/catalogue/marks.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"

namespace qs {

namespace {

template <typename Judged, typename State>
void worsen(Judged& judged, State state, const Phrase& reason)
{
    if (state < judged.state) {
        judged.state = state;
        judged.reason = reason;
    }
}

/// The claims that are stuck, or held by a worker that is not known to be alive.
QList<Job> claimsInDoubt(const Assessment& assessment)
{
    QList<Job> claims = assessment.claims;
    claims.removeIf([](const Job& job) { return job.state != JobState::Stuck; });
    for (const JudgedWorker& each : assessment.workers) {
        if (!each.isAlive())
            claims << each.jobs;
    }
    return claims;
}

template <typename Judged>
void worsenByClaim(Judged& judged, const Job& job)
{
    using State = decltype(judged.state);
    if (job.state == JobState::Stuck)
        worsen(judged, State::Stuck, Tr::phrase("One of its jobs is stuck."));
    else
        worsen(judged, State::Silent, Tr::phrase("A worker that holds one of its jobs is silent: busy or dead."));
}

void markQueuesBy(const Finding& finding, const QHash<QString, JudgedQueue*>& queues)
{
    const KindInfo& kind = infoOf(finding);
    for (const QString& name : kind.holdsQueues ? finding.concerns.queues : QStringList()) {
        if (JudgedQueue* queue = queues.value(name);
            queue != nullptr && queue->state != QueueState::Paused && queue->stall == Stall::None) {
            queue->state = QueueState::Behind;
            queue->reason = finding.title + ".";
        }
    }
    for (const QString& name : kind.taskState == TaskState::Failing ? finding.concerns.queues : QStringList()) {
        if (JudgedQueue* queue = queues.value(name); queue != nullptr)
            worsen(*queue, QueueState::Failing, finding.title + ".");
    }
    // Its jobs are too young for an alarm, but nothing flows without a worker.
    for (JudgedQueue* queue : finding.kind == FindingKind::NoWorkers ? queues.values() : QList<JudgedQueue*>()) {
        if (queue->waiting.value > 0)
            worsen(*queue, QueueState::Waiting, finding.title + ".");
    }
}

void markTasks(QMap<QString, JudgedTask>& tasks, const Assessment& assessment)
{
    for (const Finding& finding : assessment.findings) {
        const TaskState state = infoOf(finding).taskState;
        for (const QString& name : state == TaskState::Fine ? QStringList() : finding.concerns.tasks) {
            if (const auto task = tasks.find(name); task != tasks.end() && state <= task->state) {
                task->state = state;
                task->reason = finding.title;
            }
        }
    }
    for (const Job& job : claimsInDoubt(assessment))
        worsenByClaim(tasks[job.task], job);
}

} // namespace

void markQueues(Assessment& assessment)
{
    QHash<QString, JudgedQueue*> queues;
    for (JudgedQueue& queue : assessment.queues)
        queues.insert(queue.name, &queue);
    for (const Finding& finding : std::as_const(assessment.findings))
        markQueuesBy(finding, queues);
    for (const Job& job : claimsInDoubt(assessment))
        worsenByClaim(*queues[job.queue], job);
    std::ranges::stable_sort(assessment.queues, {}, &JudgedQueue::state);
}

QList<JudgedTask> judgeTasks(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    QMap<QString, JudgedTask> tasks;
    QHash<QString, const JudgedQueue*> unserved;
    QSet<std::pair<QString, QString>> unknown;
    QSet<std::pair<QString, QString>> listed;
    for (const JudgedQueue& queue : assessment.queues) {
        if (queue.state == QueueState::Unserved)
            unserved.insert(queue.name, &queue);
        for (const QString& task : queue.unknownTasks)
            unknown.insert({queue.name, task});
    }
    for (const TaskLoad& load : summary.jobs.loads) {
        JudgedTask& task = tasks[load.task];
        task.queues << load.queue;
        listed.insert({load.queue, load.task});
        task.waiting += load.waiting;
        task.held += load.held;
        task.failed += load.failed;
        if (const JudgedQueue* queue = unserved.value(load.queue);
            queue != nullptr && load.waiting > 0 &&
            (queue->unknownTasks.isEmpty() || unknown.contains({load.queue, load.task})))
            worsen(task, TaskState::Unserved, queue->reason);
    }
    for (const Job& job : assessment.claims) {
        JudgedTask& task = tasks[job.task];
        ++task.running;
        if (!listed.contains({job.queue, job.task}))
            task.queues << job.queue;
        listed.insert({job.queue, job.task});
    }
    for (const QString& name : assessment.observation.past.tasks.keys())
        std::ignore = tasks[name];
    markTasks(tasks, assessment);
    for (auto [name, task] : tasks.asKeyValueRange()) {
        task.name = name;
        addFlowFigures(task, flowOfTask(name, assessment), assessment);
    }
    QList<JudgedTask> judged = tasks.values();
    std::ranges::stable_sort(judged, {}, &JudgedTask::state);
    return judged;
}

QList<JudgedTask> tasksIn(const JudgedQueue& queue, const Assessment& assessment)
{
    QHash<QString, QList<Job>> inDoubt;
    for (const Job& job : claimsInDoubt(assessment)) {
        if (job.queue == queue.name)
            inDoubt[job.task] << job;
    }
    QHash<QString, const TaskLoad*> loads;
    for (const TaskLoad* load : loadsInQueue(queue.name, assessment))
        loads.insert(load->task, load);
    QList<JudgedTask> tasks = assessment.tasks;
    tasks.removeIf([&](const JudgedTask& task) { return !task.queues.contains(queue.name); });
    for (JudgedTask& task : tasks) {
        if (std::exchange(task.queues, {queue.name}).size() == 1)
            continue;
        if (const TaskLoad* load = loads.value(task.name))
            std::tie(task.waiting, task.held) = std::pair(load->waiting, load->held);
        // A finding is about the task in all its queues, but its other states may come from another queue.
        if (task.hasFinding() || (task.state == TaskState::Unserved && queue.state == QueueState::Unserved))
            continue;
        task.state = TaskState::Fine;
        task.reason = {};
        for (const Job& job : inDoubt.value(task.name))
            worsenByClaim(task, job);
    }
    return tasks;
}

Severity shownHealth(const Assessment& assessment)
{
    const bool inDoubt = std::ranges::any_of(
        assessment.findings, [](const Finding& each) { return !each.easing && infoOf(each).mayHideADeath; });
    return assessment.health() == Severity::Fine && inDoubt ? Severity::Notice : assessment.health();
}

} // namespace qs
