#include "model/domain/timer_survey.h"

#include "model/domain/tr.h"

#include <numeric>

namespace qs {

QString TimerSurvey::Tally::label() const
{
    return workflow.isEmpty() ? Tr::tr("shard %1").arg(shard) : domain + " / " + workflow;
}

qint64 TimerSurvey::count(TimerState state) const
{
    const auto bars = histogram.value(state, {});
    return std::accumulate(bars.begin(), bars.end(), qint64{0});
}

qint64 TimerSurvey::total() const
{
    qint64 sum = 0;
    for (const TimerState state : histogram.keys())
        sum += count(state);
    return sum;
}

QStringList TimerSurvey::barLabels()
{
    return {Tr::tr("past"), Tr::tr("1 h"),  Tr::tr("1 d"), Tr::tr("7 d"),
            Tr::tr("30 d"), Tr::tr("90 d"), Tr::tr("1 y"), Tr::tr("later")};
}

} // namespace qs
