#include "model/domain/flow/bands.h"
#include <cmath>

namespace qs::flow {

namespace {

constexpr Duration day = 24h;
/// Days whose numbers of jobs differ by less than this factor are alike.
constexpr double alikeDays = 1.6;

/// Of four or more, the lowest and the highest are left out, so that one past incident widens nothing.
std::optional<Band> bandOf(QList<double> lows, QList<double> highs)
{
    if (lows.isEmpty())
        return {};
    std::ranges::sort(lows);
    std::ranges::sort(highs);
    const qsizetype dropped = lows.size() >= 4 ? 1 : 0;
    return Band{lows[dropped], highs[highs.size() - 1 - dropped]};
}

template <typename Low, typename High>
std::optional<Band> bandOf(const QList<const TrendStep*>& likes, const Low& low, const High& high)
{
    QList<double> lows;
    QList<double> highs;
    for (const TrendStep* each : likes) {
        if (const std::optional<double> value = low(*each)) {
            lows << *value;
            highs << high(*each).value_or(*value);
        }
    }
    return bandOf(lows, highs);
}

/// A count varies by chance, the more so the shorter the step.
std::optional<Band> withChance(std::optional<Band> perMinute, Duration step)
{
    const auto chance = [&](double rate) { return 2 * std::sqrt(rate * 60 / toSeconds(step)); };
    return perMinute ? std::optional(Band{std::max(0.0, perMinute->low - chance(perMinute->low)),
                                          perMinute->high + chance(perMinute->high)})
                     : std::nullopt;
}

UsualBands bandsOf(const QList<const TrendStep*>& likes, Duration step)
{
    const auto of = [&](const auto& figure) { return bandOf(likes, figure, figure); };
    const auto spread = [&](Histogram TrendStep::* lengths) {
        const auto quantile = [lengths](double share) {
            return [=](const TrendStep& each) { return (each.*lengths).quantile(share).transform(toSeconds); };
        };
        return bandOf(likes, quantile(0.5), quantile(0.95));
    };
    return {withChance(
                of([](const TrendStep& each) { return each.finished ? each.perMinute(each.arrived) : std::nullopt; }),
                step),
            withChance(of([](const TrendStep& each) { return each.perMinute(each.failed); }), step),
            of([](const TrendStep& each) {
                return each.waiting.transform([](qint64 count) { return static_cast<double>(count); });
            }),
            spread(&TrendStep::wait),
            spread(&TrendStep::run),
            spread(&TrendStep::age),
            of([](const TrendStep& each) { return each.busySlots; })};
}

} // namespace

QList<int> likeDays(const Coverage& known, const Steps& steps, Instant at)
{
    QMap<int, double> jobs;
    for (int ago = 1; ago <= comparedPast / day; ++ago) {
        const Instant then = at - ago * day;
        if (known.shareOf({then - 1min, then + 1min}).length == 0s)
            continue;
        // The hours around that time, since it is not known at which hour a day begins for these jobs.
        const TimeRange around{floorTo(then - 6h, 1h), ceilTo(then + 6h, 1h)};
        qint64 arrived = 0;
        for (const Step& step : stepsWithin(steps, around))
            arrived += step.figures.arrived;
        jobs.insert(ago, static_cast<double>(arrived) * toSeconds(around.length()) /
                             toSeconds(known.shareOf(around).length));
    }
    if (jobs.contains(7)) {
        const double weekAgo = jobs.value(7);
        const double chance = 3 * std::sqrt(weekAgo + 1);
        jobs.removeIf([&](QMap<int, double>::iterator each) {
            return each.key() % 7 != 0 &&
                   (*each > (alikeDays * weekAgo) + chance || *each < (weekAgo - chance) / alikeDays);
        });
    }
    return jobs.keys();
}

QList<UsualBands> usualBands(const Flow& flow, const Scope& scope, const TimeRange& range, Duration step)
{
    const TimeRange whole{floorTo(range.from, step), ceilTo(range.to, step)};
    const TimeRange earlier{whole.from - comparedPast, whole.to};
    const Duration pastStep = possibleStep(flow, earlier, std::max<Duration>(step, 15min));
    const QList<TrendStep> past = trendOf(flow, scope, earlier, pastStep);
    Steps arrivals;
    for (const TrendStep& each : past)
        arrivals << Step{each.range.from, 0, {.arrived = static_cast<qint32>(each.arrived.value_or(0))}};
    QList<UsualBands> bands;
    for (Instant from = whole.from; from < whole.to; from += step) {
        const Instant middle = from + step / 2;
        QList<const TrendStep*> likes;
        for (const int ago : likeDays(flow.known(), arrivals, middle))
            likes << &past.at(std::max<qint64>(0, (middle - ago * day - past.first().range.from) / pastStep));
        bands << bandsOf(likes, step);
    }
    return bands;
}

} // namespace qs::flow
