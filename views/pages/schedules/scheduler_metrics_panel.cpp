#include "views/pages/schedules/scheduler_metrics_panel.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/function_verdicts.h"
#include "views/kit/charts/event_marks.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/flow_feed.h"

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

Plot functionPlot(const flow::Course& course, Tone tone, std::optional<double> (*valueOf)(const flow::TrendStep&))
{
    Plot plot{.range = course.range, .lines = {{{}, tone}}};
    for (const flow::Course::Point& each : course.points) {
        if (each.step.started)
            plot.points << Plot::Point{each.step.range, {valueOf(each.step)}};
    }
    return plot;
}

} // namespace

SchedulerMetricsPanel::SchedulerMetricsPanel(SourceViewState& viewState)
    : m_viewState(viewState), m_flow(new FlowFeed(viewState, this)), m_functions(makeFunctionModel(this)),
      m_table(new LiveTable(m_functions, "functions", Tr::tr("Scheduled functions"))),
      m_runs(new TrendChart("runsChart", TrendChart::Drag::None)),
      m_delay(new TrendChart("delayChart", TrendChart::Drag::None))
{
    for (TrendChart* chart : {m_runs, m_delay})
        markEvents(chart, viewState.monitor());
    m_table->openRowsByLink();
    m_table->setMinimumHeight(m_table->heightForRows(4));
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->setPlaceholder(Tr::tr("The module has no schedule table."));
    TrendChart::link({m_runs, m_delay});
    setLayout(ui::column({ui::row({ui::Grow{m_runs}, ui::Grow{m_delay}}, 10), ui::Grow{m_table}}));
    hide();
    connect(m_table, &LiveTable::selectedKeysChanged, this, &SchedulerMetricsPanel::chooseFunction);
    connect(m_flow, &FlowFeed::changed, this, &SchedulerMetricsPanel::plot);
    connect(&viewState, &SourceViewState::travelled, m_functions, &KeyedModel::clear);
}

void SchedulerMetricsPanel::refresh()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    setVisible(assessment && assessment->observation.summary.schedulerMetrics);
    if (!assessment || isHidden())
        return;
    m_functions->setItems(assessment->functions);
    chooseFunction();
}

void SchedulerMetricsPanel::reveal(const QString& function)
{
    m_table->selectKey(function);
    m_table->setFocus();
}

void SchedulerMetricsPanel::chooseFunction()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    if (!assessment)
        return;
    const auto worst = std::ranges::min_element(assessment->functions, {}, [](const JudgedFunction& each) {
        return std::pair(each.state > Firing::Overdue, -each.rate.expectedPerMinute);
    });
    const QString name =
        m_table->selectedKeys().value(0, worst == assessment->functions.end() ? QString() : worst->name);
    m_flow->want({.scope = {.task = name}, .length = 24h, .shortest = 1min});
}

void SchedulerMetricsPanel::plot()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    if (!assessment)
        return;
    const QString name = m_flow->sums().request.scope.task.value_or(QString());
    Plot runs = functionPlot(m_flow->sums().course, Tone::Accent,
                             [](const flow::TrendStep& step) { return step.perMinute(step.started); });
    runs.title = Tr::tr("Runs a minute · %1").arg(name);
    runs.placeholder = m_flow->excuse();
    if (const auto function = std::ranges::find(assessment->functions, name, &JudgedFunction::name);
        function != assessment->functions.end() && function->rate.expectedPerMinute > 0) {
        const double expected = function->rate.expectedPerMinute;
        runs.guide = {expected, Tr::tr("%1 expected now").arg(ratePhrase(expected).text())};
    }
    m_runs->setPlot(runs);
    const auto& schedulerMetrics = assessment->observation.summary.schedulerMetrics;
    Plot delay = functionPlot(m_flow->sums().course, Tone::Warning,
                              [](const flow::TrendStep& step) { return step.wait.mean().transform(toSeconds); });
    delay.unit = Plot::Unit::Seconds;
    delay.title = Tr::tr("Dispatch delay · %1").arg(name);
    delay.caption = schedulerMetrics && schedulerMetrics->measuresDelay ? Tr::tr("of the runs that started")
                                                                        : Tr::tr("this server does not measure it");
    m_delay->setPlot(delay);
}

} // namespace qs
