#include "model/domain/diagnosis/verdicts/verdicts.h"

#include <algorithm>

namespace qs {

Duration timeWithin(const Span& run, Instant from, Instant to)
{
    return std::max<Duration>(0s, std::min(run.ended, to) - std::max(run.began, from));
}

bool fillsTheWait(Duration busy, Duration wait)
{
    // The thread is idle for a moment between two runs.
    constexpr double busyShare = 0.75;
    return busy >= wait * busyShare;
}

QList<Span> withMissedTicks(QList<Span> runs, const QList<Span>& earlier, const QList<Schedule>& schedules)
{
    QHash<QString, Duration> periods;
    for (const Schedule& schedule : schedules) {
        if (schedule.period)
            periods.insert(schedule.name, *schedule.period);
    }
    QHash<QString, Instant> lastDue;
    QList<Span> reducerRuns;
    const auto note = [&](const Span& run) {
        lastDue.insert(run.lane,
                       run.due + ((run.began - run.due) / periods.value(run.lane, 24h)) * periods.value(run.lane));
        reducerRuns << run;
    };
    for (const Span& run : earlier) {
        if (run.group == Span::Group::Reducers)
            note(run);
    }
    std::ranges::stable_sort(runs, {}, &Span::began);
    for (Span& run : runs) {
        if (run.group != Span::Group::Reducers)
            continue;
        if (periods.contains(run.lane) && lastDue.contains(run.lane)) {
            const Instant missed = lastDue[run.lane] + periods[run.lane];
            Duration busy{};
            for (auto other = reducerRuns.crbegin();
                 missed < run.due && other != reducerRuns.crend() && other->ended > missed; ++other)
                busy += timeWithin(*other, missed, run.began);
            // An idle thread means that the schedule was paused, or that no worker ran.
            if (missed < run.due && fillsTheWait(busy, run.began - missed))
                run.due = missed;
        }
        note(run);
    }
    return runs;
}

} // namespace qs
