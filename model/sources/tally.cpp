#include "model/sources/tally.h"

#include "model/domain/rules/history.h"

namespace qs {

qint64 total(const QList<Tally>& tallies)
{
    qint64 sum = 0;
    for (const Tally& each : tallies)
        sum += each.count;
    return sum;
}

std::optional<Instant> earlier(std::optional<Instant> one, std::optional<Instant> other)
{
    return one && other ? std::min(one, other) : std::max(one, other);
}

Instant throughputSince(Instant now)
{
    return std::chrono::floor<std::chrono::minutes>(now - History::chartSpan);
}

void takeThroughput(const QList<Tally>& finished, qint64 cap, JobSummary& summary, QMap<QString, GroupBacklog>& backlog)
{
    QMap<Instant, qint64> perMinute;
    for (const Tally& each : finished) {
        if (each.time)
            perMinute[std::chrono::floor<std::chrono::minutes>(*each.time)] += each.count;
        if (const auto waiting = backlog.find(each.group); waiting != backlog.end())
            waiting->lastFinished = std::max(waiting->lastFinished, each.time);
    }
    summary.setThroughput(perMinute, throughputSince(summary.takenAt), total(finished) > cap);
}

} // namespace qs
