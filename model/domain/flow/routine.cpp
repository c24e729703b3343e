#include "model/domain/flow/routine.h"
#include "model/domain/flow/coverage.h"
#include <QMap>

namespace qs::flow {

namespace {

constexpr Duration oneDay = 24h;
/// Batches start somewhat earlier or later from day to day, and an hour so when summer time begins or ends.
constexpr Duration likeTime = 75min;
/// The past is looked at in this many parts, or in more if they would be longer than `longestPart`.
constexpr int fewestParts = 12;
constexpr Duration longestPart = 4h;

Duration longestNear(const QList<Spell>& spells, const TimeRange& range, Duration shift)
{
    const TimeRange near{range.from + shift - likeTime, range.to + shift + likeTime};
    Duration longest{};
    for (const Spell& each : spells)
        longest = overlapOf(each.when, near).length() >= 0s ? std::max(longest, each.length) : longest;
    return longest;
}

/// The longest at that time on earlier days. Of four or more days one may have had an incident, unless it was a week
/// ago.
Duration atLikeTimes(const QList<Spell>& spells, const TimeRange& past, const TimeRange& episode)
{
    QList<Duration> days;
    Duration weekly{};
    for (int ago = 1; episode.to - ago * oneDay + likeTime > past.from; ++ago) {
        if (episode.from - ago * oneDay > past.to)
            continue;
        days << longestNear(spells, episode, -ago * oneDay);
        weekly = ago % 7 == 0 ? std::max(weekly, days.last()) : weekly;
    }
    std::ranges::sort(days, std::greater());
    return std::max(weekly, days.value(days.size() >= 4 ? 1 : 0));
}

/// What keeps coming back at no particular time.
Duration atAnyTime(const QList<Spell>& spells, const TimeRange& past)
{
    const Duration part = std::clamp<Duration>(past.length() / fewestParts, 1min, longestPart);
    QMap<qint64, Spell> byPart;
    for (const Spell& each : spells) {
        Spell& longest = byPart[(each.when.to - past.from) / part];
        longest = each.length >= longest.length ? each : longest;
    }
    QList<Spell> peaks = byPart.values();
    std::ranges::sort(peaks, std::greater(), &Spell::length);
    const Duration typical = peaks.value(peaks.size() / 2).length;
    // With a longer past, more of the highest peaks may have been incidents.
    const qsizetype passedOver = std::min<qsizetype>(peaks.size() / 4, past.length() > 4 * oneDay ? 2 : 1);
    QList<TimeRange> occasions;
    for (const Spell& peak : std::as_const(peaks)) {
        if (peak.length <= typical)
            break;
        const auto recursAfter = [&](Duration shift) {
            return longestNear(spells, peak.when, shift) >= peak.length / 2;
        };
        const auto isSame = [&](const TimeRange& other) { return overlapOf(other, peak.when).length() > -part; };
        // One that has its time of day or week is routine only then.
        if (std::ranges::any_of(QList<Duration>{oneDay, -oneDay, 7 * oneDay, -7 * oneDay}, recursAfter) ||
            std::ranges::any_of(occasions, isSame))
            continue;
        if (occasions.size() == passedOver)
            return peak.length;
        occasions << peak.when;
    }
    return typical;
}

} // namespace

Duration routineLength(const QList<Spell>& spells, const TimeRange& past, const TimeRange& episode)
{
    return std::max(atLikeTimes(spells, past, episode), atAnyTime(spells, past));
}

} // namespace qs::flow
