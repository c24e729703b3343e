#include "model/domain/flow/task_periods.h"

namespace qs::flow {

namespace {

constexpr Duration oneWeek = std::chrono::days(7);
/// The mean of fewer jobs says little about a week.
constexpr qint64 fewestToCompare = 5;
/// The means of so many jobs seldom differ by `notableChange` by chance.
constexpr qint64 fewestToTrust = 50;
constexpr double notableChange = 0.25;

std::optional<TaskPeriod::Weeks> weeksOf(const Histogram& now, const Histogram& before)
{
    const qint64 jobs = std::min(now.count(), before.count());
    if (jobs < fewestToCompare || before.mean() <= 0s)
        return {};
    TaskPeriod::Weeks weeks{now.mean().value_or(0s), before.mean().value_or(0s)};
    weeks.slower = jobs >= fewestToTrust && weeks.change() >= notableChange;
    return weeks;
}

} // namespace

QMap<QString, TaskPeriod> taskPeriods(const Flow& flow, const QString& queue, const TimeRange& range)
{
    const TimeRange latest{std::max(range.from, range.to - oneWeek), range.to};
    const TimeRange weekBefore{flow.stepAt(latest.from - oneWeek).from, latest.to - oneWeek};
    const bool successesKnown = flow.known().lengthWithSuccesses(range) > 0s;
    QMap<QString, TaskPeriod> periods;
    double busy = 0;
    flow.forEach({queue}, [&](const Key& key, const Steps& steps) {
        if (stepsWithin(steps, range).empty())
            return;
        const Figures now = sumOf(steps, latest);
        const Figures before = sumOf(steps, weekBefore);
        Figures all = sumOf(steps, {range.from, latest.from});
        all += now;
        busy += all.busySeconds;
        periods.insert(key.task, {successesKnown ? std::optional<qint64>(all.finished) : std::nullopt, all.busySeconds,
                                  now.run.isEmpty() ? weeksOf(now.age, before.age) : weeksOf(now.run, before.run)});
    });
    for (TaskPeriod& period : periods)
        period.slotShare = busy > 0 ? std::optional(period.slotShare.value_or(0) / busy) : std::nullopt;
    return periods;
}

} // namespace qs::flow
