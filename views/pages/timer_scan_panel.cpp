#include "views/pages/timer_scan_panel.h"

#include "model/domain/core/tr.h"
#include "views/kit/due_histogram.h"
#include "views/kit/parts.h"

#include <QProgressBar>

namespace qs {

namespace {

constexpr qsizetype shownOfEach = 5;

QLabel* outlierLabel(const QString& objectName)
{
    QLabel* label = ui::label();
    label->setObjectName(objectName);
    label->setAlignment(Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return label;
}

void showOutliers(QLabel* label, const QList<TimerScan::Outlier>& outliers)
{
    QStringList lines;
    QStringList elided;
    for (const TimerScan::Outlier& each : outliers) {
        lines << Count{each.count}.text() + "  " + each.label().text().simplified();
        elided << label->fontMetrics().elidedText(lines.last(), Qt::ElideMiddle, label->width());
    }
    label->setText(lines.isEmpty() ? Tr::tr("none") : elided.mid(0, shownOfEach).join('\n'));
    label->setToolTip(ui::toolTip(lines.join('\n'), false));
}

} // namespace

TimerScanPanel::TimerScanPanel(SourceViewState& viewState)
    : m_viewState(viewState), m_status(ui::label({}, "muted")), m_progress(new QProgressBar),
      m_stop(ui::button({}, "toggleScan", "link")), m_histogram(new DueHistogram),
      m_shards(outlierLabel("worstShards")), m_workflows(outlierLabel("worstWorkflows")),
      m_runs(outlierLabel("busiestRuns"))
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
    parts->addLayout(titled(Tr::tr("Orphans by shard"), m_shards), 3);
    parts->addLayout(titled(Tr::tr("Orphans by workflow"), m_workflows), 5);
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
    layout()->activate();
    showOutliers(m_shards, timerScan.orphansByShard);
    showOutliers(m_workflows, timerScan.orphansByWorkflow);
    showOutliers(m_runs, timerScan.timersByRun);
}

} // namespace qs
