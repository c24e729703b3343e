#include "views/pages/overview/overview_page.h"

#include "model/domain/core/tr.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/findings/finding_list.h"
#include "views/pages/overview/overview_charts.h"
#include "views/pages/schedules/scheduler_metrics_panel.h"
#include "views/pages/timers/timer_scan_panel.h"

#include "views/kit/widgets/link_card.h"
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace qs {
namespace {

QString otherWorkers(const Assessment& assessment)
{
    QStringList parts;
    for (const auto& name : stateNames<Verdict>()) {
        if (const qint64 count = assessment.count(name.state); count > 0 && name.state != Verdict::Alive)
            parts << Count{count}.text() + ' ' + name.label.text().toLower();
    }
    if (assessment.workers.isEmpty() && assessment.traits().workers.hiddenWhenIdle)
        return Tr::tr("idle ones do not show");
    if (parts.isEmpty())
        return assessment.workers.isEmpty() ? Tr::tr("none registered") : Tr::tr("all heard recently");
    return parts.join(" · ");
}

QString longestWait(const Summary& summary, Instant now)
{
    std::optional<Instant> oldest;
    for (const QueueBacklog& group : summary.jobs.backlog) {
        if (group.oldestDue && (!oldest || group.oldestDue < oldest))
            oldest = group.oldestDue;
    }
    return oldest ? Tr::tr("oldest %1").arg(formatSpan(now - *oldest)) : Tr::tr("none is due");
}

QString whatWasChecked(const Assessment& assessment)
{
    const TimerBehaviour& timers = assessment.traits().timers;
    if (!assessment.unchecked.isEmpty())
        return Tr::tr("Nothing was found, but %Ln {thing|things} could not be checked; see the end of this page.",
                      nullptr, assessment.unchecked.size());
    if (timers.callFunctions)
        return Tr::tr("No interval is starved and no one-shot overdue, in the time that we have watched.");
    return timers.sharded ? Tr::tr("No orphaned or missing timer and no lagging shard, as far as the scan has come.")
                          : Tr::tr("Workers, queues, holds, schedules, failures and capacity were all checked.");
}

QString nextTimer(Duration wait)
{
    return wait < 1s ? Tr::tr("the next is due now") : Tr::tr("next in %1").arg(formatSpan(wait));
}

QString commonestFailure(const Summary& summary)
{
    const auto most = std::ranges::max_element(summary.jobs.failedByTask);
    if (most == summary.jobs.failedByTask.end())
        return Tr::tr("%1 retrying").arg(summary.jobs.counts.value(JobState::Retrying).text());
    if (summary.jobs.failedByTask.size() == 1)
        return Tr::tr("in the task “%1”").arg(most.key());
    return Tr::tr("%1 in the task “%2”").arg(Count{*most}.text(), most.key());
}

} // namespace

QWidget* OverviewPage::Tile::build(const QString& title, const QString& objectName, std::function<void()> follow)
{
    figure = ui::label("—", "figure");
    figure->setObjectName(objectName);
    detail = ui::label({}, "muted");
    caption = ui::label(title, "muted");
    auto* card = new LinkCard(ui::column({caption, figure, detail}, 0), std::move(follow));
    card->setAccessibleName(title);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return card;
}

OverviewPage::OverviewPage(SourceViewState& viewState)
    : SourcePage(viewState), m_findings(new FindingList(*this)), m_counted(ui::label({}, "muted")),
      m_database(ui::paragraph({}, "muted")), m_charts(new OverviewCharts(*this)),
      m_timerScan(new TimerScanPanel(*this)), m_schedulerMetrics(new SchedulerMetricsPanel(viewState)),
      m_queues(makeQueueModel(viewState, false, this)),
      m_queueTable(new LiveTable(m_queues, "overviewQueues", Tr::tr("Queues"))),
      m_allQueues(ui::button({}, "allQueues", "link")), m_unchecked(ui::paragraph({}, "muted")),
      m_workers(makeWorkerModel(viewState, false, this)),
      m_table(new LiveTable(m_workers, "overviewWorkers", Tr::tr("Workers")))
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setMinimumHeight(m_table->heightForRows(4));
    const auto tile = [this](Tile& made, const QString& title, const QString& objectName) {
        return ui::Grow{made.build(title, objectName, [this, &made] { emit rowsWanted(made.link); })};
    };
    auto* tiles = ui::row({tile(m_workersTile, Tr::tr("Workers alive"), "workersTile"),
                           tile(m_waitingTile, Tr::tr("Jobs waiting"), "waitingTile"),
                           tile(m_timersTile, Tr::tr("Pending timers"), "timersTile"),
                           tile(m_failedTile, Tr::tr("Failed for good"), "failedTile")},
                          10);
    auto* head = ui::column({m_findings, ui::row({m_findings->moreButton(), ui::Stretch(), m_counted}), tiles}, 3);

    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(
        ui::widget(ui::column({head, m_queueTable, m_allQueues, m_timerScan, m_charts, ui::Grow{m_schedulerMetrics},
                               ui::Grow{m_table}, m_unchecked, m_database})));
    m_allQueues->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_allQueues->hide();
    connect(m_allQueues, &QPushButton::clicked, this,
            [this] { emit rowsWanted(to::Queue{m_queues->items({m_queues->keyAt(0)}).value(0).name}); });
    m_database->setObjectName("databaseFacts");
    m_unchecked->setObjectName("unchecked");
    m_queueTable->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(&viewState, &SourceViewState::travelled, m_queues, &KeyedModel::clear);
    for (LiveTable* table : {m_queueTable, m_table})
        table->openRowsByLink();
    connect(&viewState, &SourceViewState::travelled, m_workers, &KeyedModel::clear);
    setContent(ui::column({scroll}));

    connect(m_findings, &FindingList::expandedChanged, this, &OverviewPage::showFindings);

    connect(m_table, &LiveTable::menuOpening, this, [this](QMenu* menu, const QString& key) {
        for (const JudgedWorker& each : m_workers->items({key}))
            menu->addAction(Tr::tr("&Evict"), this, [this, key] { emit evictionWanted(key); })
                ->setEnabled(each.verdict == Verdict::Stale && this->viewState().offers(Action::Evict));
    });
}

void OverviewPage::refresh()
{
    const AssessmentPtr assessment = viewState().assessment();
    m_timerScan->refresh();
    m_schedulerMetrics->refresh();
    m_table->setVisible(m_schedulerMetrics->isHidden());
    m_charts->refresh();
    constexpr int mostQueues = 5;
    showQueues(*m_queues, *m_queueTable, assessment ? assessment->queues : QList<JudgedQueue>());
    if (!m_table->isPointerOverARow()) {
        m_queueTable->setVisible(m_queues->rowCount() > 0);
        m_queueTable->setFixedHeight(m_queueTable->heightForRows(std::min(m_queues->rowCount(), mostQueues)));
        m_allQueues->setVisible(m_queues->rowCount() > mostQueues);
    }
    m_allQueues->setText(Tr::tr("Show all %Ln {queue|queues}", nullptr, m_queues->rowCount()));
    const Phrases unchecked = assessment ? assessment->unchecked : Phrases();
    ui::showText(m_unchecked,
                 unchecked.isEmpty() ? QString() : Tr::tr("Not checked") + ":\n· " + textsOf(unchecked).join("\n· "));
    showWorkers(*m_workers, assessment ? assessment->workers : QList<JudgedWorker>(), assessment);
    m_table->setPlaceholder(assessment ? whyNoWorkers(*assessment) : viewState().excuse());
    const QStringList facts =
        assessment ? assessment->observation.server.health.describe(assessment->now()) : QStringList();
    ui::showText(m_database, facts.isEmpty() ? QString() : Tr::tr("Database: %1").arg(facts.join("  ·  ")));
    tick();
}

void OverviewPage::takeFocus()
{
    m_findings->focusWorst();
}

void OverviewPage::tick()
{
    showFindings();
    m_workers->repaintCells();
    if (const AssessmentPtr assessment = viewState().assessment()) {
        showTiles(*assessment);
        return;
    }
    m_counted->clear();
    for (const Tile& tile : {m_workersTile, m_waitingTile, m_timersTile, m_failedTile}) {
        tile.figure->setText("—");
        tile.detail->clear();
    }
}

void OverviewPage::showFindings()
{
    m_findings->setHeld(m_table->isPointerOverARow() || m_queueTable->isPointerOverARow());
    if (const AssessmentPtr assessment = viewState().assessment()) {
        const Finding fine{.severity = Severity::Fine,
                           .title = Tr::tr("Nothing needs attention"),
                           .evidence = whatWasChecked(*assessment)};
        m_findings->present(assessment->rootCauses(), fine);
    } else {
        m_findings->present(
            {}, {.severity = Severity::Notice, .title = Tr::tr("No findings yet"), .evidence = viewState().excuse()});
    }
}

void OverviewPage::showTiles(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    const Instant now = viewState().now();
    const Duration age =
        (viewState().isFrozen() || viewState().cursor() ? now : viewState().monitor().now()) - summary.takenAt;
    if (assessment.traits().recorded)
        m_counted->setText(Tr::tr("Jobs counted at %1").arg(ui::moment(summary.takenAt)));
    else
        m_counted->setText(age < 3s ? Tr::tr("Jobs counted just now")
                                    : Tr::tr("Jobs counted %1 ago").arg(formatSpan(age)));

    m_workersTile.figure->setText(
        Tr::tr("%L1 of %L2").arg(assessment.count(Verdict::Alive)).arg(assessment.workers.size()));
    m_workersTile.detail->setText(otherWorkers(assessment));
    if (!assessment.traits().workers.storesHeartbeats) {
        m_workersTile.figure->setText("—");
        m_workersTile.detail->setText(Tr::tr("not stored"));
    }
    m_waitingTile.figure->setText(Count{summary.jobs.waiting(), assessment.count(JobState::Pending).capped}.text());
    m_waitingTile.detail->setText(
        summary.jobs.held > 0 ? Tr::tr("%1 · %L2 more held").arg(longestWait(summary, now)).arg(summary.jobs.held)
                              : longestWait(summary, now));
    m_timersTile.figure->setText(summary.timers.pending.text());
    m_timersTile.detail->setText(summary.timers.next ? nextTimer(*summary.timers.next - now) : Tr::tr("none is set"));
    const bool keepsFailed = summary.jobs.counts.contains(JobState::Failed);
    m_failedTile.figure->setText(keepsFailed ? assessment.count(JobState::Failed).text() : "—");
    m_failedTile.detail->setText(keepsFailed ? commonestFailure(summary) : Tr::tr("not stored"));
    m_workersTile.caption->setText(Tr::tr("Workers alive"));
    m_waitingTile.caption->setText(Tr::tr("Jobs waiting"));
    m_failedTile.caption->setText(Tr::tr("Failed for good"));
    m_workersTile.link = to::Workers();
    m_waitingTile.link = Filter::waiting(summary.jobs.held > 0);
    m_timersTile.link =
        to::Timers{assessment.traits().timers.callFunctions ? std::nullopt : std::optional(TimerState::Pending)};
    m_failedTile.link = Filter{JobState::Failed};
    if (summary.timerScan)
        showTimerScanTiles(*summary.timerScan, summary);
    if (summary.schedulerMetrics)
        showSchedulerTiles(*summary.schedulerMetrics, assessment);
}

/// A scheduler has neither workers nor jobs.
void OverviewPage::showSchedulerTiles(const SchedulerMetrics& schedulerMetrics, const Assessment& assessment)
{
    const auto show = [](const Tile& tile, const QString& caption, const QString& figure, const QString& detail) {
        tile.caption->setText(caption);
        tile.figure->setText(figure);
        tile.detail->setText(detail);
    };
    const auto count = [&](Firing state) {
        return std::ranges::count(assessment.functions, state, &JudgedFunction::state);
    };
    const auto known = [&](qint64 figure) { return schedulerMetrics.rowsReadAt ? Count{figure}.text() : "—"; };
    m_counted->setText(
        schedulerMetrics.rowsReadAt
            ? Tr::tr("Rows read %1 ago").arg(formatSpan(viewState().now() - *schedulerMetrics.rowsReadAt))
            : Tr::tr("Waiting for the rows"));
    show(m_workersTile, Tr::tr("Functions firing"),
         Tr::tr("%L1 of %L2").arg(count(Firing::Steady)).arg(assessment.functions.size()),
         Tr::tr("%L1 starved · %L2 unknown").arg(count(Firing::Starved)).arg(count(Firing::Unknown)));
    show(m_waitingTile, Tr::tr("Overdue one-shots"), known(assessment.overdueOneShots()),
         Tr::tr("among the rows read"));
    show(m_failedTile, Tr::tr("Connections"), known(assessment.workers.size()), Tr::tr("clients, not heartbeats"));
    m_workersTile.link = to::Schedules();
    m_waitingTile.link = to::Timers{TimerState::Overdue};
    m_failedTile.link = to::Workers();
    if (!assessment.observation.summary.timers.next)
        m_timersTile.detail->setText(Tr::tr("no one-shot is known to come"));
}

/// A workflow engine has no jobs, so their tiles go to its timers.
void OverviewPage::showTimerScanTiles(const TimerScan& timerScan, const Summary& summary)
{
    m_waitingTile.caption->setText(Tr::tr("Orphaned timers"));
    m_failedTile.caption->setText(Tr::tr("Protected timers"));
    m_counted->clear();
    if (!summary.timers.next && !timerScan.complete)
        m_timersTile.detail->setText(Tr::tr("so far"));
    m_waitingTile.figure->setText(Count{timerScan.count(TimerState::Orphan), !timerScan.complete}.text());
    m_waitingTile.detail->setText(Tr::tr("%1 due beyond min-ttl").arg(summary.timers.removableOrphans.text()));
    m_failedTile.figure->setText(Count{timerScan.count(TimerState::Protected), !timerScan.complete}.text());
    m_failedTile.detail->setText(Tr::tr("never deleted"));
    m_waitingTile.link = to::Timers{TimerState::Orphan};
    m_failedTile.link = to::Timers{TimerState::Protected};
}

} // namespace qs
