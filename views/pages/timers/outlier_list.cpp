#include "views/pages/timers/outlier_list.h"
#include "model/domain/core/tr.h"
#include "views/kit/widgets/link_button.h"
#include "views/kit/widgets/parts.h"
#include "views/pages/page.h"
#include <QBoxLayout>
#include <QLabel>

namespace qs {

OutlierList::OutlierList(SourcePage& page, const QString& objectName, TimerState state)
    : m_none(ui::label(Tr::tr("none")))
{
    constexpr int mostShown = 5;
    QBoxLayout* lines = ui::column({m_none}, 0);
    for (int place = 0; place < mostShown; ++place) {
        m_links << new LinkButton(objectName + QString::number(place));
        lines->addWidget(m_links.last());
        connect(m_links.last(), &QPushButton::clicked, this, [this, &page, place, state] {
            const TimerScan::Outlier chosen = m_shown.value(place);
            const TimerScope scope = chosen.workflow.isEmpty()
                                         ? TimerScope{.shard = chosen.shard}
                                         : TimerScope{.domain = chosen.domain, .workflow = chosen.workflow};
            emit page.rowsWanted(to::Timers{.state = state, .scope = scope, .onlyFuture = state == TimerState::Orphan});
        });
    }
    lines->addStretch();
    setLayout(lines);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void OutlierList::present(const QList<TimerScan::Outlier>& outliers)
{
    m_shown = outliers;
    m_none->setVisible(outliers.isEmpty());
    for (qsizetype place = 0; place < m_links.size(); ++place) {
        const TimerScan::Outlier each = outliers.value(place);
        m_links[place]->setName(Count{each.count}.text() + " · " + each.label().text());
        m_links[place]->setVisible(place < outliers.size());
    }
}

} // namespace qs
