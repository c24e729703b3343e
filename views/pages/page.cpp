#include "views/pages/page.h"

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

} // namespace qs
