#include "views/pages/survey_panel.h"

#include "model/domain/tr.h"
#include "views/kit/due_histogram.h"
#include "views/kit/parts.h"

#include <QProgressBar>

namespace qs {

namespace {

constexpr qsizetype shownOfEach = 5;

QLabel* tallyLabel(const QString& objectName)
{
    QLabel* label = ui::label();
    label->setObjectName(objectName);
    label->setAlignment(Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return label;
}

void showTallies(QLabel* label, const QList<TimerSurvey::Tally>& tallies)
{
    QStringList lines;
    QStringList elided;
    for (const TimerSurvey::Tally& each : tallies) {
        lines << Count{each.count}.text() + "  " + each.label().simplified();
        elided << label->fontMetrics().elidedText(lines.last(), Qt::ElideMiddle, label->width());
    }
    label->setText(lines.isEmpty() ? Tr::tr("none") : elided.mid(0, shownOfEach).join('\n'));
    label->setToolTip(ui::toolTip(lines.join('\n'), false));
}

} // namespace

SurveyPanel::SurveyPanel(Lens& lens)
    : m_lens(lens), m_status(ui::label({}, "muted")), m_progress(new QProgressBar),
      m_stop(ui::button({}, "toggleScan", "link")), m_histogram(new DueHistogram), m_shards(tallyLabel("worstShards")),
      m_workflows(tallyLabel("worstWorkflows")), m_runs(tallyLabel("busiestRuns"))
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
    connect(m_stop, &QPushButton::clicked, this, [this] { m_lens.monitor().setScanning(m_stopped); });
    hide();
}

void SurveyPanel::refresh()
{
    const AssessmentPtr assessment = m_lens.assessment();
    setVisible(assessment && assessment->observation.jobs.survey);
    if (isHidden())
        return;
    const TimerSurvey& survey = *assessment->observation.jobs.survey;
    m_stopped = survey.stopped;
    QStringList status{assessment->timerCounts(),
                       survey.complete ? Tr::tr("scanned %1 ago").arg(formatSpan(m_lens.now() - survey.takenAt))
                                       : Tr::tr("so far")};
    const bool underWay = survey.shardsDone < survey.shards;
    if (survey.stopped)
        status << Tr::tr("scanning is stopped");
    else if (underWay)
        status << Tr::tr("scanning shard %L1 of %L2").arg(survey.shardsDone + 1).arg(survey.shards);
    m_status->setText(status.join(" · "));
    m_progress->setVisible(underWay && m_lens.isLive());
    m_progress->setRange(0, survey.shards);
    m_progress->setValue(survey.shardsDone);
    m_stop->setVisible(m_lens.isLive());
    m_stop->setText(survey.stopped ? Tr::tr("Scan on") : Tr::tr("Stop scanning"));
    m_histogram->present(survey);
    layout()->activate();
    showTallies(m_shards, survey.orphansByShard);
    showTallies(m_workflows, survey.orphansByWorkflow);
    showTallies(m_runs, survey.timersByRun);
}

} // namespace qs
