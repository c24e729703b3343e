#include "model/snapshot/drawings.h"

#include "model/domain/core/tr.h"
#include "model/domain/timeline/shapes.h"

#include "model/domain/core/visible_text.h"
#include "model/snapshot/incident_account.h"
#include <set>

namespace qs::drawings {

namespace {

constexpr double fullWidth = 1000;
constexpr double gutter = 190;
constexpr double axisHeight = 24;
/// An average letter, since nothing here can measure text.
constexpr double letterWidth = 6.4;

QString number(double value)
{
    return QString::number(value, 'f', 1);
}

QString text(double x, double y, const QString& content, const QString& look, double room = fullWidth)
{
    const auto letters = static_cast<qsizetype>(room / letterWidth);
    if (content.isEmpty() || letters < std::min<qsizetype>(6, content.size()))
        return {};
    const QString shown = content.size() > letters ? content.left(letters - 1) + u'…' : content;
    return QString("<text x='%1' y='%2' class='%3'>%4</text>")
        .arg(number(x), number(y), look, withControlsShown(shown).toHtmlEscaped());
}

QString box(double x, double y, double width, double height, const QString& look, double opacity = 1)
{
    return QString("<rect x='%1' y='%2' width='%3' height='%4' class='%5' opacity='%6'/>")
        .arg(number(x), number(y), number(std::max(width, 0.0)), number(height), look, QString::number(opacity));
}

QString picture(double width, double height, const QString& content)
{
    return QString("<svg viewBox='0 0 %1 %2' role='img'>%3</svg>").arg(number(width), number(height), content);
}

QString draw(const Shape& shape, double top, double width)
{
    const QString colourRole =
        QStringList{"critical", "warning", "good", "accent", "muted"}.at(static_cast<int>(shape.colourRole));
    const double left = gutter + std::max(shape.left, 0.0);
    const double right = gutter + std::min(shape.right, width);
    if (shape.form == Shape::Form::Mark)
        return text(left, top + 16, shape.glyph, colourRole + " middle") +
               text(left + 9, top + 16, shape.label, colourRole + " halo", shape.labelRoom);
    if (shape.form == Shape::Form::Silence)
        return QString("<path d='M%1 %2H%3' class='silence'/>").arg(number(left), number(top + 12), number(right));
    return box(left, top + shape.top, right - left, shape.height, colourRole, shape.opacity) +
           text(left + 6, top + 16, shape.label, "onbar", shape.labelRoom);
}

/// Where there are too many, those with trouble in them come first, in their own order.
QList<Timeline::Line> mostTelling(const Timeline& timeline, const QList<Timeline::Line>& lines, const TimeScale& scale,
                                  Instant now)
{
    std::set<LaneKey> troubled;
    for (const Timeline::Line& line : lines.size() > mostLines ? lines : QList<Timeline::Line>()) {
        if (line.row < 0 || line.lane.first != Span::Group::Workers ||
            std::ranges::count(shapesOf(timeline, line, scale, now), Shape::ColourRole::Critical, &Shape::colourRole) >
                0)
            troubled.insert(line.lane);
    }
    auto room = mostLines -
                std::ranges::count_if(lines, [&](const Timeline::Line& line) { return troubled.contains(line.lane); });
    QList<Timeline::Line> kept;
    for (const Timeline::Line& line : lines) {
        if (troubled.contains(line.lane) || room-- > 0)
            kept << line;
    }
    return kept.mid(0, mostLines);
}

class ChartDrawing {
public:
    static constexpr double width = 860;
    static constexpr double left = 54;
    static constexpr double top = 44;
    static constexpr double bottom = 190;

    explicit ChartDrawing(const IncidentChart& chart) : m_chart(chart)
    {
        const Instant from = chart.points.first().range.from;
        m_scale = {{from, std::max(chart.points.last().range.to, from + 1s)}, width - left - 18};
        double highest = 0;
        for (const Point& each : chart.points)
            highest = std::max({highest, each.value.value_or(0), each.donePerMinute.value_or(0),
                                each.usual.value_or(flow::Band()).high});
        m_highest = roundAbove(std::min(highest, 1e9));
    }

    QString legend(const ChartMarks& marks) const
    {
        QString content;
        double right = width - 18;
        const auto add = [&](const QString& name, const QString& look, double height, double opacity) {
            right -= (static_cast<double>(name.size()) * letterWidth) + 18;
            content += box(right, 10 - (height / 2), 13, height, look, opacity) + text(right + 18, 14, name, "muted");
            right -= 12;
        };
        if (marks.incident)
            add(Tr::tr("incident"), "critical", 10, incidentOpacity);
        if (has(&Point::usual))
            add(has(&Point::donePerMinute) ? Tr::tr("usually failed") : Tr::tr("usual"), "muted", 10, bandOpacity);
        if (has(&Point::donePerMinute)) {
            add(Tr::tr("failed attempts"), "critical", 2, 1);
            add(Tr::tr("done"), "accent", 2, 1);
        }
        return content;
    }

    QString background(const ChartMarks& marks) const
    {
        const auto stretch = [&](const TimeRange& range, double from, double to, const char* look, double opacity) {
            return box(x(range.from), from, x(range.to) - x(range.from), to - from, look, opacity);
        };
        QString content = marks.incident ? stretch(*marks.incident, top, bottom, "critical", incidentOpacity) : "";
        for (const Point& each : m_chart.points) {
            if (each.usual)
                content += stretch(each.range, std::min(y(each.usual->high), y(each.usual->low) - 2),
                                   y(each.usual->low), "muted steps", bandOpacity);
        }
        for (const TimeRange& range : unknownStretches())
            content += stretch(range, top, bottom, "unknown", 1) + text((x(range.from) + x(range.to)) / 2, bottom - 20,
                                                                        Tr::tr("not known"), "muted middle",
                                                                        x(range.to) - x(range.from));
        return content;
    }

    QString axes(const QTimeZone& zone) const
    {
        QString content;
        for (const double value : {0.0, m_highest / 2, m_highest})
            content += box(left, y(value), m_scale.width, 1, "grid") +
                       text(left - 6, y(value) + 4, valueText(value), "muted end");
        for (TimeScale::Tick tick : m_scale.ticks(zone, m_scale.range.length() > 12h ? 110 : 70)) {
            if (m_scale.range.length() > 12min && m_scale.range.length() <= 12h)
                tick.label.chop(3);
            content +=
                box(x(tick.at), bottom, 1, 4, "muted") + text(x(tick.at), bottom + 18, tick.label, "muted middle");
        }
        return content;
    }

    QString lines() const
    {
        return line(&Point::donePerMinute, "series") +
               line(&Point::value, m_chart.figure.measure == Figure::Measure::Failed ? "series failed" : "series");
    }

    /// A label is left out where it would run into the one before.
    QString events(const ChartMarks& marks) const
    {
        constexpr double longestLabel = 150;
        QString content;
        double free = 0;
        for (const SourceEvent& event : marks.events) {
            if (event.kind == SourceEvent::Kind::Course || event.at < m_scale.range.from || event.at > m_scale.range.to)
                continue;
            content += QString("<path d='M%1 %2V%3' class='event'/>")
                           .arg(number(x(event.at)), number(top - 4), number(bottom));
            const QString label = labelOnChartOf(event);
            const double room = std::min(longestLabel, static_cast<double>(label.size()) * letterWidth);
            const double begin = std::min(std::max(x(event.at) - (room / 2), free), width - room);
            if (begin < free || begin > x(event.at))
                continue;
            content += text(begin, top - 8, label, "ink", longestLabel);
            free = begin + room + 8;
        }
        return content;
    }

private:
    using Point = IncidentChart::Point;
    static constexpr double bandOpacity = 0.25;
    static constexpr double incidentOpacity = 0.1;

    /// Its half is round too.
    double roundAbove(double value) const
    {
        const double unit = isInSeconds(m_chart) && value > 60 ? (value > 3600 ? 3600 : 60) : 1;
        const double least = std::max(value / unit, isInSeconds(m_chart) && unit == 1 ? 0.002 : 2.0);
        const double power = std::pow(10, std::floor(std::log10(least)));
        for (const double factor : {1, 2, 3, 4, 5, 6, 8}) {
            if (factor * power >= least && (power != 1 || std::fmod(factor, 2) == 0))
                return factor * power * unit;
        }
        return 10 * power * unit;
    }

    QString valueText(double value) const
    {
        if (!isInSeconds(m_chart) || value == 0)
            return QLocale().toString(value, 'f', 0);
        if (value >= 60)
            return m_highest > 3600 ? Tr::tr("%1 h").arg(value / 3600) : Tr::tr("%1 min").arg(value / 60);
        return formatBriefSpan(Duration(std::llround(1e6 * value)));
    }

    template <typename Value>
    bool has(std::optional<Value> Point::* member) const
    {
        return std::ranges::any_of(m_chart.points, [&](const Point& each) { return (each.*member).has_value(); });
    }

    QList<TimeRange> unknownStretches() const
    {
        QList<TimeRange> stretches;
        for (const Point& each : m_chart.points) {
            // A step without a length may just have had no job to measure.
            if (each.value || isInSeconds(m_chart))
                continue;
            if (stretches.isEmpty() || stretches.last().to < each.range.from)
                stretches << each.range;
            stretches.last().to = each.range.to;
        }
        return stretches;
    }

    double x(Instant instant) const { return left + std::clamp(m_scale.x(instant), 0.0, m_scale.width); }
    double y(double value) const { return bottom - ((bottom - top) * std::clamp(value / m_highest, 0.0, 1.0)); }

    /// It breaks where the figure is unknown.
    QString line(std::optional<double> Point::* member, const QString& look) const
    {
        QString path;
        std::optional<Instant> reached;
        for (const Point& each : m_chart.points) {
            if (!(each.*member))
                continue;
            const QString at = number(x(each.range.from + each.range.length() / 2)) + ' ' + number(y(*(each.*member)));
            path += reached >= each.range.from ? 'L' + at : 'M' + at + "h0.1";
            reached = each.range.to;
        }
        return path.isEmpty() ? path : "<path class='" + look + "' d='" + path + "'/>";
    }

    const IncidentChart& m_chart;
    TimeScale m_scale;
    double m_highest = 1;
};

} // namespace

QString timeline(const Timeline& timeline, const TimeRange& range, Instant now, const QTimeZone& zone)
{
    const TimeScale scale{range, fullWidth - gutter - 10};
    const QList<Timeline::Line> all = timeline.lines(range);
    const QList<Timeline::Line> lines = mostTelling(timeline, all, scale, now);
    const double body = static_cast<double>(lines.size() + 1) * Shape::lineHeight;
    QString content;

    for (const TimeScale::Tick& tick : scale.ticks(zone, 100))
        content += box(gutter + scale.x(tick.at), axisHeight, 1, body, "grid") +
                   text(gutter + scale.x(tick.at), 14, tick.label, "muted middle");
    double top = axisHeight;
    for (const Timeline::Line& line : lines) {
        content += line.row < 0 ? text(0, top + 16, line.title.toUpper(), "muted heading")
                                : text(10, top + 16, line.title, "ink", gutter - 16);
        for (const Shape& shape : shapesOf(timeline, line, scale, now))
            content += draw(shape, top, scale.width);
        top += Shape::lineHeight;
    }
    for (const Shape& gap : gapShapes(timeline, scale, now, now))
        content += box(gutter + gap.left, axisHeight, gap.right - gap.left, body, "muted", gap.opacity) +
                   text(gutter + gap.left + 6, axisHeight + 16, gap.label, "muted", gap.labelRoom);
    if (all.size() > lines.size())
        content += text(0, top + 16,
                        Tr::tr("%Ln more {line is|lines are} in the snapshot", nullptr, all.size() - lines.size()),
                        "warning halo");
    if (now >= range.from && now <= range.to)
        content += box(gutter + scale.x(now), axisHeight, 1, body, "ink");
    return picture(fullWidth, axisHeight + body, content);
}

QString chart(const QString& title, const IncidentChart& chart, const ChartMarks& marks, const QTimeZone& zone)
{
    const ChartDrawing drawing(chart);
    return picture(ChartDrawing::width, ChartDrawing::bottom + axisHeight,
                   text(0, 14, title, "ink heading", ChartDrawing::width / 2) + drawing.legend(marks) +
                       drawing.background(marks) + drawing.axes(zone) + drawing.lines() + drawing.events(marks));
}

} // namespace qs::drawings
