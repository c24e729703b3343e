#include "views/incidents/incident_pane.h"

#include "model/domain/core/tr.h"
#include "views/incidents/incident_table.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace qs {

namespace {

Plot plotOf(const IncidentAccount& account)
{
    const IncidentChart& chart = account.incident().chart;
    Plot plot{.unit = isInSeconds(chart) ? Plot::Unit::Seconds : Plot::Unit::Number};
    if (chart.points.isEmpty())
        return plot;
    plot.title = titleOf(chart);
    plot.range = {chart.points.first().range.from, chart.points.last().range.to};
    plot.shaded = account.incident().range();
    const bool withDone =
        std::ranges::any_of(chart.points, [](const auto& each) { return each.donePerMinute.has_value(); });
    if (withDone)
        plot.lines << Plot::Line{Tr::tr("done"), Tone::Accent};
    plot.lines << Plot::Line{withDone ? Tr::tr("failed attempts") : QString(),
                             chart.figure.measure == Figure::Measure::Failed ? Tone::Critical : Tone::Accent};
    for (const IncidentChart::Point& each : chart.points) {
        Plot::Point point{each.range, {each.value}, each.usual};
        if (withDone)
            point.values.prepend(each.donePerMinute);
        // A step without a length may just have had no job to measure.
        if (point.isBlank() && !isInSeconds(chart))
            point.certainty = flow::Certainty::Unknown;
        plot.points << point;
    }
    for (const SourceEvent& event : account.events()) {
        if (event.kind != SourceEvent::Kind::Course)
            plot.marks << Plot::Mark{event.at, labelOnChartOf(event)};
    }
    return plot;
}

QString keyOfCause(const IncidentCause& cause)
{
    // Without their text, two errors can differ in nothing but their times.
    return QStringList{cause.kind, cause.title.text(), cause.tasks.join(','), formatInstant(cause.seen.from)}.join('/');
}

} // namespace

IncidentPane::IncidentPane()
    : m_title(ui::paragraph({}, "strong")), m_toll(ui::paragraph()), m_seen(ui::paragraph({}, "muted")),
      m_note(ui::button(Tr::tr("Add a &note…"), "incidentNote")),
      m_summary(ui::button(Tr::tr("&Copy summary"), "incidentSummary")),
      m_snapshot(ui::button(Tr::tr("&Export snapshot…"), "incidentSnapshot")),
      m_report(ui::button(Tr::tr("Save re&port…"), "incidentReport", "primary")),
      m_retryAll(ui::button({}, "incidentRetryAll")),
      m_chart(new TrendChart("incidentChart", TrendChart::Drag::Chooses, 140)), m_causes(makeCauseModel()),
      m_causeTable(new LiveTable(m_causes, "incidentCauses", Tr::tr("Causes"))), m_events(new QScrollArea)
{
    setObjectName("incidentPane");
    m_title->setObjectName("incidentTitle");
    m_toll->setObjectName("incidentToll");
    m_seen->setObjectName("incidentSeen");
    ui::setLook(m_chart, "bare");
    m_chart->layout()->setContentsMargins({});
    m_causeTable->setMinimumHeight(m_causeTable->heightForRows(3));
    m_causeTable->setPlaceholder(Tr::tr("The rows do not show a cause."));
    m_events->setObjectName("incidentEvents");
    m_events->setAccessibleName(Tr::tr("Order of events"));
    m_events->setWidgetResizable(true);
    m_events->viewport()->setAutoFillBackground(false);
    m_events->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QFrame* top =
        ui::frame("card", ui::column({ui::row({ui::Grow{m_title}, m_note, m_summary, m_snapshot, m_report}),
                                      ui::row({ui::Grow{ui::column({m_toll, m_seen}, 1)}, m_retryAll}), m_chart},
                                     4));
    QFrame* events = ui::frame(
        "card", ui::column({ui::label(Tr::tr("Order of events"), "strong"), ui::Grow{m_events}}, 4), {14, 8, 4, 4});
    QBoxLayout* below = ui::row({});
    below->addWidget(m_causeTable, 3);
    below->addWidget(events, 2);
    for (QWidget* half : QList<QWidget*>{m_causeTable, events})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(ui::column({top, ui::Grow{below}}, 8));

    connect(m_note, &QPushButton::clicked, this, &IncidentPane::noteWanted);
    connect(m_summary, &QPushButton::clicked, this, &IncidentPane::summaryWanted);
    connect(m_snapshot, &QPushButton::clicked, this, &IncidentPane::snapshotWanted);
    connect(m_report, &QPushButton::clicked, this, &IncidentPane::reportWanted);
    connect(m_chart, &TrendChart::rangeChosen, this, [this](const TimeRange& range) { emit rowsWanted(range); });
    connect(m_causeTable, &LiveTable::linkFollowed, this, &IncidentPane::rowsWanted);
    connect(m_retryAll, &QPushButton::clicked, this,
            [this] { emit actionWanted(Intent::on(Action::Retry, m_account.incident().stillFailed())); });
    const auto retry = [this](const QString& key) {
        for (const IncidentCause& cause : m_causes->items({key})) {
            if (retryCell(cause).button)
                emit actionWanted(Intent::on(Action::Retry, cause.stillFailed));
        }
    };
    connect(m_causeTable, &LiveTable::buttonClicked, this, retry);
    connect(m_causeTable, &LiveTable::menuOpening, this, [this, retry](QMenu* menu, const QString& key) {
        if (const Cell cell = retryCell(m_causes->items({key}).value(0)); cell.button)
            menu->addAction(cell.text, this, [retry, key] { retry(key); });
    });
    m_causeTable->openRowsByLink();
}

QList<QAbstractButton*> IncidentPane::buttons() const
{
    return {m_report, m_snapshot, m_summary, m_note};
}

Cell IncidentPane::retryCell(const IncidentCause& cause) const
{
    const qint64 left = cause.jobs.value_or(FailedJobs()).stillFailed;
    if (m_offers.retry && !cause.stillFailed.isEmpty())
        return {.text = Tr::tr("Retry %L1…").arg(cause.stillFailed.size()), .button = true};
    return left > 0 ? Cell{.text = Tr::tr("%L1 still failed").arg(left),
                           .toolTip = m_offers.noRetryBecause,
                           .tone = Tone::Warning}
                    : Cell();
}

ItemModel<IncidentCause>* IncidentPane::makeCauseModel()
{
    using Row = const IncidentCause&;
    const auto counted = [](qint64 FailedJobs::* count) {
        return [count](Row row) { return row.jobs ? jobCountCell(*row.jobs.*count) : Cell(); };
    };
    const auto title = [](Row row) {
        const to::Failures failures{.task = row.tasks.size() == 1 ? row.tasks.first() : QString(),
                                    .from = row.seen.from};
        const FailedJobs jobs = row.jobs.value_or(FailedJobs());
        // What a runtime puts before the class would fill the cell.
        const QString whole = row.title.text();
        const qsizetype start = row.errorClass.isEmpty() ? 0 : whole.indexOf(row.errorClass + ':');
        return Cell{.text = whole.mid(std::max<qsizetype>(start, 0)), .toolTip = whole, .exact = whole}.linked(
            failures, jobs.stillFailed + jobs.retrying > 0);
    };
    return new ItemModel<IncidentCause>(
        keyOfCause,
        {
            {.title = Tr::tr("Cause"), .cell = title, .least = 18},
            {.title = Tr::tr("Task"), .width = 13, .cell = [](Row row) { return Cell{listSome(row.tasks).text()}; }},
            {Tr::tr("Failed"), 5, counted(&FailedJobs::all)},
            {.title = Tr::tr("Recovered"), .width = 8, .cell = counted(&FailedJobs::recovered)},
            {{}, 12, [this](Row row) { return retryCell(row); }},
        },
        this);
}

void IncidentPane::present(const IncidentAccount& account)
{
    const Incident& incident = account.incident();
    if (std::tie(incident.id, account.source()) != std::tie(m_account.incident().id, m_account.source())) {
        m_causes->clear();
        m_events->verticalScrollBar()->setValue(0);
    }
    m_account = account;
    m_title->setText(incident.title.text());
    m_toll->setText(account.when(ui::zone()) + ". " + account.toll().text());
    m_seen->setText(account.howItWasSeen().text());
    m_chart->setPlot(plotOf(account));
    m_chart->setVisible(!incident.chart.points.isEmpty());
    m_causes->setItems(incident.causes);
    const bool counted = std::ranges::any_of(incident.causes, [](const auto& each) { return each.jobs.has_value(); });
    for (const int column : {2, 3, 4})
        m_causeTable->columns().setAvailable(column, counted);
    setOffers(m_offers);
    showEvents();
}

void IncidentPane::setOffers(const Offers& offers)
{
    m_offers = offers;
    m_note->setVisible(offers.note);
    qsizetype causes = 0;
    qsizetype jobs = 0;
    for (const IncidentCause& cause : m_account.incident().causes) {
        causes += cause.stillFailed.isEmpty() ? 0 : 1;
        jobs += cause.stillFailed.size();
    }
    m_retryAll->setText(Tr::tr("Retr&y all %L1…").arg(jobs));
    m_retryAll->setVisible(offers.retry && causes > 1);
    m_causes->repaintCells();
}

void IncidentPane::showEvents()
{
    QStringList lines;
    for (const SourceEvent& event : m_account.events())
        lines << m_account.timeOf(event.at, ui::zone()) << sentenceOf(event).text() << event.about;
    if (std::exchange(m_eventLines, lines) == lines)
        return;
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const SourceEvent& event : m_account.events()) {
        QLabel* time = ui::label(m_account.timeOf(event.at, ui::zone()), "muted");
        time->setToolTip(ui::toolTip(ui::moment(event.at)));
        QLabel* text = ui::paragraph(sentenceOf(event).text());
        text->setObjectName("incidentEvent");
        text->setAlignment(Qt::AlignTop);
        const bool hasReceipt = event.kind == SourceEvent::Kind::Action && !event.about.isEmpty();
        grid->addWidget(time, row, 0, Qt::AlignTop);
        grid->addWidget(text, row, 1, 1, hasReceipt ? 1 : 2);
        if (hasReceipt) {
            QPushButton* receipt = ui::button(Tr::tr("Receipt"), "incidentReceipt", "step");
            connect(receipt, &QPushButton::clicked, this,
                    [this, id = event.about] { emit rowsWanted(to::Journal{id}); });
            grid->addWidget(receipt, row, 2, Qt::AlignTop);
        }
        ++row;
    }
    grid->setRowStretch(row, 1);
    const int scrolled = m_events->verticalScrollBar()->value();
    m_events->setWidget(ui::widget(grid));
    m_events->widget()->setAutoFillBackground(false);
    m_events->verticalScrollBar()->setValue(scrolled);
}

} // namespace qs
