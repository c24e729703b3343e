#include "views/pages/schedules/scheduler_metrics_panel.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/function_verdicts.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"

#include <QBoxLayout>
#include <cmath>

namespace qs {

namespace {

Cell firingCell(const JudgedFunction& function)
{
    using enum Mark::Shape;
    static const QMap<Firing, Mark> marks{
        {Firing::Starved, {Square, Tone::Critical}}, {Firing::Slow, {Triangle, Tone::Warning}},
        {Firing::TooOften, {Cross, Tone::Warning}},  {Firing::Overdue, markOf(TimerState::Overdue)},
        {Firing::Unknown, {Diamond, Tone::Muted}},   {Firing::Steady, markOf(Severity::Fine)}};
    return {.text = labelOf(function.state), .mark = marks.value(function.state)};
}

ItemModel<JudgedFunction>* makeFunctionModel(QObject* parent)
{
    using Row = const JudgedFunction&;
    return new ItemModel<JudgedFunction>(
        &JudgedFunction::name,
        {
            {Tr::tr("State"), 11, firingCell},
            {Tr::tr("Function"), 15, [](Row row) { return Cell{row.name}; }},
            {Tr::tr("Kind"), 9, [](Row row) { return Cell{labelOfRunWord(row.kind())}; }},
            {Tr::tr("Timers"), 17,
             [](Row row) {
                 return Cell{row.overdue > 0 ? Tr::tr("%L1 overdue; %2").arg(row.overdue).arg(row.timers.text())
                                             : row.timers.text()}
                     .linked(to::Timers{.function = row.name});
             }},
            {Tr::tr("Runs a minute"), 12,
             [](Row row) {
                 const QString observed = ratePhrase(row.rate.observedPerMinute).text();
                 return Cell{row.rate.expectedPerMinute > 0
                                 ? Tr::tr("%1 of %2").arg(observed, ratePhrase(row.rate.expectedPerMinute).text())
                                 : observed};
             }},
            {Tr::tr("Delay"), 7,
             [](Row row) {
                 return Cell{row.rate.delay ? formatBriefSpan(*row.rate.delay) : "—"}.lasting(row.rate.delay);
             }},
            {Tr::tr("Why"), 0, [](Row row) { return Cell{row.reason.text(), true}; }},
        },
        parent);
}

} // namespace

SchedulerMetricsPanel::SchedulerMetricsPanel(SourceViewState& viewState)
    : m_viewState(viewState), m_functions(makeFunctionModel(this)),
      m_table(new LiveTable(m_functions, "functions", Tr::tr("Scheduled functions"))),
      m_runs(new TrendChart("runsChart", TrendChart::Drag::None)),
      m_delay(new TrendChart("delayChart", TrendChart::Drag::None))
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->openRowsByLink();
    m_table->setMinimumHeight(m_table->heightForRows(4));
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->setPlaceholder(Tr::tr("The module has no schedule table."));
    TrendChart::link({m_runs, m_delay});
    setLayout(ui::column({ui::row({ui::Grow{m_runs}, ui::Grow{m_delay}}, 10), ui::Grow{m_table}}));
    hide();
    connect(m_table, &LiveTable::selectedKeysChanged, this, &SchedulerMetricsPanel::plot);
    connect(&viewState, &SourceViewState::travelled, m_functions, &KeyedModel::clear);
}

void SchedulerMetricsPanel::refresh()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    setVisible(assessment && assessment->observation.summary.schedulerMetrics);
    if (!assessment || isHidden())
        return;
    m_functions->setItems(assessment->functions);
    plot();
}

void SchedulerMetricsPanel::reveal(const QString& function)
{
    m_table->selectKey(function);
    m_table->setFocus();
}

void SchedulerMetricsPanel::plot()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    if (!assessment)
        return;
    const auto worst = std::ranges::min_element(assessment->functions, {}, [](const JudgedFunction& each) {
        return std::pair(each.state > Firing::Overdue, -each.rate.expectedPerMinute);
    });
    const QString name =
        m_table->selectedKeys().value(0, worst == assessment->functions.end() ? QString() : worst->name);
    const auto rates = assessment->history.schedulerMetrics.rates.value(name);
    QMap<Instant, qint64> observed;
    QMap<Instant, qint64> delay;
    for (const auto& [at, rate] : rates.asKeyValueRange()) {
        if (rate.observedPerMinute)
            observed.insert(at, std::llround(*rate.observedPerMinute));
        if (rate.delay)
            delay.insert(at, toMilliseconds(*rate.delay + 500us));
    }
    const Instant now = assessment->now();
    const TimeRange range{std::min(rates.isEmpty() ? now : rates.firstKey(), now - 1min), now};
    Plot runs{.title = Tr::tr("Runs a minute · %1").arg(name),
              .range = range,
              .lines = {{{}, Tone::Accent}},
              .points = Plot::pointsOf(observed, range, 15s)};
    if (const double expected = rates.isEmpty() ? 0 : rates.last().expectedPerMinute; expected > 0)
        runs.guide = {expected, Tr::tr("%1 expected now").arg(ratePhrase(expected).text())};
    m_runs->setPlot(runs);
    const auto& schedulerMetrics = assessment->observation.summary.schedulerMetrics;
    m_delay->setPlot({.title = Tr::tr("Dispatch delay in ms · %1").arg(name),
                      .range = range,
                      .lines = {{{}, Tone::Warning}},
                      .points = Plot::pointsOf(delay, range, 15s),
                      .caption = schedulerMetrics && schedulerMetrics->measuresDelay
                                     ? Tr::tr("of the runs that started")
                                     : Tr::tr("this server does not measure it")});
}

} // namespace qs
