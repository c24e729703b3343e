#include "views/pages/timers/timer_scan_panel.h"

#include "model/domain/core/tr.h"
#include "model/domain/flow/sampler.h"
#include "views/kit/charts/due_histogram.h"
#include "views/kit/charts/flow_plots.h"
#include "views/kit/charts/trend_chart.h"
#include "views/kit/widgets/parts.h"

#include "views/kit/charts/event_marks.h"
#include "views/kit/widgets/link_button.h"
#include "views/pages/flow_feed.h"
#include "views/pages/page.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QStackedWidget>
#include <QWidget>

namespace qs {

/// The few shards or workflows with the most timers of one state. Each leads to its timers.
class OutlierList : public QWidget {
public:
    OutlierList(SourcePage& page, const QString& objectName, TimerState state)
    {
        constexpr int mostShown = 4;
        QBoxLayout* lines = ui::column({m_none}, 0);
        for (int place = 0; place < mostShown; ++place) {
            m_links << new LinkButton(objectName + QString::number(place));
            lines->addWidget(m_links.last());
            connect(m_links.last(), &QPushButton::clicked, this, [this, &page, place, state] {
                const TimerScan::Outlier chosen = m_shown.value(place);
                const TimerScope scope = chosen.workflow.isEmpty()
                                             ? TimerScope{.shard = chosen.shard}
                                             : TimerScope{.domain = chosen.domain, .workflow = chosen.workflow};
                emit page.rowsWanted(
                    to::Timers{.state = state, .scope = scope, .onlyFuture = state == TimerState::Orphan});
            });
        }
        lines->addStretch();
        setLayout(lines);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }

    void present(const QList<TimerScan::Outlier>& outliers)
    {
        m_shown = outliers;
        m_none->setVisible(outliers.isEmpty());
        for (qsizetype place = 0; place < m_links.size(); ++place) {
            const TimerScan::Outlier each = outliers.value(place);
            m_links[place]->setName(Count{each.count}.text() + " · " + each.label().text());
            m_links[place]->setVisible(place < outliers.size());
        }
    }

private:
    QList<LinkButton*> m_links;
    QLabel* m_none = ui::label(Tr::tr("none"));
    QList<TimerScan::Outlier> m_shown;
};

TimerScanPanel::TimerScanPanel(SourcePage& page, Chart chart)
    : m_viewState(page.viewState()), m_status(ui::label({}, "muted")), m_progress(new QProgressBar),
      m_stop(ui::button({}, "toggleScan", "link")), m_histogram(new DueHistogram),
      m_worstBy(ui::comboBox("worstBy", Tr::tr("Where most timers are"))),
      m_shards(new OutlierList(page, "worstShard", TimerState::Orphan)),
      m_workflows(new OutlierList(page, "worstWorkflow", TimerState::Orphan)),
      m_runs(new OutlierList(page, "busiestRun", TimerState::Pending)), m_flow(new FlowFeed(m_viewState, this)),
      m_orphans(new TrendChart("orphansChart", TrendChart::Drag::None, 120))
{
    ui::setLook(this, "card");
    m_status->setObjectName("scanStatus");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);
    m_progress->setAccessibleName(Tr::tr("Progress of the scan"));
    m_worstBy->addItems(
        {Tr::tr("Future orphans by workflow"), Tr::tr("Future orphans by shard"), Tr::tr("Pending timers by run")});
    auto* lists = new QStackedWidget;
    for (OutlierList* list : {m_workflows, m_shards, m_runs})
        lists->addWidget(list);
    connect(m_worstBy, &QComboBox::currentIndexChanged, lists, &QStackedWidget::setCurrentIndex);
    connect(m_worstBy, &QComboBox::activated, this, [this] { m_listChosen = true; });
    ui::setLook(m_orphans, "bare");
    m_orphans->layout()->setContentsMargins(0, 0, 0, 0);
    markEvents(m_orphans, m_viewState.monitor());

    auto* parts = ui::row({}, 28);
    parts->addLayout(ui::column({ui::label(Tr::tr("Due within"), "strong"), m_histogram}, 4), 8);
    parts->addWidget(m_orphans, 7, Qt::AlignTop);
    parts->addLayout(ui::column({m_worstBy, ui::Grow{lists}}, 4), 5);
    if (chart == Chart::Hidden)
        m_orphans->hide();
    setLayout(ui::column({parts, ui::row({m_status, ui::Stretch(), m_progress, m_stop})}, 4));
    layout()->setContentsMargins(14, 10, 14, 6);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_viewState.monitor().setScanning(m_stopped); });
    connect(m_flow, &FlowFeed::changed, this, [this] {
        Plot orphans = plots::waiting(m_flow->sums().course);
        orphans.title = Tr::tr("Orphans over time");
        orphans.placeholder = m_flow->excuse();
        m_orphans->setPlot(orphans);
    });
    hide();
}

void TimerScanPanel::refresh()
{
    const AssessmentPtr assessment = m_viewState.assessment();
    setVisible(assessment && assessment->observation.summary.timerScan);
    if (isHidden())
        return;
    const TimerScan& timerScan = *assessment->observation.summary.timerScan;
    m_stopped = timerScan.stopped;
    QStringList status{assessment->timerCounts(),
                       timerScan.complete
                           ? Tr::tr("scanned %1 ago").arg(formatSpan(m_viewState.now() - timerScan.takenAt))
                           : Tr::tr("so far")};
    const bool underWay = timerScan.shardsDone < timerScan.shards;
    if (timerScan.stopped)
        status << Tr::tr("scanning is stopped");
    else if (underWay)
        status << Tr::tr("scanning shard %L1 of %L2").arg(timerScan.shardsDone + 1).arg(timerScan.shards);
    m_status->setText(status.join(" · "));
    m_progress->setVisible(underWay && m_viewState.isLive());
    m_progress->setRange(0, timerScan.shards);
    m_progress->setValue(timerScan.shardsDone);
    m_stop->setVisible(m_viewState.isLive());
    m_stop->setText(timerScan.stopped ? Tr::tr("Scan on") : Tr::tr("Stop scanning"));
    m_histogram->present(timerScan);
    if (!m_orphans->isHidden())
        m_flow->want({.scope = {.queue = flow::timersKey(TimerState::Orphan).queue},
                      .length = std::chrono::days(30),
                      .shortest = 1min});
    if (timerScan.complete && !std::exchange(m_listChosen, true) && timerScan.orphansByWorkflow.isEmpty())
        m_worstBy->setCurrentIndex(m_worstBy->count() - 1);
    m_shards->present(timerScan.orphansByShard);
    m_workflows->present(timerScan.orphansByWorkflow);
    m_runs->present(timerScan.timersByRun);
}

} // namespace qs
