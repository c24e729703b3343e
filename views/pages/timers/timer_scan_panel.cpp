#include "views/pages/timers/timer_scan_panel.h"

#include "model/domain/core/tr.h"
#include "views/kit/charts/due_histogram.h"
#include "views/kit/widgets/parts.h"

#include "views/pages/page.h"
#include "views/pages/timers/outlier_list.h"
#include <QProgressBar>

namespace qs {

TimerScanPanel::TimerScanPanel(SourcePage& page)
    : m_viewState(page.viewState()), m_status(ui::label({}, "muted")), m_progress(new QProgressBar),
      m_stop(ui::button({}, "toggleScan", "link")), m_histogram(new DueHistogram),
      m_shards(new OutlierList(page, "worstShard", TimerState::Orphan)),
      m_workflows(new OutlierList(page, "worstWorkflow", TimerState::Orphan)),
      m_runs(new OutlierList(page, "busiestRun", TimerState::Pending))
{
    ui::setLook(this, "card");
    m_status->setObjectName("scanStatus");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);
    m_progress->setAccessibleName(Tr::tr("Progress of the scan"));
    const auto titled = [](const QString& title, QWidget* content) {
        return ui::column({ui::label(title, "strong"), content}, 4);
    };
    auto* parts = ui::row({}, 18);
    parts->addLayout(titled(Tr::tr("Due within"), m_histogram), 9);
    parts->addLayout(titled(Tr::tr("Future orphans by shard"), m_shards), 5);
    parts->addLayout(titled(Tr::tr("Future orphans by workflow"), m_workflows), 5);
    parts->addLayout(titled(Tr::tr("Pending timers by run"), m_runs), 5);
    setLayout(ui::column({parts, ui::row({m_status, ui::Stretch(), m_progress, m_stop})}, 4));
    layout()->setContentsMargins(14, 10, 14, 6);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_viewState.monitor().setScanning(m_stopped); });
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
    m_shards->present(timerScan.orphansByShard);
    m_workflows->present(timerScan.orphansByWorkflow);
    m_runs->present(timerScan.timersByRun);
}

} // namespace qs
