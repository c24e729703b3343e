#include "model/domain/records/timer_scan.h"

#include "model/domain/core/tr.h"

#include <numeric>

namespace qs {

Phrase TimerScan::Outlier::label() const
{
    return workflow.isEmpty() ? Tr::phrase("shard %1").arg(shard) : Phrase(key());
}

QString TimerScan::Outlier::key() const
{
    return workflow.isEmpty() ? "shard " + QString::number(shard) : domain + " / " + workflow;
}

void TimerScan::TaskList::add(const TaskList& other)
{
    if (other.oldestDue && (!oldestDue || other.oldestDue < oldestDue))
        std::tie(oldestDue, waitingWorkflow) = std::tie(other.oldestDue, other.waitingWorkflow);
    if (other.mostAttempts > mostAttempts)
        std::tie(mostAttempts, loopingWorkflow) = std::tie(other.mostAttempts, other.loopingWorkflow);
    domain = other.domain;
    name = other.name;
    waiting += other.waiting;
    running += other.running;
    looping += other.looping;
    lastStarted = std::max(lastStarted, other.lastStarted);
    loopingSince = earlier(loopingSince, other.loopingSince);
}

qint64 TimerScan::count(TimerState state) const
{
    const auto bars = histogram.value(state, {});
    return std::accumulate(bars.begin(), bars.end(), qint64{0});
}

qint64 TimerScan::total() const
{
    qint64 sum = 0;
    for (const TimerState state : histogram.keys())
        sum += count(state);
    return sum;
}

QStringList TimerScan::barLabels()
{
    return {Tr::tr("past"), Tr::tr("1 h"),  Tr::tr("1 d"), Tr::tr("7 d"),
            Tr::tr("30 d"), Tr::tr("90 d"), Tr::tr("1 y"), Tr::tr("later")};
}

} // namespace qs
