#include "views/timeline/timeline_view.h"

#include "model/domain/core/tr.h"
#include "views/kit/appearance/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace qs {

TimelineView::TimelineView(Content content) : m_content(std::move(content))
{
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The scroll bar is always shown, so that adding lanes never changes the width and with it the scale.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(qs::Shape::lineHeight);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_follower.setSingleShot(true);
    connect(&m_follower, &QTimer::timeout, this, &TimelineView::keepUp);
    m_range = {m_content.now() - 10min, m_content.now()};
}

TimelinePicture TimelineView::picture() const
{
    return {m_content.timeline(),
            m_lines,
            m_range,
            viewport()->size(),
            verticalScrollBar()->value(),
            m_content.now(),
            m_content.watchedUntil(),
            m_nowLabel,
            m_cursor,
            hasFocus() ? currentLine() : -1,
            m_currentSpan ? std::optional(TimeRange{m_currentSpan->began, m_currentSpan->ended}) : std::nullopt};
}

void TimelineView::layOut(bool keepLines)
{
    m_lines = m_content.timeline().lines(m_range, keepLines ? m_lines : QList<Timeline::Line>());
    const int room = viewport()->height() - TimelinePicture::axisHeight;
    if (!m_unfolded)
        m_lines = withSchedulesFolded(m_content.timeline(), m_lines, m_range, room / qs::Shape::lineHeight);
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_lines.size() * qs::Shape::lineHeight) - room));
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
    viewport()->update();
}

void TimelineView::unfold()
{
    m_unfolded = true;
    layOut(false);
}

void TimelineView::refresh()
{
    layOut(viewport()->underMouse());
    if (!m_follower.isActive())
        keepUp();
}

void TimelineView::moveTo(TimeRange range)
{
    const Duration length = std::clamp(range.length(), TimeScale::shortest, TimeScale::longest);
    const Instant from =
        std::clamp(range.from, Instant(),
                   std::max(Instant(), (m_content.horizon ? m_content.horizon() : m_content.now()) - length / 4));
    m_range = {from, from + length};
    viewport()->update();
    emit rangeChanged();
}

void TimelineView::setRange(const TimeRange& range)
{
    m_following = false;
    moveTo(range);
    layOut(m_press.has_value());
}

void TimelineView::follow(std::optional<Duration> length)
{
    m_following = true;
    if (std::exchange(m_currentSpan, {}))
        emit factsChanged({});
    m_range.to = m_range.from + length.value_or(m_range.length());
    keepUp();
    layOut(false);
}

void TimelineView::keepUp()
{
    if (!m_following || !isVisible())
        return;
    const TimeScale scale = picture().scale();
    const Instant from = m_content.now() - scale.pixels(scale.width * m_pastShare);
    if (from != m_range.from)
        moveTo({from, from + m_range.length()});
    // Repainting more often than once for each pixel of movement would show no difference.
    m_follower.start(std::chrono::ceil<std::chrono::milliseconds>(std::clamp<Duration>(scale.pixels(1), 66ms, 1s)));
}

void TimelineView::zoom(double factor)
{
    const TimeScale scale = picture().scale();
    const auto focus = chosenInstant();
    if (m_following)
        follow(scale.zoomed(factor, 0).length());
    else
        setRange(
            scale.zoomed(factor, focus >= m_range.from && focus <= m_range.to ? scale.x(*focus) : scale.width / 2));
}

void TimelineView::reveal(Instant instant)
{
    const Duration half = m_range.length() / 2;
    setRange(instant < m_range.from || instant > m_range.to ? TimeRange{instant - half, instant + half} : m_range);
}

void TimelineView::setCursorAt(std::optional<Instant> instant)
{
    if (std::exchange(m_cursor, instant) != instant && instant)
        reveal(*instant);
    viewport()->update();
}

void TimelineView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme::color("card"));
    picture().paint(painter);
    if (m_lines.isEmpty()) {
        painter.setFont(font());
        painter.setPen(theme::color(Tone::Muted));
        painter.drawText(viewport()->rect().adjusted(TimelinePicture::gutter, 0, 0, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
    }
}

void TimelineView::resizeEvent(QResizeEvent*)
{
    layOut(false);
}

void TimelineView::showEvent(QShowEvent*)
{
    keepUp();
}

} // namespace qs
