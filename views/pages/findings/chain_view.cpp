#include "views/pages/findings/chain_view.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/link_button.h"
#include "views/kit/widgets/parts.h"
#include <QLabel>
#include <QPushButton>

namespace qs {

ChainView::ChainView() : m_layout(ui::column({}, 5))
{
    setObjectName("chain");
    setLayout(m_layout);
    hide();
}

void ChainView::addRow()
{
    const qsizetype place = m_rows.size();
    const QString number = QString::number(place);
    Row row{.heading = ui::label(),
            .link = new LinkButton("stepLink" + number),
            .mark = new MarkIcon,
            .state = ui::label({}, "strong"),
            .detail = ui::paragraph({}, "muted")};
    row.heading->setObjectName("step" + number);
    row.heading->setMinimumWidth(40);
    QLabel* arrow = ui::label(place > 0 ? "↳ " : "", "muted");
    arrow->setAlignment(Qt::AlignTop);
    arrow->setVisible(place > 0);
    row.whole = ui::widget(
        ui::row({arrow, ui::Grow{ui::column(
                            {ui::row({row.heading, row.link, row.mark, row.state, ui::Stretch()}, 5), row.detail}, 0)}},
                0));
    row.whole->setContentsMargins(12 * static_cast<int>(std::min<qsizetype>(place, 4)), 0, 0, 0);
    connect(row.link, &QPushButton::clicked, this, [this, place] {
        const Step step = m_steps.value(place);
        if (step.kind == "job")
            emit linkFollowed(to::JobsById{{step.id}});
        else
            emit linkFollowed(to::Workers{step.id});
    });
    m_layout->addWidget(row.whole);
    m_rows << row;
}

void ChainView::present(const QList<Step>& steps)
{
    m_steps = steps;
    while (m_rows.size() < steps.size())
        addRow();
    for (qsizetype place = 0; place < m_rows.size(); ++place) {
        const Row& row = m_rows[place];
        row.whole->setVisible(place < steps.size());
        if (place >= steps.size())
            continue;
        const Step& step = steps[place];
        const bool leadsOn = (step.kind == "job" || step.kind == "worker") && step.state != "gone";
        const QString heading = headingOf(steps, place).simplified();
        ui::showText(row.heading, leadsOn ? QString() : heading);
        row.link->setName(heading);
        row.link->setVisible(leadsOn);
        ui::showText(row.state, stateLabelOf(step));
        row.mark->setMark(step.kind == "job" ? markOf(stateWithId(step.state, JobState::Pending))
                                             : markOf(step.severity));
        row.mark->setVisible(!row.state->isHidden());
        ui::showText(row.detail, step.detail.text());
    }
    setVisible(!steps.isEmpty());
}

} // namespace qs
