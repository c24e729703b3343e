#include "views/pages/page.h"

#include <QLayout>

namespace qs {

SourcePage::SourcePage(Lens& lens) : m_lens(lens), m_dimmer(new Dimmer(this))
{
    connect(&lens, &Lens::changed, this, [this] {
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
