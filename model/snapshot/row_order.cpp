#include "model/snapshot/row_order.h"

#include "model/domain/fields/stored_values.h"

namespace qs::row_order {

namespace {

void forEachList(auto& assessment, const auto& visit)
{
    visit("queues", assessment.queues, &JudgedQueue::name);
    visit("tasks", assessment.tasks, &JudgedTask::name);
    visit("workers", assessment.workers, [](const JudgedWorker& each) { return each.worker.key; });
    visit("claims", assessment.claims, &Job::id);
    visit("functions", assessment.functions, &JudgedFunction::name);
    visit("schedules", assessment.observation.summary.schedules, &Schedule::name);
    visit("timers", assessment.observation.summary.timers.soonest, &Timer::id);
}

} // namespace

QJsonObject of(const Assessment& assessment)
{
    QJsonObject order;
    forEachList(assessment, [&](const char* list, const auto& rows, const auto& nameOf) {
        if (rows.size() > 1)
            order.insert(QLatin1String(list), fields::arrayOf(rows, nameOf));
    });
    return order;
}

void restore(Assessment& assessment, const QJsonObject& order)
{
    forEachList(assessment, [&](const char* list, auto& rows, const auto& nameOf) {
        QHash<QString, qsizetype> places;
        for (const QString& name : fields::texts(order[QLatin1String(list)]))
            places.insert(name, places.size());
        std::ranges::stable_sort(rows, {}, [&](const auto& row) { return places.value(std::invoke(nameOf, row)); });
    });
}

void restore(QList<JobDetail>& jobs, const QStringList& newest)
{
    QHash<QString, std::pair<qsizetype, Duration>> places;
    QMap<JobState, Instant> oldest;
    for (const JobDetail& each : std::as_const(jobs)) {
        const Instant above = oldest.value(each.job.state, fields::latestInstant);
        const Instant made = oldest[each.job.state] = std::min(above, each.job.created.at.value_or(above));
        places.insert(each.job.id, {newest.size(), fields::latestInstant - made});
    }
    for (qsizetype place = 0; place < newest.size(); ++place)
        places.insert(newest[place], {place, {}});
    std::ranges::stable_sort(jobs, {}, [&](const JobDetail& each) { return places.value(each.job.id); });
}

} // namespace qs::row_order
