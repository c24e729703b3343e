#include "views/pages/pages.h"

#include "model/domain/core/tr.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/findings/finding_list.h"
#include "views/pages/overview/overview_charts.h"
#include "views/pages/schedules/scheduler_metrics_panel.h"
#include "views/pages/timers/timer_scan_panel.h"

#include "views/pages/needs.h"
#include "views/pages/overview/overview_tiles.h"
#include "views/pages/queues/queue_model.h"
#include "views/pages/workers/worker_model.h"
#include <QMenu>
#include <QPushButton>

namespace qs {
namespace {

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

class OverviewPage : public SourcePage {
public:
    explicit OverviewPage(SourceViewState& viewState) : SourcePage(viewState)
    {
        showOnlyWith(Content::Heartbeats, m_table);
        auto* head =
            ui::column({m_findings, ui::row({m_findings->moreButton(), ui::Stretch(), m_counted}), m_tiles}, 3);

        auto* scroll = ui::scrolling(ui::column({head, m_queueTable, m_allQueues, m_timerScan, m_charts,
                                                 ui::Grow{m_schedulerMetrics}, m_table, m_unchecked, ui::Stretch()}));
        m_allQueues->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        m_allQueues->hide();
        connect(m_allQueues, &QPushButton::clicked, this,
                [this] { emit rowsWanted(to::Queue{m_queues->items({m_queues->keyAt(0)}).value(0).name}); });
        m_unchecked->setObjectName("unchecked");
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

    void tick() override
    {
        showFindings();
        m_workers->repaintCells();
        m_tiles->refresh();
        // The counts are read less often than the rest, which is worth a word only when they lag.
        constexpr Duration noticeable = 15s;
        const AssessmentPtr assessment = viewState().assessment();
        const Duration lag = assessment && assessment->traits().has(Content::Jobs)
                                 ? assessment->now() - assessment->observation.summary.takenAt
                                 : 0s;
        m_counted->setText(lag < noticeable ? QString() : Tr::tr("Jobs counted %1 ago").arg(formatSpan(lag)));
    }

    void takeFocus() override { m_findings->focusWorst(); }

protected:
    void refresh() override
    {
        const AssessmentPtr assessment = viewState().assessment();
        m_timerScan->refresh();
        m_schedulerMetrics->refresh();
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
        ui::showText(m_unchecked, unchecked.isEmpty()
                                      ? QString()
                                      : Tr::tr("Not checked") + ":\n· " + textsOf(unchecked).join("\n· "));
        const AssessmentPtr fleet = viewState().workers();
        showWorkers(*m_workers, *m_table, fleet ? fleet->workers : QList<JudgedWorker>(), fleet);
        constexpr int mostWorkers = 8;
        m_table->setFixedHeight(m_table->heightForRows(std::clamp(m_workers->rowCount(), 1, mostWorkers)));
        m_table->setPlaceholder(assessment ? whyNoWorkers(*assessment) : viewState().excuse());
        tick();
    }

private:
    void showFindings()
    {
        m_findings->setHeld(m_table->isPointerOverARow() || m_queueTable->isPointerOverARow());
        if (const AssessmentPtr assessment = viewState().assessment()) {
            const Finding fine{.severity = Severity::Fine,
                               .title = Tr::tr("Nothing needs attention"),
                               .evidence = whatWasChecked(*assessment)};
            m_findings->present(assessment->rootCauses(), fine);
        } else {
            m_findings->present(
                {},
                {.severity = Severity::Notice, .title = Tr::tr("No findings yet"), .evidence = viewState().excuse()});
        }
    }

    FindingList* m_findings = new FindingList(*this);
    QLabel* m_counted = ui::label({}, "muted");
    OverviewTiles* m_tiles = new OverviewTiles(*this);
    OverviewCharts* m_charts = new OverviewCharts(*this);
    TimerScanPanel* m_timerScan = new TimerScanPanel(*this, TimerScanPanel::Chart::Hidden);
    SchedulerMetricsPanel* m_schedulerMetrics = new SchedulerMetricsPanel(viewState());
    QueueModel* m_queues = makeQueueModel(viewState(), false, this);
    LiveTable* m_queueTable = new LiveTable(m_queues, "overviewQueues", Tr::tr("Queues"));
    QPushButton* m_allQueues = ui::button({}, "allQueues", "link");
    QLabel* m_unchecked = ui::paragraph({}, "muted");
    WorkerModel* m_workers = makeWorkerModel(viewState(), false, this);
    LiveTable* m_table = new LiveTable(m_workers, "overviewWorkers", Tr::tr("Workers"));
};

} // namespace

SourcePage* makeOverviewPage(SourceViewState& viewState)
{
    return new OverviewPage(viewState);
}

} // namespace qs
