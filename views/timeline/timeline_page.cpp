#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/monitor/timeline_feed.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/charts/flow_plots.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/findings/finding_card.h"
#include "views/pages/flow_feed.h"
#include "views/pages/pages.h"
#include "views/timeline/timeline_view.h"
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolTip>

namespace qs {
namespace {

constexpr Duration usualStrip = 1h;
constexpr Duration shortestStrip = 2min;

/// A time of day means its last occurrence before `now`.
Instant typedInstant(const QString& typed, Instant now)
{
    const QTime time = QTime::fromString(typed.trimmed(), typed.count(':') == 1 ? "H:mm" : "H:mm:ss");
    if (!time.isValid())
        return ui::parseMoment(typed);
    const QDateTime today(toDateTime(now).toTimeZone(ui::zone()).date(), time, ui::zone());
    return toInstant(toInstant(today) > now ? today.addDays(-1) : today);
}

class TimelinePage : public SourcePage {
public:
    explicit TimelinePage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_facts->setObjectName("timelineFacts");
        m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_follow->setCheckable(true);
        auto* zoomIn = ui::button(Tr::tr("Zoom in"), "zoomIn", "link");
        auto* zoomOut = ui::button(Tr::tr("Zoom out"), "zoomOut", "link");
        auto* below = ui::row({ui::Grow{m_facts}, zoomOut, zoomIn, m_follow});
        below->setContentsMargins(12, 0, 6, 0);
        setContent(ui::column(
            {m_finding, ui::Grow{ui::frame("card", ui::column({makeBar(), ui::Grow{m_view}, below}, 4), {3, 3, 3, 8})},
             m_strip},
            8));
        setFocusProxy(m_view);

        m_stripTimer.setSingleShot(true);
        m_stripTimer.setInterval(250ms);
        connect(&m_stripTimer, &QTimer::timeout, this, &TimelinePage::showStrip);
        connect(m_feed, &TimelineFeed::changed, this, &TimelinePage::takeUpdate);
        connect(m_view, &TimelineView::rangeChanged, this, &TimelinePage::takeRange);
        connect(m_view, &TimelineView::cursorWanted, &viewState, &SourceViewState::setCursor);
        connect(m_view, &TimelineView::spanActivated, this, &TimelinePage::open);
        connect(m_view, &TimelineView::factsChanged, this, [this](const QString& facts) {
            m_chosenFacts = QString(facts).replace('\n', " · ");
            m_view->setAccessibleDescription(facts);
            tick();
        });
        connect(m_strip, &TrendChart::rangeChosen, m_view, &TimelineView::setRange);
        connect(m_flow, &FlowFeed::changed, this, &TimelinePage::plotStrip);
        connect(zoomIn, &QPushButton::clicked, this, [this] { m_view->zoom(0.5); });
        connect(zoomOut, &QPushButton::clicked, this, [this] { m_view->zoom(2); });
        connect(m_follow, &QPushButton::clicked, this,
                [this](bool on) { on ? m_view->follow() : m_view->setRange(m_view->range()); });
    }

    void follow(const Link& link) override
    {
        m_rangeChosen = true;
        m_view->setRange(TimeScale::framing(std::get<TimeRange>(link)));
        m_view->setFocus();
    }

    void tick() override
    {
        const QString& unrecorded = viewState().monitor().recordingProblem();
        const QString problem = unrecorded.isEmpty() ? m_feed->problem() : Tr::tr("Not recording. %1").arg(unrecorded);
        ui::setLook(m_facts, problem.isEmpty() ? "muted" : "error");
        m_facts->setText(!problem.isEmpty() ? problem : (m_chosenFacts.isEmpty() ? coverage() : m_chosenFacts));
        m_facts->setWordWrap(!problem.isEmpty());
        m_facts->setToolTip(ui::toolTip(m_facts->text()));
        m_view->setPlaceholder(m_feed->isLoading() ? QString()
                                                   : Tr::tr("No worker, run or timer is known in this time."));
        m_view->viewport()->update();
        showFinding();
    }

protected:
    void refresh() override
    {
        if (std::exchange(m_zone, ui::zone()) != m_zone) {
            m_chosenFacts.clear();
            m_stripTimer.start();
        }
        m_view->setCursorAt(viewState().cursor());
        m_view->setNowLabel(viewState().monitor().isSnapshot()
                                ? Tr::tr("taken")
                                : (viewState().isFrozen() ? Tr::tr("frozen") : Tr::tr("now")));
        m_follow->setText(viewState().monitor().isSnapshot() ? Tr::tr("Go to the end") : Tr::tr("Follow now"));
        takeRange();
        if (!viewState().isFrozen())
            m_feed->catchUp();
        tick();
    }

private:
    /// The legend, how much time is shown, and a time to go to.
    QWidget* makeBar()
    {
        QBoxLayout* line = ui::row({}, 5);
        const QList<std::pair<Tone, QString>> legend{{Tone::Accent, Tr::tr("job")},
                                                     {Tone::Good, Tr::tr("reducer")},
                                                     {Tone::Warning, Tr::tr("waited, or slow")},
                                                     {Tone::Critical, Tr::tr("failed, or silent")},
                                                     {Tone::Muted, Tr::tr("timer, or not watched")}};
        for (const auto& [tone, meaning] : legend) {
            auto* swatch = new MarkIcon;
            swatch->setMark({Mark::Shape::Square, tone});
            line->addWidget(swatch);
            line->addWidget(ui::label(meaning, "muted"));
            line->addSpacing(5);
        }
        line->addStretch();
        for (const Duration length : std::initializer_list<Duration>{15min, 1h, 6h, 24h}) {
            QPushButton* button = ui::button(length < 1h ? formatSpan(length) : Tr::tr("%1 h").arg(length / 1h),
                                             "last-" + formatDuration(length), "link");
            connect(button, &QPushButton::clicked, this, [this, length] {
                m_rangeChosen = true;
                m_view->follow(length);
            });
            line->addWidget(button);
        }
        QLineEdit* time = ui::lineEdit("goToTime", Tr::tr("Go to a time"));
        time->setPlaceholderText(Tr::tr("Go to, such as 03:15"));
        time->setFixedWidth(170);
        connect(time, &QLineEdit::returnPressed, this, [this, time] { goToTyped(*time); });
        line->addWidget(time);
        line->setContentsMargins(12, 4, 6, 0);
        return ui::widget(line);
    }

    void goToTyped(QLineEdit& time)
    {
        const auto instant = attempt([&] { return typedInstant(time.text(), viewState().present()); });
        if (!instant) {
            QToolTip::showText(time.mapToGlobal(QPoint(0, time.height() / 2)), ui::toolTip(instant.error().message()),
                               &time);
            return;
        }
        const Duration half = m_view->range().length() / 2;
        m_rangeChosen = true;
        m_view->setRange({*instant - half, *instant + half});
        m_view->setFocus();
    }

    Instant watchedUntil() const
    {
        const Monitor& monitor = viewState().monitor();
        if (monitor.assessment())
            return monitor.isOutdated() ? std::min(monitor.assessment()->now(), viewState().present())
                                        : viewState().present();
        return m_feed->watched() ? m_feed->watched()->to : Instant();
    }

    Instant horizon() const
    {
        Instant last = viewState().present();
        if (const AssessmentPtr& assessment = viewState().monitor().assessment()) {
            for (const Timer& timer : assessment->observation.summary.timers.soonest)
                last = std::max(last, timer.due.at.value_or(last));
        }
        return last;
    }

    TimeRange stripRange() const
    {
        const Instant now = viewState().present();
        const Instant watched =
            std::min(m_feed->timeline().firstRun(), m_feed->watched() ? m_feed->watched()->from : now);
        return {std::min(std::clamp(watched, now - usualStrip, now - shortestStrip), m_view->range().from), now};
    }

    QString coverage() const
    {
        const Monitor& monitor = viewState().monitor();
        if (m_feed->isLoading())
            return Tr::tr("Reading the recording…");
        const auto watched = m_feed->watched();
        QString text =
            watched ? Tr::tr("Watched since %1").arg(ui::moment(watched->from)) : Tr::tr("Nothing is recorded yet");
        if (monitor.assessment() && monitor.assessment()->context().zoneAssumed)
            text = Tr::tr("%1 · finished jobs are drawn once the time zone is known").arg(text);
        return text;
    }

    void takeUpdate()
    {
        chooseFirstRange();
        m_view->refresh();
        showStrip();
        tick();
    }

    void takeRange()
    {
        if (!isVisible())
            return;
        m_feed->cover(std::min(m_view->range().from, viewState().present() - usualStrip));
        m_follow->setChecked(m_view->isFollowing());
        m_strip->setSelection(m_view->range());
        if (m_view->range().from < m_plotted.from && !m_view->isFollowing() && !m_stripTimer.isActive())
            m_stripTimer.start();
    }

    void chooseFirstRange()
    {
        const AssessmentPtr assessment = viewState().monitor().assessment();
        if (!assessment || std::exchange(m_rangeChosen, true) || !m_view->isFollowing())
            return;
        const bool brisk = std::ranges::any_of(assessment->observation.summary.schedules,
                                               [](const Schedule& each) { return each.period && each.period < 10s; });
        Duration length = brisk ? 45s : 10min;
        if (const auto watched = m_feed->watched();
            watched && viewState().monitor().isSnapshot() && watched->length() > 0s)
            length = std::clamp<Duration>(watched->length() * 3 / 2, 20s, usualStrip);
        m_view->follow(length);
    }

    void showFinding()
    {
        if (m_finding->underMouse() && !m_finding->finding().title.isEmpty())
            return;
        const AssessmentPtr assessment = viewState().assessment();
        QList<Finding> dated = assessment ? assessment->findings : QList<Finding>();
        std::ranges::stable_partition(dated,
                                      [](const Finding& each) { return std::holds_alternative<TimeRange>(each.rows); });
        Finding shown =
            dated.value(0, {.severity = assessment ? Severity::Fine : Severity::Notice,
                            .title = assessment ? Tr::tr("Nothing needs attention") : Tr::tr("No findings to show"),
                            .evidence = assessment ? Tr::tr("No schedule is late, and no worker is stale.")
                                                   : viewState().excuse()});
        shown.remedy = {};
        if (!std::holds_alternative<TimeRange>(shown.rows))
            shown.rows = shown.since < viewState().now() && shown.since
                             ? decltype(shown.rows)(TimeRange{*shown.since, viewState().now()})
                             : std::monostate();
        m_finding->present(shown);
    }

    void showStrip()
    {
        // In whole minutes, so that it is the same request from one poll to the next.
        m_flow->want({.length = std::chrono::ceil<std::chrono::minutes>(stripRange().length()),
                      .untilPresent = true,
                      .detail = flow::Detail::Finest});
        plotStrip();
    }

    void plotStrip()
    {
        m_plotted = stripRange();
        const Timeline::Samples lateness = m_feed->timeline().lateness();
        const AssessmentPtr& assessment = viewState().monitor().assessment();
        Plot plot = lateness.isEmpty()
                        ? plots::waiting(m_flow->sums().course)
                        : Plot{.lines = {Plot::Line()}, .points = Plot::pointsOf(lateness, m_plotted, 20s)};
        plot.range = m_plotted;
        plot.title = assessment && assessment->traits().timers.sharded ? Tr::tr("Timers, last %1")
                                                                       : Tr::tr("Jobs waiting, last %1");
        plot.title = (lateness.isEmpty() ? plot.title : Tr::tr("Lateness in ms, last %1"))
                         .arg(formatSpan(std::chrono::ceil<std::chrono::minutes>(m_plotted.length())));
        plot.caption = Tr::tr("Wheel or W/S zooms · drag or A/D pans · F follows now · a click on the axis looks back");
        m_strip->setPlot(plot);
    }

    void open(const Span& span)
    {
        if (span.kind == Span::Kind::Timer) {
            emit rowsWanted(to::Timers());
        } else if (!span.jobId.isEmpty()) {
            // A job's own row is read in the present, unless the recording is all that holds it.
            const StoredRows* stored =
                viewState().monitor().isSnapshot() ? &viewState().monitor().snapshot()->rows : nullptr;
            viewState().setCursor(stored != nullptr && !stored->detail(span.jobId) && span.ended != Span::open
                                      ? std::optional(span.ended + 2s)
                                      : std::nullopt);
            emit rowsWanted(to::JobsById{{span.jobId}});
        } else if (span.group == Span::Group::Workers) {
            // A worker that is gone can be shown only at a past instant.
            if (const AssessmentPtr shown = viewState().assessment(); !shown || shown->worker(span.lane) == nullptr)
                viewState().setCursor(
                    span.kind == Span::Kind::Note ? span.began : std::min(span.ended, viewState().present()) - 1us);
            emit rowsWanted(to::Workers{span.lane});
        } else if (span.kind == Span::Kind::Action) {
            emit rowsWanted(to::Journal());
        } else if (span.group == Span::Group::Events) {
            viewState().setCursor(span.began);
        } else {
            emit rowsWanted(to::Schedules{span.lane});
        }
    }

    TimelineFeed* m_feed = new TimelineFeed(viewState().monitor(), this);
    FindingCard* m_finding = new FindingCard(*this, FindingCard::Depth::Brief);
    TimelineView* m_view = new TimelineView({[this]() -> const Timeline& { return m_feed->timeline(); },
                                             [this] { return viewState().present(); },
                                             [this] { return watchedUntil(); }, [this] { return horizon(); }});
    QLabel* m_facts = ui::label({}, "muted");
    QPushButton* m_follow = ui::button(Tr::tr("Follow now"), "followNow");
    TrendChart* m_strip = new TrendChart("strip", TrendChart::Drag::Brushes, 108);
    FlowFeed* m_flow = new FlowFeed(viewState(), this);
    QString m_chosenFacts;
    /// Plotting is too slow for every step of a drag.
    QTimer m_stripTimer;
    QTimeZone m_zone = ui::zone();
    TimeRange m_plotted;
    bool m_rangeChosen = false;
};

} // namespace

SourcePage* makeTimelinePage(SourceViewState& viewState)
{
    return new TimelinePage(viewState);
}

} // namespace qs
