#include "views/pages/page.h"

#include "model/domain/diagnosis/diagnosis.h"
#include "views/pages/chain_view.h"
#include <QLayout>

namespace qs {

SourcePage::SourcePage(SourceViewState& viewState) : m_viewState(viewState), m_dimmer(new Dimmer(this))
{
    connect(&viewState, &SourceViewState::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void SourcePage::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

void SourcePage::setContent(QLayout* content)
{
    content->setContentsMargins(0, 12, 0, 0);
    setLayout(content);
}

void SourcePage::showRowsOf(const Finding& finding)
{
    if (finding.kind == kind::failureWave || finding.kind == kind::newError)
        emit failuresWanted(finding.subject);
    else if (const auto* verdict = std::get_if<Verdict>(&finding.rows))
        emit workersWanted(*verdict, {});
    else if (const auto* state = std::get_if<JobState>(&finding.rows))
        emit jobsWanted({*state});
    else if (const auto* jobs = std::get_if<SomeJobs>(&finding.rows))
        emit jobsWanted(*jobs);
    else if (const auto* timers = std::get_if<TimerState>(&finding.rows))
        emit timersWanted(*timers);
    else if (const auto* range = std::get_if<TimeRange>(&finding.rows))
        emit timelineWanted(*range);
    else
        emit schedulesWanted(finding.subject);
}

void SourcePage::remedy(const Finding& finding)
{
    if (const auto* intent = std::get_if<Intent>(&finding.remedy))
        emit actionWanted(*intent);
    else if (std::holds_alternative<AskRestart>(finding.remedy))
        emit restartWanted();
    else
        emit settingsWanted();
}

void SourcePage::follow(ChainView& chain)
{
    connect(&chain, &ChainView::jobWanted, this, &SourcePage::jobWanted);
    connect(&chain, &ChainView::workerWanted, this, [this](const QString& key) { emit workersWanted({}, key); });
}

} // namespace qs
