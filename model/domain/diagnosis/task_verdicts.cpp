#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/diagnosis.h"

namespace qs {

QList<JudgedTask> judgeTasks(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    QMap<QString, JudgedTask> tasks;
    QHash<QString, std::pair<qint64, qint64>> failedAndDone;
    QHash<QString, const JudgedQueue*> unserved;
    for (const JudgedQueue& queue : assessment.queues) {
        if (queue.state == QueueState::Unserved)
            unserved.insert(queue.name, &queue);
    }
    for (const TaskLoad& load : summary.jobs.loads) {
        JudgedTask& task = tasks[load.task];
        task.queues << load.queue;
        task.waiting += load.waiting;
        task.held += load.held;
        task.failed += load.failed;
        if (const JudgedQueue* queue = unserved.value(load.queue); queue != nullptr && load.waiting > 0)
            task.unserved = task.unserved || queue->unknownTasks.isEmpty() || queue->unknownTasks.contains(load.task);
        failedAndDone[load.task].first += load.recentlyFailed + load.recentlyRetrying;
        failedAndDone[load.task].second += load.recentlyDone;
    }
    for (const Job& job : assessment.claims) {
        JudgedTask& task = tasks[job.task];
        ++task.running;
        task.stuck += job.state == JobState::Stuck ? 1 : 0;
        if (!task.queues.contains(job.queue))
            task.queues << job.queue;
    }
    for (const auto& [name, past] : assessment.observation.past.tasks.asKeyValueRange()) {
        JudgedTask& task = tasks[name];
        task.median = past.median;
        task.p95 = past.p95;
        task.usual = past.usual;
        task.course = past.course;
    }
    static const QHash<QString, TaskState> states{
        {kind::failureWave, TaskState::Failing},    {kind::newError, TaskState::Failing},
        {kind::endlessRetries, TaskState::Failing}, {kind::overtaken, TaskState::Overtaken},
        {kind::slowTask, TaskState::Slow},          {kind::slowRun, TaskState::Slow}};
    for (const Finding& finding : assessment.findings) {
        const TaskState state = states.value(finding.kind, TaskState::Fine);
        for (const QString& name : state == TaskState::Fine ? QStringList() : finding.concerns.tasks) {
            if (const auto task = tasks.find(name); task != tasks.end() && state <= task->state) {
                task->state = state;
                task->reason = finding.title;
            }
        }
    }
    for (auto [name, task] : tasks.asKeyValueRange()) {
        const auto [failed, done] = failedAndDone.value(name);
        task.name = name;
        task.failureRate = failureRate(failed, done, summary.jobs);
        if (summary.jobs.keepsFinished)
            task.finishedPerMinute = perMinute(done, summary);
    }
    QList<JudgedTask> judged = tasks.values();
    std::ranges::stable_sort(judged, {}, &JudgedTask::state);
    return judged;
}

} // namespace qs
