#include "views/kit/charts/plot_painter.h"
#include "model/domain/core/date_formats.h"
#include "model/domain/core/tr.h"
#include "model/domain/timeline/fitted_label.h"
#include "views/kit/preferences.h"
#include <QApplication>
#include <QPainter>

namespace qs {

namespace {

constexpr int headingHeight = 20;
constexpr int lineOfText = 14;
/// The same in every chart, so that their time axes line up.
constexpr int valueAxisWidth = 46;
constexpr int swatchWidth = 10;

QColor faint(Tone tone, int alpha)
{
    QColor color = theme::color(tone);
    color.setAlpha(alpha);
    return color;
}

QString tickText(Instant at, const TimeRange& range)
{
    const QDateTime time = ui::inZone(at);
    // Ticks keep their distance when the clocks change, and then lie an hour beside midnight.
    if (range.length() > 96h && time.addSecs(7200).time().hour() < 4)
        return time.addSecs(7200).toString(dayAndMinuteFormat().remove(" HH:mm"));
    if (range.length() > 3h && time.time() == QTime(0, 0))
        return QLocale().dayName(time.date().dayOfWeek(), QLocale::ShortFormat);
    return time.toString(time.time().second() == 0 ? "HH:mm" : "HH:mm:ss");
}

} // namespace

PlotFrame::PlotFrame(const Plot& plot, const QRect& widget)
    : whole(widget), area(widget.adjusted(valueAxisWidth, headingHeight + 7, -4, -lineOfText - 5)),
      scale{{plot.range.from, std::max(plot.range.to, plot.range.from + 1s)}, std::max(1.0, 1.0 * area.width())},
      top(plot.top())
{
}

double PlotFrame::x(Instant instant) const
{
    return area.left() + std::clamp(scale.x(instant), 0.0, scale.width);
}

double PlotFrame::y(double value) const
{
    return area.top() + (area.height() * (1 - std::clamp(value / top, 0.0, 1.0)));
}

Instant PlotFrame::at(double position) const
{
    return std::clamp(scale.at(position - area.left()), scale.range.from, scale.range.to - 1us);
}

QRectF PlotFrame::columnOf(const TimeRange& range) const
{
    return {QPointF(x(range.from), y(top)), QPointF(x(range.to), y(0))};
}

PlotPainter::PlotPainter(QPainter& painter, const Plot& plot, const PlotFrame& frame)
    : m_painter(painter), m_plot(plot), m_frame(frame)
{
    QFont small = QApplication::font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setRenderHint(QPainter::Antialiasing);
}

int PlotPainter::widthOf(const QString& text) const
{
    return m_painter.fontMetrics().horizontalAdvance(text) + 1;
}

void PlotPainter::paintBackdrop()
{
    const QRect& area = m_frame.area;
    m_painter.fillRect(m_frame.whole, theme::color("card"));
    if (m_plot.began && !m_plot.points.isEmpty())
        m_painter.fillRect(m_frame.columnOf({*m_plot.began, m_plot.range.to}), faint(Tone::Critical, 14));
    if (m_plot.shaded)
        m_painter.fillRect(m_frame.columnOf(*m_plot.shaded), faint(Tone::Critical, 20));
    for (const double share : {0.0, 0.5, 1.0})
        m_painter.fillRect(area.left(), qRound(m_frame.y(share * m_frame.top)), area.width(), 1,
                           theme::color(share == 0 ? "border" : "hover"));
    for (const TimeRange& each : m_plot.stretchesThatAre(flow::Certainty::Estimated))
        paintHatching(m_frame.columnOf(each));
    paintBand();
    if (m_plot.guide) {
        const double y = m_frame.y(m_plot.guide->value);
        m_painter.setPen(QPen(theme::color("text"), 1, Qt::DashLine));
        const auto first = std::ranges::find_if_not(m_plot.points, &Plot::Point::isBlank);
        const Instant from = first == m_plot.points.end() ? m_plot.range.from : first->range.from;
        m_painter.drawLine(QLineF(m_frame.x(from), y, m_frame.x(m_plot.range.to), y));
    }
}

void PlotPainter::paintHatching(const QRectF& area)
{
    // Slivers would look like dirt. The cursor still tells of them.
    if (area.width() > swatchWidth)
        m_painter.fillRect(area, QBrush(faint(Tone::Muted, 44), Qt::BDiagPattern));
}

void PlotPainter::paintBand()
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(faint(Tone::Muted, 46));
    const QList<Plot::Point>& points = m_plot.points;
    QPolygonF outline;
    for (qsizetype place = 0; place < points.size(); ++place) {
        const Plot::Point& point = points[place];
        if (!point.usual)
            continue;
        // A band that never varies must still show.
        const auto add = [&, band = *point.usual](Instant at) {
            outline.append({m_frame.x(at), m_frame.y(band.high) - 1});
            outline.prepend({m_frame.x(at), std::min(m_frame.y(band.low) + 1, m_frame.y(0))});
        };
        if (outline.isEmpty())
            add(point.range.from);
        add(point.range.from + point.range.length() / 2);
        if (place + 1 == points.size() || !points[place + 1].usual) {
            add(point.range.to);
            m_painter.drawPolygon(std::exchange(outline, {}));
        }
    }
}

void PlotPainter::paintLabels()
{
    const QRect& area = m_frame.area;
    paintHeading();
    m_painter.setPen(theme::color(Tone::Muted));
    if (m_plot.range.length() > 0s)
        paintTimeAxis();
    if (m_plot.points.isEmpty()) {
        m_painter.drawText(area.adjusted(0, 0, 0, -area.height() / 2), Qt::AlignCenter | Qt::TextWordWrap,
                           m_plot.placeholder);
        return;
    }
    for (const double share : {0.0, 0.5, 1.0}) {
        if (share != 0.5 || area.height() > 4 * lineOfText)
            m_painter.drawText(QRectF(0, m_frame.y(share * m_frame.top) - 7, area.left() - 6, lineOfText),
                               Qt::AlignRight | Qt::AlignVCenter, m_plot.axisTextOf(share * m_frame.top));
    }
    for (const TimeRange& gap : m_plot.stretchesThatAre(flow::Certainty::Unknown)) {
        if (const QRectF column = m_frame.columnOf(gap); column.width() > widthOf(Tr::tr("not known")) + 12)
            m_painter.drawText(column.adjusted(0, column.height() / 2, 0, 0), Qt::AlignCenter, Tr::tr("not known"));
    }
    paintMarks();
}

void PlotPainter::paintMarks()
{
    const QRect& area = m_frame.area;
    QList<Plot::Mark> marks = m_plot.marks;
    if (m_plot.began > m_plot.range.from)
        marks << Plot::Mark{m_plot.began.value_or(Instant()), Tr::tr("began")};
    marks.removeIf([this](const Plot::Mark& each) { return each.at < m_plot.range.from || each.at > m_plot.range.to; });
    std::ranges::stable_sort(marks, {}, &Plot::Mark::at);
    double taken = area.left();
    for (qsizetype place = 0; place < marks.size(); ++place) {
        const double x = qRound(m_frame.x(marks[place].at)) + 0.5;
        m_painter.setPen(QPen(theme::color(Tone::Muted), 1, Qt::DotLine));
        m_painter.drawLine(QLineF(x, area.top(), x, m_frame.y(0)));
        const double before = x - taken - 8;
        const double after = (place + 1 < marks.size() ? m_frame.x(marks[place + 1].at) : area.right()) - x - 8;
        const bool onTheLeft = before >= std::min<double>(after, widthOf(marks[place].text));
        const QString text = fittedLabel(marks[place].text, onTheLeft ? before : after,
                                         [this](const QString& some) { return widthOf(some); });
        const QRectF label(onTheLeft ? x - widthOf(text) - 4 : x + 4, area.top(), widthOf(text), lineOfText);
        taken = std::max(x, label.right());
        if (text.isEmpty())
            continue;
        QColor backing = theme::color("card");
        backing.setAlpha(190);
        m_painter.fillRect(label, backing);
        m_painter.setPen(theme::color("text"));
        m_painter.drawText(label, Qt::AlignVCenter, text);
    }
}

void PlotPainter::paintHeading()
{
    QRect room(0, 0, m_frame.whole.width() - 4, headingHeight);
    m_painter.save();
    QFont strong = QApplication::font();
    strong.setWeight(QFont::DemiBold);
    m_painter.setFont(strong);
    m_painter.setPen(theme::color("text"));
    m_painter.drawText(room, Qt::AlignVCenter,
                       m_painter.fontMetrics().elidedText(m_plot.title.simplified(), Qt::ElideRight, room.width()));
    room.setLeft(widthOf(m_plot.title) + 12);
    m_painter.restore();
    m_painter.setPen(theme::color(Tone::Muted));
    if (!m_plot.caption.isEmpty()) {
        m_painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                           m_painter.fontMetrics().elidedText(m_plot.caption, Qt::ElideRight, room.width()));
        return;
    }

    struct Entry {
        QString name;
        QBrush brush;
        int height = 2;
    };
    QList<Entry> entries;
    for (const Plot::Line& line : m_plot.lines) {
        if (!line.name.isEmpty())
            entries << Entry{line.name, theme::color(line.tone)};
    }
    if (m_plot.guide)
        entries << Entry{m_plot.guide->name, theme::color("text"), 1};
    if (std::ranges::any_of(m_plot.stretchesThatAre(flow::Certainty::Estimated),
                            [this](const TimeRange& each) { return m_frame.columnOf(each).width() > swatchWidth; }))
        entries << Entry{Tr::tr("estimated"), QBrush(theme::color(Tone::Muted), Qt::BDiagPattern), swatchWidth};
    if (std::ranges::any_of(m_plot.points, [](const Plot::Point& each) { return each.usual.has_value(); }))
        entries << Entry{Tr::tr("usual"), faint(Tone::Muted, 70), swatchWidth};
    const auto needed = [this](const Entry& entry) { return swatchWidth + widthOf(entry.name) + 14; };
    int left = room.right() + 10;
    qsizetype fitting = 0;
    for (; fitting < entries.size() && left - needed(entries[fitting]) >= room.left(); ++fitting)
        left -= needed(entries[fitting]);
    for (const Entry& entry : entries.first(fitting)) {
        m_painter.fillRect(QRect(left, (headingHeight - entry.height + 1) / 2, swatchWidth, entry.height), entry.brush);
        m_painter.drawText(QRect(left + swatchWidth + 4, 0, needed(entry), headingHeight), Qt::AlignVCenter,
                           entry.name);
        left += needed(entry);
    }
}

void PlotPainter::paintTimeAxis()
{
    const int base = qRound(m_frame.y(0));
    int taken = -1;
    for (const TimeScale::Tick& tick : m_frame.scale.ticks(ui::zone(), 58)) {
        const QString text = tickText(tick.at, m_plot.range);
        const int x = qRound(m_frame.x(tick.at));
        const int width = widthOf(text);
        m_painter.fillRect(x, base, 1, 3, theme::color("border"));
        const QRect label(std::min(x - (width / 2), m_frame.whole.width() - width), base + 4, width, lineOfText);
        if (label.left() > std::exchange(taken, label.right() + 4))
            m_painter.drawText(label, Qt::AlignCenter, text);
    }
}

void PlotPainter::paintSelection(const TimeRange& range)
{
    if (flow::overlapOf(range, m_plot.range).length() <= 0s)
        return;
    m_painter.setPen(theme::color(Tone::Accent));
    m_painter.setBrush(faint(Tone::Accent, 36));
    m_painter.drawRect(QRectF(m_frame.columnOf(range).toRect()).adjusted(-0.5, -1.5, 0.5, 1.5));
}

void PlotPainter::paintCursor(Instant instant)
{
    const Plot::Point* point = m_plot.pointAt(instant);
    const double x = m_frame.x(point != nullptr ? point->range.from + point->range.length() / 2 : instant);
    m_painter.fillRect(QRect(qRound(x), m_frame.area.top(), 1, m_frame.area.height()), theme::color(Tone::Muted));
    for (qsizetype line = 0; point != nullptr && line < m_plot.lines.size(); ++line) {
        m_painter.setPen(theme::color("card"));
        m_painter.setBrush(theme::color(m_plot.lines[line].tone));
        if (const std::optional<double> value = point->values.value(line))
            m_painter.drawEllipse(QPointF(qRound(x) + 0.5, m_frame.y(*value)), 3.5, 3.5);
    }
    const QString time = m_plot.timeTextAt(instant);
    const double width = widthOf(time) + 12;
    const QRectF label(std::min(x - (width / 2), m_frame.whole.width() - width), m_frame.y(0) + 3, width,
                       lineOfText + 2);
    m_painter.fillRect(label.adjusted(-16, 0, 16, 0), theme::color("card"));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::color("neutralTint"));
    m_painter.drawRoundedRect(label, 4, 4);
    m_painter.setPen(theme::color("text"));
    m_painter.drawText(label, Qt::AlignCenter, time);
    paintReadings(instant, x);
}

void PlotPainter::paintReadings(Instant instant, double x)
{
    auto readings = m_plot.readingsAt(instant);
    for (const Plot::Mark& mark : m_plot.marks) {
        if (abs(mark.at - instant) <= m_frame.scale.pixels(6) && readings.size() < 6)
            readings.emplace_back(
                m_painter.fontMetrics().elidedText(mark.text.simplified(), Qt::ElideRight, m_frame.area.width() / 2),
                std::nullopt);
    }
    int width = 0;
    for (const auto& [text, tone] : readings)
        width = std::max(width, widthOf(text) + 14);
    // On the left where there is room, since the newest values matter most.
    const int left = qRound(x) + (x - width - 10 > m_frame.area.left() ? -width - 10 : 10);
    const QRect box(left, m_frame.area.top() - 3, width, (lineOfText * static_cast<int>(readings.size())) + 8);
    m_painter.setPen(theme::color("border"));
    m_painter.setBrush(theme::color("card"));
    m_painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    QRect line(left + 7, box.top() + 4, width, lineOfText);
    for (const auto& [text, tone] : readings) {
        m_painter.setPen(theme::color(tone.value_or(Tone::Muted)));
        m_painter.drawText(line, Qt::AlignVCenter, text);
        line.translate(0, lineOfText);
    }
}

} // namespace qs
