#include "model/domain/incidents/restarts.h"

#include "model/domain/core/tr.h"

namespace qs::incidents {

QList<SourceEvent> findRestarts(QList<TimeRange> lives, Instant now)
{
    /// In a rolling deploy each worker starts within this time of the one before, and the old ones leave within it.
    constexpr Duration handover = 1min;
    constexpr Duration longestRollout = 10min;
    /// An old worker may have been idle for this long, and so left no trace.
    constexpr Duration longestIdle = 3min;
    constexpr qsizetype mostPerHour = 3;

    std::ranges::sort(lives, {}, &TimeRange::from);
    QList<SourceEvent> restarts;
    for (qsizetype first = 0, end = 0; first < lives.size(); first = end) {
        const Instant at = lives[first].from;
        for (end = first + 1; end < lives.size() && lives[end].from <= lives[end - 1].from + handover;)
            ++end;
        const Instant done = lives[end - 1].from + handover;
        qint64 before = 0;
        qint64 gone = 0;
        for (const TimeRange& old : std::span(lives.constData(), first)) {
            const bool wasThere = old.to >= at - (old.length() > longestIdle ? longestIdle : handover);
            before += wasThere ? 1 : 0;
            gone += wasThere && old.to <= done ? 1 : 0;
        }
        if (done + 10s > now || done - at > longestRollout || gone == 0 || 2 * gone <= before ||
            2 * (end - first) < gone)
            continue;
        restarts << SourceEvent{
            at, SourceEvent::Kind::Workers,
            gone == end - first && gone == before
                ? Tr::phrase("{The only worker was|All %Ln workers were} replaced.", nullptr, gone)
                : Tr::phrase("The workers were replaced by %Ln new {one|ones}.", nullptr, end - first)};
    }
    const QList<SourceEvent> all = restarts;
    restarts.removeIf([&](const SourceEvent& one) {
        return std::ranges::count_if(all, [&](const SourceEvent& other) { return abs(one.at - other.at) <= 1h; }) >
               mostPerHour;
    });
    return restarts;
}

} // namespace qs::incidents
