#include "views/timeline/timeline_picture.h"

#include "views/kit/preferences.h"

#include "model/domain/timeline/fitted_label.h"
#include "views/kit/appearance/theme.h"

#include <QPainter>

namespace qs {

namespace {

using Form = Shape::Form;

constexpr int gutter = TimelinePicture::gutter;
constexpr int axisHeight = TimelinePicture::axisHeight;

class Brush {
public:
    explicit Brush(QPainter& painter) : m_painter(painter), m_metrics(painter.fontMetrics())
    {
        for (const auto role : {Shape::ColourRole::Critical, Shape::ColourRole::Warning, Shape::ColourRole::Good,
                                Shape::ColourRole::Accent, Shape::ColourRole::Muted})
            m_colours << theme::color(TimelinePicture::toneOf(role));
    }

    void drawLine(const QList<Shape>& shapes, int top)
    {
        m_labelledUpTo = gutter;
        for (const Shape& shape : shapes)
            draw(shape, top);
    }

    void draw(const Shape& shape, int top)
    {
        const int left = gutter + qRound(shape.left);
        const QRect area(left, top + shape.top, std::max(1, gutter + qRound(shape.right) - left), shape.height);
        QColor colour = m_colours[static_cast<int>(shape.colourRole)];
        if (shape.form == Form::Mark) {
            m_painter.setPen(colour);
            TimelinePicture::paintGlyph(m_painter, QRect(left - 8, area.top(), 16, area.height()), shape.glyph);
            labelBeside(shape, {left - 9, left + 9}, shape.labelRoom, top, colour);
            return;
        }
        if (shape.form == Form::Band) {
            m_painter.fillRect(area.adjusted(0, area.height() - 3, 0, 0), colour);
            const int from = std::max(left, gutter);
            labelBeside(shape, {left - 6, from + 6}, area.right() - from + shape.labelRoom, top - 1, colour);
            return;
        }
        colour.setAlphaF(static_cast<float>(shape.opacity));
        if (shape.form == Form::Silence) {
            for (int x = area.right() - 3; x > std::max(left, gutter) - 4; x -= 7)
                m_painter.fillRect(std::max(x, left), area.top(), 4, area.height(), colour);
        } else if (area.width() >= 24 && (shape.form == Form::Bar || shape.form == Form::Failure)) {
            m_painter.setRenderHint(QPainter::Antialiasing);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(colour);
            m_painter.drawRoundedRect(area, 3, 3);
            m_painter.setRenderHint(QPainter::Antialiasing, false);
        } else {
            m_painter.fillRect(area, colour);
        }
        write(fitted(shape.label, shape.labelRoom), std::max(left, gutter) + 6, top,
              shape.form == Form::Gap ? theme::color(Tone::Muted) : m_card);
    }

    /// Across the whole height.
    void drawBackdrop(const Shape& shape, int height)
    {
        QColor colour = m_colours[static_cast<int>(shape.colourRole)];
        const int left = gutter + qRound(shape.left);
        if (shape.form == Form::Band) {
            colour.setAlpha(22);
            m_painter.fillRect(left, axisHeight, gutter + qRound(shape.right) - left, height, colour);
        } else {
            m_painter.setPen(QPen(colour, 1, Qt::DotLine));
            m_painter.drawLine(left, axisHeight, left, axisHeight + height);
        }
    }

    /// Names often differ only at their ends. What follows a schedule's name gives way first.
    void writeTitle(const Timeline::Line& line, int top, const QColor& colour)
    {
        const bool heading = line.row == -1;
        const int room = line.row == Timeline::Line::folded ? m_painter.window().width() : gutter - 28;
        QString title = heading ? line.title.toUpper() : line.title.left(300).simplified();
        if (line.lane.first < Span::Group::Queues && m_metrics.horizontalAdvance(title) > room &&
            !line.lane.second.isEmpty())
            title = line.lane.second.left(300).simplified();
        write(m_metrics.elidedText(title, Qt::ElideMiddle, room), heading ? 12 : 22, top, colour);
    }

private:
    QString fitted(const QString& text, double room) const
    {
        if (text.isEmpty() || room < 20)
            return {};
        const auto widthOf = [this](const QString& some) { return m_metrics.horizontalAdvance(some); };
        return fittedLabel(widthOf(text.left(300)) <= room ? text : text.section(" · ", 0, 0), room, widthOf);
    }

    /// From the second place on, or up to the first where more of it fits there.
    void labelBeside(const Shape& shape, std::pair<int, int> places, double roomAfter, int top, const QColor& colour)
    {
        const QString after = fitted(shape.label, roomAfter);
        const QString before =
            fitted(shape.label, std::min<double>(shape.labelRoomBefore, places.first - m_labelledUpTo - 8));
        const QString& shown = before.size() > after.size() ? before : after;
        if (shown.isEmpty())
            return;
        const int width = m_metrics.horizontalAdvance(shown);
        const int left = before.size() > after.size() ? places.first - width : places.second;
        if (shape.form == Form::Mark)
            m_painter.fillRect(left - 2, top + 4, width + 4, 16, m_card);
        write(shown, left, top, colour);
        m_labelledUpTo = left + width;
    }

    void write(const QString& text, int left, int top, const QColor& colour)
    {
        if (text.isEmpty())
            return;
        m_painter.setPen(colour);
        m_painter.drawText(left, top + ((Shape::lineHeight + m_metrics.capHeight()) / 2), text);
    }

    QPainter& m_painter;
    QFontMetrics m_metrics;
    QList<QColor> m_colours;
    QColor m_card = theme::color("card");
    int m_labelledUpTo = gutter;
};

void paintAxis(QPainter& painter, const TimeScale& scale, int height, Instant now, std::optional<Instant> cursor)
{
    const auto under = [&](Instant flag, Instant tick, double reach) { return abs(flag - tick) < scale.pixels(reach); };
    const QColor grid = theme::color("hover");
    painter.setPen(theme::color(Tone::Muted));
    for (const TimeScale::Tick& tick : scale.ticks(ui::zone(), 105)) {
        const int x = gutter + qRound(scale.x(tick.at));
        painter.fillRect(x, axisHeight, 1, height, grid);
        if (scale.x(tick.at) + 30 < scale.width && !under(now, tick.at, 62) && !(cursor && under(*cursor, tick.at, 84)))
            painter.drawText(QRect(x - 60, 6, 120, 18), Qt::AlignCenter, tick.label);
    }
}

void paintInstantLine(QPainter& painter, const TimeScale& scale, Instant instant, const QString& text,
                      const QColor& color, int height)
{
    if (instant < scale.range.from || instant > scale.range.to)
        return;
    const int x = gutter + qRound(scale.x(instant));
    painter.fillRect(x, axisHeight - 6, 1, height, color);
    const int width = painter.fontMetrics().horizontalAdvance(text) + 12;
    const QRect flag(std::min(x - (width / 2), gutter + qRound(scale.width) - width + 8), 6, width, 18);
    painter.setRenderHint(QPainter::Antialiasing);

    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(flag, 4, 4);
    painter.setPen(theme::color("card"));
    painter.drawText(flag, Qt::AlignCenter, text);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

void TimelinePicture::paintGlyph(QPainter& painter, const QRect& area, QChar glyph)
{
    if (glyph != u'✕') {
        painter.drawText(area, Qt::AlignCenter, glyph);
        return;
    }
    // The font's cross is too faint for what it means.
    const QPointF middle = QRectF(area).center();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(painter.pen().color(), 2.4, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF arm : {QPointF(4, 4), QPointF(4, -4)})
        painter.drawLine(middle - arm, middle + arm);
    painter.restore();
}

Tone TimelinePicture::toneOf(Shape::ColourRole role)
{
    return QList{Tone::Critical, Tone::Warning, Tone::Good, Tone::Accent, Tone::Muted}.at(static_cast<int>(role));
}

void TimelinePicture::paint(QPainter& painter) const
{
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    const TimeScale time = scale();
    const QRect plot(gutter, axisHeight, qRound(time.width), size.height() - axisHeight);
    const qsizetype first = std::max(0, lineAt(axisHeight));
    const qsizetype end = std::min<qsizetype>(lines.size(), lineAt(size.height()) + 1);
    Brush brush(painter);

    paintAxis(painter, time, size.height(), now, cursor);

    painter.setClipRect(plot);
    for (const Shape& shape : backdropShapes(timeline, time, watchedUntil))
        brush.drawBackdrop(shape, plot.height());
    QList<Shape> unwatched = gapShapes(timeline, time, watchedUntil, watchedUntil);
    for (qsizetype index = first; index < end; ++index) {
        const QList<Shape> shapes = shapesOf(timeline, lines[index], time, watchedUntil);
        for (Shape& gap : unwatched) {
            if (!timeline.needsWatching(lines[index]))
                break;
            // Beside a heading, no run or heartbeat covers its label.
            if (index > first && lines[index - 1].row == -1) {
                gap.height = 0;
                brush.draw(gap, topOf(index - 1));
                gap.label.clear();
            }
            gap.height = Shape::lineHeight;
            brush.draw(gap, topOf(index));
            gap.label.clear();
        }
        brush.drawLine(shapes, topOf(index));
    }
    for (Shape outage : gapShapes(Timeline(), time, watchedUntil, now)) {
        outage.height = plot.height();
        brush.draw(outage, axisHeight);
    }
    if (currentSpan && currentLine >= 0) {
        const auto x = [&](Instant instant) {
            return gutter + qRound(std::clamp(time.x(std::min(instant, std::max(now, currentSpan->from))), -9.0,
                                              time.width + 9));
        };
        painter.setPen(QPen(theme::color("text"), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRect(QPoint(x(currentSpan->from) - 5, topOf(currentLine) + 1),
                               QPoint(x(currentSpan->to) + 4, topOf(currentLine) + 22)));
    }

    painter.setClipRect(0, axisHeight, size.width(), size.height());
    for (qsizetype index = first; index < end; ++index) {
        const bool heading = lines[index].row == -1;
        if (index == currentLine)
            painter.fillRect(4, topOf(index) + 2, gutter - 8, Shape::lineHeight - 4, theme::color("selection"));
        font.setWeight(heading ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        brush.writeTitle(lines[index], topOf(index),
                         lines[index].row == Timeline::Line::folded ? theme::color(Tone::Accent)
                                                                    : theme::color(heading ? "muted" : "text"));
    }
    painter.setClipping(false);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    paintInstantLine(painter, time, now, nowLabel, theme::color("text"), size.height());
    if (cursor)
        paintInstantLine(painter, time, *cursor, ui::inZone(*cursor).toString("HH:mm:ss.zzz"),
                         theme::color(Tone::Accent), size.height());
}

} // namespace qs
