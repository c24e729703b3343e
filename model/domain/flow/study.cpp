#include "model/domain/flow/study.h"

namespace qs::flow {

Flow withoutSteps(const Flow& flow)
{
    return flow.within({Instant(), Instant::max()}, {Key::otherName(), QString()});
}

QHash<QString, Flow> splitBy(const Flow& flow, QString Key::* name)
{
    const Flow empty = withoutSteps(flow);
    QHash<QString, Flow> parts;
    for (const auto& [key, steps] : flow.series().asKeyValueRange()) {
        if (key.*name == Key::otherName())
            continue;
        auto part = parts.find(key.*name);
        (part != parts.end() ? part : parts.insert(key.*name, empty))->stepsOf(key) = steps;
    }
    return parts;
}

Study study(const Flow& flow, const QHash<Key, Instant>& oldestDue, Instant now)
{
    /// Going through so many steps once a second takes under a hundredth of the time.
    constexpr qint64 stepsPerSecond = 2000;
    /// A queue in which jobs begin to wait is studied before anybody could call it unserved.
    constexpr Duration longestLifetime = 25s;
    qint64 steps = 0;
    for (const Steps& each : flow.series())
        steps += each.size();
    Study found{.madeAt = now,
                .lifetime = std::min<Duration>(std::chrono::seconds(steps / stepsPerSecond), longestLifetime)};
    QHash<QString, QHash<QString, Instant>> waiting;
    for (const auto& [key, due] : oldestDue.asKeyValueRange())
        waiting[key.queue].insert(key.task, due);
    const QHash<QString, Flow> queues = splitBy(flow, &Key::queue);
    for (const auto& [name, own] : queues.asKeyValueRange())
        found.queues.insert(name, studyQueue(own, waiting.value(name), now));
    const QHash<QString, Flow> tasks = splitBy(flow, &Key::task);
    for (const auto& [name, own] : tasks.asKeyValueRange())
        found.tasks.insert(name, studyTask(own, now));
    // A task that often fails would raise the share of all whenever it has a batch.
    constexpr double oftenFails = 0.1;
    Steps counts;
    for (const auto& [key, own] : flow.series().asKeyValueRange()) {
        const TaskStudy task = found.tasks.value(key.task);
        if (task.failing || task.usualFailureShare > oftenFails)
            continue;
        for (const Step& step : own) {
            Figures& sum = Flow::stepIn(counts, step.from).figures;
            sum.failed += step.figures.failed;
            sum.finished += step.figures.finished;
        }
    }
    found.failing = findFailing(flow, counts);
    return found;
}

} // namespace qs::flow
