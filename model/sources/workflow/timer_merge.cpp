#include "model/sources/workflow/timer_merge.h"

#include <limits>

namespace qs::workflow {

namespace {

using TaskIds = std::numeric_limits<qint64>;

constexpr qsizetype mostRowsAhead = 200'000;

} // namespace

TimerMerge::TimerMerge(Tables& tables, const QList<int>& shards, const QString& after)
    : m_tables(tables), m_shards(shards.size())
{
    const int lastShard = after.section('/', 0, 0).toInt();
    const TimerPlace last{after.section('/', 2), after.section('/', 1, 1).toLongLong()};
    for (const int shard : shards) {
        // Of those that are due at the same instant, the lower shards' have been listed, and the higher ones' not.
        const TimerPlace place{last.due, shard == lastShard ? last.taskId
                                                            : (shard < lastShard ? TaskIds::max() : TaskIds::min())};
        m_unfinished[{TaskIds::min(), shard, 0}] = {shard, after.isEmpty() ? std::nullopt : std::optional(place)};
    }
}

QList<TimerRow> TimerMerge::peek(int count, const ReadContext& context)
{
    for (;;) {
        // A shard that was not read as far as the last row wanted may hold a sooner one.
        const auto lagging = std::cmp_less(m_read.size(), count)
                                 ? m_unfinished.end()
                                 : m_unfinished.lower_bound(std::next(m_read.begin(), count - 1)->first);
        QList<ShardPlace> places;
        for (auto each = m_unfinished.begin(); each != lagging; ++each)
            places << each->second;
        if (places.isEmpty())
            break;
        m_unfinished.erase(m_unfinished.begin(), lagging);
        readOn(places, count, context);
    }
    QList<TimerRow> soonest;
    for (auto each = m_read.begin(); each != m_read.end() && soonest.size() < count; ++each)
        soonest << each->second;
    return soonest;
}

void TimerMerge::readOn(const QList<ShardPlace>& places, int count, const ReadContext& context)
{
    // The first page comes quickly, and a long listing takes ever fewer queries.
    m_rowsPerRound = std::min(2 * std::max<qsizetype>(m_rowsPerRound, count), mostRowsAhead / 4);
    const auto limit = static_cast<int>(
        std::clamp<qsizetype>(m_rowsPerRound / places.size(), 4, std::max<qsizetype>(50, mostRowsAhead / m_shards)));
    QHash<int, std::pair<int, Rank>> countAndLast;
    for (TimerRow& row : m_tables.soonestTimers(places, limit, context)) {
        const Rank rank = rankOf(row);
        auto& [found, last] = countAndLast[row.shard];
        last = ++found == 1 ? rank : std::max(last, rank);
        m_read[rank] = std::move(row);
    }
    for (const auto& [found, last] : std::as_const(countAndLast)) {
        if (found == limit)
            m_unfinished[last] = {m_read[last].shard, m_read[last].place};
    }
}

QString TimerMerge::passThrough(const TimerRow& timer)
{
    m_read.erase(m_read.begin(), m_read.upper_bound(rankOf(timer)));
    return QString("%1/%2/%3").arg(timer.shard).arg(timer.taskId).arg(timer.place.due);
}

} // namespace qs::workflow
