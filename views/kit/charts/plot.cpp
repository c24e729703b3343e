#include "views/kit/charts/plot.h"
#include "model/domain/core/date_formats.h"
#include "model/domain/core/tr.h"
#include "views/kit/preferences.h"
#include <QLocale>
#include <cmath>

namespace qs {

namespace {

constexpr qint64 mostSampledPoints = 600;

double roundCeiling(double value)
{
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 6.0, 8.0}) {
        // Counts of a few are whole, and so must half of the top be.
        if (factor * decade >= value && (decade != 1 || std::fmod(factor, 2) == 0))
            return factor * decade;
    }
    return 10 * decade;
}

/// The parts of the range that lie in none of the points that pass the test.
template <typename Test>
QList<TimeRange> timeWithout(const Plot& plot, const Test& test)
{
    QList<TimeRange> rest;
    Instant reached = plot.range.from;
    for (const Plot::Point& point : plot.points) {
        if (!test(point))
            continue;
        if (point.range.from > reached)
            rest << TimeRange{reached, point.range.from};
        reached = std::max(reached, point.range.to);
    }
    if (reached < plot.range.to)
        rest << TimeRange{reached, plot.range.to};
    return rest;
}

} // namespace

bool Plot::Point::isBlank() const
{
    return std::ranges::none_of(values, [](const std::optional<double>& value) { return value.has_value(); });
}

QList<Plot::Point> Plot::pointsOf(const QMap<Instant, qint64>& samples, const TimeRange& range, Duration longestGap)
{
    const Duration shortest = std::max<Duration>(range.length() / mostSampledPoints, 1ms);
    QList<Point> points;
    for (auto sample = samples.lowerBound(range.from); sample != samples.end() && sample.key() <= range.to; ++sample) {
        const auto next = std::next(sample);
        const Instant following = next == samples.end() ? range.to : std::min(next.key(), range.to);
        const Instant end = following - sample.key() <= longestGap ? following : sample.key() + 1ms;
        const std::optional value = static_cast<double>(sample.value());
        if (!points.isEmpty() && points.last().range.to == sample.key() && points.last().range.length() < shortest)
            points.last() = {{points.last().range.from, end}, {std::max(value, points.last().values.first())}};
        else
            points << Point{{sample.key(), end}, {value}};
    }
    return points;
}

const Plot::Point* Plot::pointAt(Instant instant) const
{
    const auto found = std::ranges::upper_bound(points, instant, {}, [](const Point& each) { return each.range.to; });
    return found != points.end() && found->range.from <= instant ? &*found : nullptr;
}

QList<TimeRange> Plot::blanks() const
{
    return timeWithout(*this, [](const Point& point) { return !point.isBlank(); });
}

QList<TimeRange> Plot::stretchesThatAre(flow::Certainty certainty) const
{
    if (certainty == flow::Certainty::Unknown)
        return timeWithout(*this, [&](const Point& point) { return point.certainty != certainty; });
    QList<TimeRange> stretches;
    for (const Point& point : points) {
        if (point.certainty != certainty)
            continue;
        if (!stretches.isEmpty() && stretches.last().to == point.range.from)
            stretches.last().to = point.range.to;
        else
            stretches << point.range;
    }
    return stretches;
}

double Plot::top() const
{
    double highest = guide ? guide->value : 0;
    for (const Point& point : points) {
        for (const std::optional<double>& value : point.values)
            highest = std::max({highest, value.value_or(0), point.usual ? point.usual->high : 0});
    }
    highest *= 1.04;
    if (unit == Unit::Number)
        return roundCeiling(highest > 0 ? std::max(highest, 0.1) : 2);
    if (highest <= 40)
        return roundCeiling(highest > 0 ? std::max(highest, 0.002) : 2);
    for (const double minutes : {1, 2, 4, 6, 10, 20, 30, 40, 60, 120, 240, 360, 720, 1440}) {
        if (highest <= 60 * minutes)
            return 60 * minutes;
    }
    return 86'400 * roundCeiling(highest / 86'400);
}

QString Plot::textOf(double value) const
{
    if (unit == Unit::Seconds)
        return formatBriefSpan(Duration(std::llround(1e6 * value)));
    const int decimals = value < 0.1 ? 2 : 1;
    return QLocale().toString(value, 'f', value >= 10 || value == std::round(value) ? 0 : decimals);
}

QString Plot::axisTextOf(double value) const
{
    const auto number = [](double figure) { return QLocale().toString(figure, 'g', 5); };
    if (unit == Unit::Number || value == 0)
        return value < 10'000 ? number(value) : Tr::tr("%1k").arg(number(value / 1000));
    if (value < 1)
        return Tr::tr("%1 ms").arg(number(1000 * value));
    if (value < 60)
        return Tr::tr("%1 s").arg(number(value));
    if (value < 3600)
        return Tr::tr("%1 min").arg(number(value / 60));
    return value <= 86'400 ? Tr::tr("%1 h").arg(number(value / 3600)) : Tr::tr("%1 d").arg(number(value / 86'400));
}

QList<std::pair<QString, std::optional<Tone>>> Plot::readingsAt(Instant instant) const
{
    const Point* point = pointAt(instant);
    if (point == nullptr || point->certainty == flow::Certainty::Unknown)
        return {{Tr::tr("not known"), {}}};
    QList<std::pair<QString, std::optional<Tone>>> readings;
    const QString roughly = point->certainty == flow::Certainty::Estimated ? "≈ " : "";
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (const std::optional<double> value = point->values.value(line))
            readings.emplace_back((lines[line].name + ' ' + roughly + textOf(*value)).trimmed(), lines[line].tone);
    }
    if (readings.isEmpty())
        readings.emplace_back(Tr::tr("no jobs"), std::nullopt);
    if (point->usual) {
        const QString low = textOf(point->usual->low);
        const QString high = textOf(point->usual->high);
        readings.emplace_back(low == high ? Tr::tr("usually %1").arg(low) : Tr::tr("usually %1 to %2").arg(low, high),
                              std::nullopt);
    }
    return readings;
}

QString Plot::timeTextAt(Instant instant) const
{
    const Point* point = pointAt(instant);
    const QString format =
        range.length() > 12h ? dayAndMinuteFormat() : QString(range.length() <= 15min ? "HH:mm:ss" : "HH:mm");
    return ui::inZone(point != nullptr ? point->range.from : instant).toString(format);
}

} // namespace qs
