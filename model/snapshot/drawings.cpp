#include "model/snapshot/drawings.h"

#include "model/domain/core/tr.h"
#include "model/domain/timeline/shapes.h"

#include "model/domain/core/visible_text.h"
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
    std::set<Timeline::LaneKey> troubled;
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

} // namespace

QString timeline(const Timeline& timeline, const TimeRange& range, Instant now)
{
    const TimeScale scale{range, fullWidth - gutter - 10};
    const QList<Timeline::Line> all = timeline.lines(range);
    const QList<Timeline::Line> lines = mostTelling(timeline, all, scale, now);
    const double body = static_cast<double>(lines.size() + 1) * Shape::lineHeight;
    QString content;

    for (const TimeScale::Tick& tick : scale.ticks(QTimeZone::utc(), 100))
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

QString chart(const Timeline::Samples& samples, const TimeRange& range, Duration longestGap)
{
    constexpr double width = 480;
    constexpr double height = 110;
    constexpr double left = 56;
    const TimeScale scale{range, width - left - 30};
    const auto shown = std::ranges::subrange(samples.lowerBound(range.from), samples.upperBound(range.to));
    const qint64 highest = std::max<qint64>(1, shown.empty() ? 0 : std::ranges::max(shown));
    QString content = box(left, 8, scale.width, 1, "grid") + box(left, height, scale.width, 1, "grid") +
                      text(left - 6, 12, Count{highest}.text(), "muted end") +
                      text(left - 6, height + 4, "0", "muted end");
    for (const TimeScale::Tick& tick : scale.ticks(QTimeZone::utc(), 110))
        content += text(left + scale.x(tick.at), height + 18, tick.label, "muted middle");
    QString path;
    std::optional<Instant> previous;
    for (auto sample = shown.begin(); sample != shown.end(); ++sample) {
        const double y = height - ((height - 8) * static_cast<double>(*sample) / static_cast<double>(highest));
        const QString point = number(left + scale.x(sample.key())) + ' ' + number(y);
        path += previous && sample.key() - *previous <= longestGap ? 'L' + point : 'M' + point + "h0.1";
        previous = sample.key();
    }
    return picture(width, height + 24, content + "<path class='series' d='" + path + "'/>");
}

} // namespace qs::drawings
