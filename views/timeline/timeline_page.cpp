#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/flow/sampler.h"
#include "model/monitor/timeline_feed.h"
#include "views/dialogs/dialogs.h"
#include "views/kit/charts/event_marks.h"
#include "views/kit/charts/flow_plots.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/preferences.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/findings/finding_card.h"
#include "views/pages/flow_feed.h"
#include "views/pages/pages.h"
#include "views/timeline/timeline_legend.h"
#include "views/timeline/timeline_links.h"
#include "views/timeline/timeline_view.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolTip>

#include <numeric>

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
    const QDateTime today(ui::inZone(now).date(), time, ui::zone());
    return toInstant(toInstant(today) > now ? today.addDays(-1) : today);
}

/// Long enough for a dozen slots, or for half of a workflow engine's coming timers, and short enough to show runs.
Duration firstLengthFor(const Summary& summary)
{
    if (const auto& scan = summary.timerScan) {
        const auto countIn = [&](size_t from, size_t to) {
            qint64 count = 0;
            for (const auto& bars : scan->histogram)
                count += std::reduce(bars.begin() + from, bars.begin() + to);
            return count;
        };
        size_t bar = 1;
        while (TimerScan::horizons.at(bar + 1) < TimeScale::longest &&
               2 * countIn(1, bar + 1) < countIn(1, TimerScan::horizons.size() + 1))
            ++bar;
        return TimerScan::horizons.at(bar) * 3 / 2;
    }
    if (summary.schedules.isEmpty())
        return 10min;
    Duration shortest = 24h;
    for (const Schedule& each : summary.schedules)
        shortest = std::min(shortest, each.period.value_or(5min));
    return shortest < 10s ? 45s : std::clamp<Duration>(12 * shortest, 30min, 2h);
}

class TimelinePage : public SourcePage {
public:
    explicit TimelinePage(SourceViewState& viewState) : SourcePage(viewState)
    {
        m_facts->setObjectName("timelineFacts");
        m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_facts->setMinimumHeight(Shape::lineHeight);
        auto* below = ui::row({m_legend, ui::Grow{m_facts}});
        below->setContentsMargins(12, 0, 10, 0);
        setContent(ui::column(
            {m_finding, ui::Grow{ui::frame("card", ui::column({makeBar(), ui::Grow{m_view}, below}, 2), {3, 3, 3, 2})},
             m_strip},
            8));
        m_finding->hide();
        markEvents(m_strip, viewState.monitor());
        setFocusProxy(m_view);

        m_stripTimer.setSingleShot(true);
        m_stripTimer.setInterval(250ms);
        connect(&m_stripTimer, &QTimer::timeout, this, &TimelinePage::showStrip);
        connect(m_feed, &TimelineFeed::changed, this, &TimelinePage::takeUpdate);
        connect(m_view, &TimelineView::rangeChanged, this, &TimelinePage::takeRange);
        connect(m_view, &TimelineView::cursorWanted, &viewState, &SourceViewState::setCursor);
        connect(m_view, &TimelineView::spanActivated, this, [this](const Span& span) { openSpan(*this, span); });
        connect(m_view, &TimelineView::noteWanted, this, &TimelinePage::addNote);
        connect(m_view, &TimelineView::factsChanged, this, [this](const QString& facts) {
            m_chosenFacts = QString(facts).replace('\n', " · ");
            m_view->setAccessibleDescription(facts);
            tick();
        });
        connect(m_strip, &TrendChart::rangeChosen, m_view, &TimelineView::setRange);
        connect(m_flow, &FlowFeed::changed, this, &TimelinePage::plotStrip);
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
        const bool plain = problem.isEmpty() && m_chosenFacts.isEmpty();
        m_legend->setVisible(plain);
        m_facts->setAlignment(Qt::AlignVCenter | (plain ? Qt::AlignRight : Qt::AlignLeft));
        m_facts->setWordWrap(!plain);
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
        m_note->setVisible(!viewState().monitor().isSnapshot());
        m_view->setTakesNotes(!viewState().monitor().isSnapshot());
        if (const AssessmentPtr& assessment = viewState().monitor().assessment()) {
            m_legend->present(*assessment);
            offerGroupings(groupingsOf(*assessment));
            // Once the jobs have told which is best, the lanes stay as they are.
            if (!m_chosenGrouping && !assessment->observation.past.tasks.isEmpty())
                m_chosenGrouping = grouping();
        }
        takeRange();
        if (!viewState().isFrozen())
            m_feed->catchUp();
        tick();
    }

private:
    /// What the lanes go by, how much time is shown, and a time to go to.
    QWidget* makeBar()
    {
        m_grouping->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_grouping->hide();
        connect(m_grouping, &QComboBox::activated, this, [this] {
            m_chosenGrouping = m_groupings.value(m_grouping->currentIndex());
            takeRange();
        });
        connect(m_note, &QPushButton::clicked, this, [this] { addNote(m_view->chosenInstant()); });
        QBoxLayout* line = ui::row({m_grouping, m_note, ui::Stretch()}, 5);
        for (const Duration length : std::initializer_list<Duration>{15min, 1h, 6h, 24h, 7 * 24h}) {
            QPushButton* button =
                ui::button(length < 1h || length > 24h ? formatSpan(length) : Tr::tr("%1 h").arg(length / 1h),
                           "last-" + formatDuration(length), "link");
            connect(button, &QPushButton::clicked, this, [this, length] {
                m_rangeChosen = true;
                m_view->follow(length);
            });
            line->addWidget(button);
        }
        for (const bool in : {false, true}) {
            QPushButton* button =
                ui::button(in ? Tr::tr("Zoom in") : Tr::tr("Zoom out"), in ? "zoomIn" : "zoomOut", "link");
            connect(button, &QPushButton::clicked, this, [this, in] { m_view->zoom(in ? 0.5 : 2); });
            line->addWidget(button);
        }
        m_follow->setCheckable(true);
        connect(m_follow, &QPushButton::clicked, this,
                [this](bool on) { on ? m_view->follow() : m_view->setRange(m_view->range()); });
        QLineEdit* time = ui::lineEdit("goToTime", Tr::tr("Go to a time"));
        time->setPlaceholderText(Tr::tr("Go to, such as 03:15"));
        time->setFixedWidth(170);
        connect(time, &QLineEdit::returnPressed, this, [this, time] { goToTyped(*time); });
        line->addWidget(time);
        line->addWidget(m_follow);
        line->setContentsMargins(8, 4, 6, 2);
        return ui::widget(line);
    }

    Grouping grouping() const
    {
        return m_chosenGrouping && m_groupings.contains(*m_chosenGrouping) ? *m_chosenGrouping
                                                                           : m_groupings.value(0, Grouping::Worker);
    }

    void offerGroupings(const QList<Grouping>& groupings)
    {
        if (std::exchange(m_groupings, groupings) == groupings)
            return;
        m_grouping->clear();
        for (const Grouping each : groupings)
            m_grouping->addItem(
                QStringList{Tr::tr("By worker"), Tr::tr("By queue"), Tr::tr("By task")}.at(static_cast<int>(each)));
        m_grouping->setCurrentIndex(static_cast<int>(groupings.indexOf(grouping())));
        m_grouping->setVisible(groupings.size() > 1);
    }

    void addNote(std::optional<Instant> at)
    {
        askForNote({&viewState().monitor()}, at && *at < viewState().monitor().now() ? at : std::nullopt, this);
    }

    bool showsTimers() const
    {
        return viewState().monitor().assessment() && viewState().monitor().assessment()->traits().timers.sharded;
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
            for (const Schedule& schedule : assessment->observation.summary.schedules)
                last = std::max({last, schedule.nextDue.value_or(last), viewState().present() + 24h});
        }
        return showsTimers() ? std::max<Instant>(last, viewState().present() + TimerScan::horizons.back()) : last;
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
        m_feed->cover(m_view->range(), grouping());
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
        Duration length = firstLengthFor(assessment->observation.summary);
        if (showsTimers())
            m_view->setPastShare(1.0 / 3);
        if (const auto watched = m_feed->watched();
            watched && !showsTimers() && viewState().monitor().isSnapshot() && watched->length() > 0s)
            length = std::clamp<Duration>(watched->length() * 3 / 2, 20s, usualStrip);
        m_view->follow(length);
    }

    /// Only one that is about a stretch of the timeline. The others show as incidents.
    void showFinding()
    {
        if (m_finding->underMouse() || m_view->underMouse())
            return;
        const AssessmentPtr assessment = viewState().assessment();
        const QList<Finding> all = assessment ? assessment->findings : QList<Finding>();
        const auto dated =
            std::ranges::find_if(all, [](const Finding& each) { return std::holds_alternative<TimeRange>(each.rows); });
        m_finding->setVisible(dated != all.end());
        if (dated == all.end())
            return;
        Finding shown = *dated;
        shown.remedy = {};
        m_finding->present(shown);
    }

    void showStrip()
    {
        // In whole minutes, so that it is the same request from one poll to the next.
        FlowFeed::Request request{.length = std::chrono::ceil<std::chrono::minutes>(stripRange().length()),
                                  .untilPresent = true,
                                  .detail = flow::Detail::Finest};
        if (showsTimers())
            request = {.scope = {.queue = flow::timersKey(TimerState::Orphan).queue},
                       .length = std::chrono::days(30),
                       .shortest = shortestStrip,
                       .untilPresent = true};
        m_flow->want(request);
        plotStrip();
    }

    void plotStrip()
    {
        m_plotted = stripRange();
        const Timeline::Samples lateness = m_feed->timeline().lateness();
        Plot plot = plots::waiting(m_flow->sums().course);
        QString title = showsTimers() ? Tr::tr("Orphans, last %1") : Tr::tr("Jobs waiting, last %1");
        const auto knownIn = [](const Plot& some) {
            return some.points.size() - std::ranges::count_if(some.points, &Plot::Point::isBlank);
        };
        if (!lateness.isEmpty()) {
            plot = {.lines = {Plot::Line()}, .points = Plot::pointsOf(lateness, m_plotted, 20s)};
            title = Tr::tr("Lateness in ms, last %1");
        } else if (const Plot arrivals = plots::arrivals(m_flow->sums().course);
                   !showsTimers() && knownIn(arrivals) > 2 * knownIn(plot)) {
            // Rows that keep no start do not tell how many jobs waited.
            plot = arrivals;
            title = Tr::tr("New jobs a minute, last %1");
        }
        if (!showsTimers())
            plot.range = m_plotted;
        plot.title = title.arg(formatSpan(std::chrono::ceil<std::chrono::minutes>(plot.range.length())));
        plot.caption = Tr::tr(
            "Wheel or W/S zooms · drag or A/D pans · P/N steps through problems · a click on the axis looks back");
        m_strip->setPlot(plot);
    }

    TimelineFeed* m_feed = new TimelineFeed(viewState().monitor(), this);
    FindingCard* m_finding = new FindingCard(*this, FindingCard::Depth::Brief);
    TimelineView* m_view = new TimelineView({[this]() -> const Timeline& { return m_feed->timeline(); },
                                             [this] { return viewState().present(); },
                                             [this] { return watchedUntil(); }, [this] { return horizon(); }});
    QComboBox* m_grouping = ui::comboBox("grouping", Tr::tr("Lanes"));
    QList<Grouping> m_groupings;
    std::optional<Grouping> m_chosenGrouping;
    QPushButton* m_note = ui::button(Tr::tr("Add a note…"), "addTimelineNote", "link");
    TimelineLegend* m_legend = new TimelineLegend;
    QLabel* m_facts = ui::label({}, "muted");
    QPushButton* m_follow = ui::button(Tr::tr("Follow now"), "followNow");
    TrendChart* m_strip = new TrendChart("strip", TrendChart::Drag::Brushes, 92);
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
