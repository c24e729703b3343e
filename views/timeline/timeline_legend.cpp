#include "views/timeline/timeline_legend.h"

#include "model/domain/core/tr.h"
#include "views/timeline/timeline_picture.h"

#include <QPainter>

namespace qs {

namespace {

constexpr int signWidth = 16;
constexpr int entrySpacing = 11;

} // namespace

TimelineLegend::TimelineLegend()
{
    setObjectName("timelineLegend");
    QFont small = font();
    small.setPixelSize(12);
    setFont(small);
}

void TimelineLegend::present(const Assessment& assessment)
{
    using enum Shape::ColourRole;
    const Traits& traits = assessment.traits();
    const QList<Schedule>& schedules = assessment.observation.summary.schedules;
    const bool withSlots = std::ranges::any_of(schedules, hasSlots);
    m_entries.clear();
    using enum Slot::State;
    for (const Slot::State state :
         withSlots ? QList{OnTime, Late, Failed, Missed, Doubled, Coming} : QList<Slot::State>())
        m_entries << Entry{slotMark(state).glyph, slotMark(state).colourRole, labelOf(state)};
    if (traits.timers.sharded) {
        m_entries << Entry{{}, Accent, labelOf(TimerState::Pending)} << Entry{{}, Warning, labelOf(TimerState::Overdue)}
                  << Entry{{}, Critical, labelOf(TimerState::Orphan)}
                  << Entry{{}, Muted, labelOf(TimerState::Protected)};
    } else {
        m_entries << Entry{{}, Accent, traits.timers.callFunctions ? Tr::tr("procedure") : Tr::tr("job")};
        if (traits.timers.callFunctions || std::ranges::count(schedules, "reducer", &Schedule::kind) > 0)
            m_entries << Entry{{}, Good, Tr::tr("reducer")};
        m_entries << Entry{{}, Warning, Tr::tr("waited")};
        if (!withSlots)
            m_entries << Entry{{}, Critical, traits.timers.callFunctions ? Tr::tr("starved") : Tr::tr("failed")};
    }
    if (!assessment.workers.isEmpty() && !traits.workers.areClients)
        m_entries << Entry{u'…', Critical, Tr::tr("silent")};
    m_entries << Entry{{}, Muted, Tr::tr("not known"), 0.2};

    QStringList meanings;
    for (const Entry& each : std::as_const(m_entries))
        meanings << each.meaning;
    if (const QString all = meanings.join(", "); all != accessibleName()) {
        setAccessibleName(all);
        updateGeometry();
        update();
    }
}

QSize TimelineLegend::sizeHint() const
{
    int width = 0;
    for (const Entry& each : m_entries)
        width += signWidth + fontMetrics().horizontalAdvance(each.meaning) + entrySpacing;
    return {width, Shape::lineHeight};
}

void TimelineLegend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    int left = 0;
    for (const Entry& each : std::as_const(m_entries)) {
        QColor colour = theme::color(TimelinePicture::toneOf(each.colour));
        colour.setAlphaF(static_cast<float>(each.opacity));
        painter.setPen(colour);
        if (each.glyph.isNull())
            painter.fillRect(left, (height() - 8) / 2, signWidth - 4, 8, colour);
        else
            TimelinePicture::paintGlyph(painter, QRect(left, 0, signWidth - 2, height()), each.glyph);
        const int width = fontMetrics().horizontalAdvance(each.meaning);
        painter.setPen(theme::color(Tone::Muted));
        painter.drawText(QRect(left + signWidth, 0, width + 1, height()), Qt::AlignVCenter, each.meaning);
        left += signWidth + width + entrySpacing;
    }
}

} // namespace qs
