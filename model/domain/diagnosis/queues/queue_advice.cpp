#include "model/domain/diagnosis/queues/queue_advice.h"

namespace qs {

Advice adviceForQueue(const char* usual, const Phrase& general, const std::optional<QString>& queue,
                      const Assessment& assessment)
{
    bool namesTasks = false;
    QList<QMap<QString, QString>> values;
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads) {
        if (load.waiting == 0 || (queue && load.queue != queue))
            continue;
        namesTasks = namesTasks || load.needs == ':' + load.task;
        values << QMap<QString, QString>{{"queue", load.queue}};
    }
    const Advice own = assessment.traits().advice.value(namesTasks ? situation::serveTasks : usual).filled(values);
    return {Phrase::join({general, own.text}, " "), own.command};
}

Finding aboutQueue(const JudgedQueue& queue, const Assessment& assessment)
{
    QStringList tasks;
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads) {
        if (load.queue == queue.name && load.waiting > 0)
            tasks << load.task;
    }
    return {.subject = queue.name,
            .since = queue.oldestDue,
            .rows = Filter::waiting(queue.held > 0, queue.name),
            .concerns = {.queues = {queue.name}, .tasks = tasks},
            .affected = queue.waiting.value,
            .figure =
                Figure{queue.stall == Stall::None ? Figure::Measure::Wait : Figure::Measure::Waiting, queue.name}};
}

} // namespace qs
