#include "views/pages/queues/trend_panel.h"
#include "model/domain/core/tr.h"
#include "model/domain/flow/capacity.h"
#include "views/dialogs/dialogs.h"
#include "views/kit/charts/event_marks.h"
#include "views/kit/charts/flow_plots.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/page.h"
#include "views/pages/queues/queue_model.h"
#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>

namespace qs {

namespace {

/// At most four. What the source cannot tell is left out.
QList<Plot> plotsOf(const flow::Course& course, const Capacity& capacity, bool wholeQueue)
{
    Plot slotUse = plots::slotUse(course, capacity.bottleneck == Capacity::Bottleneck::None);
    if (capacity.slotCount && wholeQueue && !slotUse.points.isEmpty())
        slotUse.guide = {static_cast<double>(*capacity.slotCount), Tr::tr("there are now")};
    if (course.starts && course.successes)
        return {plots::jobs(course), plots::wait(course), plots::runTime(course), slotUse};
    QList<Plot> others{plots::wait(course), plots::waiting(course), slotUse};
    others.removeIf([](const Plot& each) { return each.points.isEmpty(); });
    return QList{plots::jobs(course)} + others;
}

} // namespace

TrendPanel::TrendPanel(SourcePage& page)
    : m_page(page), m_feed(new FlowFeed(page.viewState(), this)), m_taskFeed(new FlowFeed(page.viewState(), this)),
      m_name(ui::label({}, "strong")), m_hint(ui::label({}, "muted")),
      m_compare(ui::button(Tr::tr("What do these have in common?"), "compareChosenJobs", "step")),
      m_ranges(new QButtonGroup(this)), m_task(ui::comboBoxWithoutWheel("trendTask", Tr::tr("Task"))),
      m_grid(new QGridLayout), m_capacity(ui::paragraph()),
      m_clearWithin(ui::comboBoxWithoutWheel("clearWithin", Tr::tr("Time in which to clear the backlog")))
{
    m_hint->setObjectName("trendHint");
    m_capacity->setObjectName("capacity");
    m_task->setMinimumContentsLength(14);
    m_task->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_task->addItem(Tr::tr("All tasks"));
    for (const int minutes : {5, 15, 30, 60, 240})
        m_clearWithin->addItem(
            Tr::tr("Clear the backlog within %1")
                .arg(minutes < 60 ? Tr::tr("%1 min").arg(minutes) : Tr::tr("%1 h").arg(minutes / 60)),
            minutes);
    m_clearWithin->setCurrentIndex(m_clearWithin->findData(30));
    QSizePolicy policy = m_clearWithin->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_clearWithin->setSizePolicy(policy);

    m_grid->setSpacing(10);
    for (int place = 0; place < 4; ++place) {
        m_charts << new TrendChart("trend" + QString::number(place), TrendChart::Drag::Chooses);
        m_grid->addWidget(m_charts.last(), place / 2, place % 2);
        markEvents(m_charts.last(), page.viewState().monitor());
        connect(m_charts.last(), &TrendChart::selectionChanged, this, &TrendPanel::showSelection);
        connect(m_charts.last(), &TrendChart::rangeChosen, this, [this] { emit m_page.rowsWanted(chosenJobs()); });
    }
    TrendChart::link(m_charts);
    setLayout(ui::column({ui::row({m_name, ui::Grow{m_capacity}, m_clearWithin}, 10),
                          ui::row({m_hint, m_compare, ui::Stretch(), makeRangeButtons(), m_task}, 10), m_grid},
                         6));
    showSelection({});

    connect(m_feed, &FlowFeed::changed, this, &TrendPanel::showCharts);
    connect(m_taskFeed, &FlowFeed::changed, this, &TrendPanel::taskPeriodsChanged);
    connect(m_ranges, &QButtonGroup::idToggled, this, &TrendPanel::request);
    connect(m_task, &QComboBox::currentIndexChanged, this, &TrendPanel::request);
    connect(m_task, &QComboBox::activated, this, [this] { emit taskChosen(task()); });
    connect(m_clearWithin, &QComboBox::currentIndexChanged, this, &TrendPanel::showCapacity);
    connect(m_compare, &QPushButton::clicked, this,
            [this] { showComparison(m_page.viewState().monitor(), chosenJobs(), this); });
}

QLayout* TrendPanel::makeRangeButtons()
{
    QBoxLayout* buttons = ui::row({}, 4);
    for (const int hours : {1, 6, 24, 7 * 24, 30 * 24}) {
        QPushButton* button = ui::button(hours <= 24 ? Tr::tr("%1 h").arg(hours) : Tr::tr("%1 d").arg(hours / 24),
                                         "trend-" + formatDuration(std::chrono::hours(hours)));
        button->setCheckable(true);
        button->setChecked(hours == 1);
        m_ranges->addButton(button, hours);
        buttons->addWidget(button);
    }
    return buttons;
}

void TrendPanel::present(const JudgedQueue& queue, std::optional<Instant> began)
{
    const bool another = std::exchange(m_queue, queue).name != queue.name;
    if (another) {
        setTasks({});
        showSelection({});
    }
    if (std::exchange(m_began, began) != began || another || m_feed->sums().course.points.isEmpty())
        showCharts();
    m_name->setText(queueLabel(queue.name).text());
    showCapacity();
    request();
}

void TrendPanel::setTasks(const QStringList& tasks)
{
    // The list holds still while it is open.
    if (m_task->view()->isVisible())
        return;
    QStringList listed;
    for (int index = 1; index < m_task->count(); ++index)
        listed << m_task->itemData(index).toString();
    QStringList wanted = tasks;
    wanted.sort();
    if (listed == wanted)
        return;
    const std::optional<QString> chosen = task();
    const QSignalBlocker blocker(m_task);
    while (m_task->count() > 1)
        m_task->removeItem(m_task->count() - 1);
    for (const QString& each : std::as_const(wanted))
        m_task->addItem(taskLabel(each), each);
    chooseTask(chosen);
}

void TrendPanel::chooseTask(const std::optional<QString>& task)
{
    m_task->setCurrentIndex(task ? std::max(0, m_task->findData(*task)) : 0);
}

std::optional<QString> TrendPanel::task() const
{
    return m_task->currentIndex() > 0 ? std::optional(m_task->currentData().toString()) : std::nullopt;
}

QMap<QString, flow::TaskPeriod> TrendPanel::taskPeriods() const
{
    const FlowFeed::Sums& sums = m_taskFeed->sums();
    return sums.request.scope.queue == m_queue.name ? sums.tasks : decltype(sums.tasks)();
}

Filter TrendPanel::chosenJobs() const
{
    const TimeRange range = m_charts.first()->selection().value_or(TimeRange());
    return {.queue = m_queue.name,
            .task = task().value_or(QString()).remove(flow::Key::otherName()),
            .from = range.from,
            .to = range.to};
}

void TrendPanel::request()
{
    const Duration length = std::chrono::hours(m_ranges->checkedId());
    m_feed->want({.scope = {m_queue.name, task()}, .length = length});
    m_taskFeed->want({.scope = {m_queue.name}, .length = length, .byTask = true});
}

void TrendPanel::showCharts()
{
    const FlowFeed::Sums& sums = m_feed->sums();
    flow::Course course = sums.course;
    if (sums.request.scope.queue != m_queue.name)
        course.points.clear();
    const QList<Plot> plots = plotsOf(course, m_queue.capacity, !sums.request.scope.task);
    for (int place = 0; place < m_charts.size(); ++place) {
        Plot plot = plots.value(place);
        plot.began = m_began;
        plot.placeholder = course.points.isEmpty() ? m_feed->excuse() : Tr::tr("No job was measured in this time.");
        // All four fit on a laptop's screen.
        m_charts[place]->setFixedHeight(window()->height() < 760 ? 132 : 156);
        m_charts[place]->setPlot(plot);
        m_charts[place]->setVisible(place < plots.size());
    }
}

void TrendPanel::showCapacity()
{
    const Duration within = std::chrono::minutes(m_clearWithin->currentData().toInt());
    m_capacity->setText(flow::capacityAdvice(m_queue, within).text());
    // Offered only where the choice makes a difference.
    m_clearWithin->setVisible(m_clearWithin->hasFocus() ||
                              flow::slotsToClear(m_queue, 5min) > flow::slotsToClear(m_queue, 4h));
    m_compare->setEnabled(m_page.viewState().isLive());
}

void TrendPanel::showSelection(std::optional<TimeRange> range)
{
    for (TrendChart* chart : std::as_const(m_charts))
        chart->setSelection(range);
    m_compare->setVisible(range.has_value());
    m_hint->setText(range ? Tr::tr("%1 to %2").arg(ui::moment(range->from), ui::moment(range->to))
                          : Tr::tr("Drag over a chart to see those jobs, and what they have in common."));
}

} // namespace qs
