#include "views/timeline/timeline_picture.h"

#include "views/kit/preferences.h"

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
        for (const Tone tone : {Tone::Critical, Tone::Warning, Tone::Good, Tone::Accent, Tone::Muted})
            m_colours << theme::color(tone);
    }

    void draw(const Shape& shape, int top)
    {
        const int left = gutter + qRound(shape.left);
        const QRect area(left, top + shape.top, std::max(1, gutter + qRound(shape.right) - left), shape.height);
        QColor colourRole = m_colours[static_cast<int>(shape.colourRole)];
        if (shape.form == Form::Mark) {
            m_painter.setPen(colourRole);
            m_painter.drawText(QRect(left - 8, area.top(), 16, area.height()), Qt::AlignCenter, shape.glyph);
            label(shape.label, left + 9, top + 4, shape.labelRoom, colourRole, true);
            return;
        }
        colourRole.setAlphaF(static_cast<float>(shape.opacity));
        if (shape.form == Form::Silence) {
            for (int x = area.right() - 3; x > std::max(left, gutter) - 4; x -= 7)
                m_painter.fillRect(std::max(x, left), area.top(), 4, area.height(), colourRole);
        } else if (area.width() >= 24 && (shape.form == Form::Bar || shape.form == Form::Failure)) {
            m_painter.setRenderHint(QPainter::Antialiasing);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(colourRole);
            m_painter.drawRoundedRect(area, 3, 3);
            m_painter.setRenderHint(QPainter::Antialiasing, false);
        } else {
            m_painter.fillRect(area, colourRole);
        }
        label(shape.label, std::max(left, gutter) + 6, top + 4, shape.labelRoom,
              shape.form == Form::Gap ? theme::color(Tone::Muted) : m_card, false);
    }

    void label(const QString& text, int left, int top, double room, const QColor& color, bool onCard)
    {
        if (text.isEmpty() || room < 28)
            return;
        const QString shown = m_metrics.elidedText(text.left(300).simplified(), Qt::ElideRight, static_cast<int>(room));
        if (onCard)
            m_painter.fillRect(left - 2, top, m_metrics.horizontalAdvance(shown) + 4, 16, m_card);
        m_painter.setPen(color);
        m_painter.drawText(left, top + ((16 + m_metrics.capHeight()) / 2), shown);
    }

private:
    QPainter& m_painter;
    QFontMetrics m_metrics;
    QList<QColor> m_colours;
    QColor m_card = theme::color("card");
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

void paintPlumbLine(QPainter& painter, const TimeScale& scale, Instant instant, const QString& text,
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
    for (qsizetype index = first; index < end; ++index) {
        for (const Shape& shape : shapesOf(timeline, lines[index], time, watchedUntil))
            brush.draw(shape, topOf(index));
    }
    for (Shape gap : gapShapes(timeline, time, watchedUntil, now)) {
        gap.height = plot.height();
        brush.draw(gap, axisHeight);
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

    painter.setClipRect(0, axisHeight, gutter, size.height());
    for (qsizetype index = first; index < end; ++index) {
        const bool heading = lines[index].row < 0;
        if (index == currentLine)
            painter.fillRect(4, topOf(index) + 2, gutter - 8, Shape::lineHeight - 4, theme::color("selection"));
        font.setWeight(heading ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        brush.label(heading ? lines[index].title.toUpper() : lines[index].title, heading ? 12 : 22, topOf(index) + 4,
                    gutter - 28, theme::color(heading ? "muted" : "text"), false);
    }

    painter.setClipping(false);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    paintPlumbLine(painter, time, now, nowLabel, theme::color("text"), size.height());
    if (cursor)
        paintPlumbLine(painter, time, *cursor, toDateTime(*cursor).toTimeZone(ui::zone()).toString("HH:mm:ss.zzz"),
                       theme::color(Tone::Accent), size.height());
}

} // namespace qs
