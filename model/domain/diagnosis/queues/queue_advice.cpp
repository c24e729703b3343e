#include "model/domain/diagnosis/queues/queue_advice.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"

namespace qs {

Advice adviceForQueue(const char* usual, const Phrase& general, const std::optional<QString>& queue,
                      const Assessment& assessment)
{
    bool namesTasks = false;
    QList<QMap<QString, QString>> values;
    const auto add = [&](const TaskLoad& load) {
        if (load.waiting == 0)
            return;
        namesTasks = namesTasks || load.needs == ':' + load.task;
        values << QMap<QString, QString>{{"queue", load.queue}};
    };
    if (queue)
        std::ranges::for_each(loadsInQueue(*queue, assessment), [&](const TaskLoad* load) { add(*load); });
    else
        std::ranges::for_each(assessment.observation.summary.jobs.loads, add);
    const Advice own = assessment.traits().advice.value(namesTasks ? situation::serveTasks : usual).filled(values);
    return {Phrase::join({general, own.text}, " "), own.command};
}

Finding aboutQueue(const JudgedQueue& queue, const Assessment& assessment)
{
    QStringList tasks;
    for (const TaskLoad* load : loadsInQueue(queue.name, assessment)) {
        if (load->waiting > 0)
            tasks << load->task;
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
