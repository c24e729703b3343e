#include "views/kit/widgets/link_card.h"
#include "views/kit/widgets/parts.h"
#include <QKeyEvent>
#include <QMouseEvent>

namespace qs {

LinkCard::LinkCard(QLayout* content, std::function<void()> follow) : m_follow(std::move(follow))
{
    ui::setLook(this, "card");
    content->setContentsMargins(14, 10, 14, 10);
    setLayout(content);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void LinkCard::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_follow();
}

void LinkCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        m_follow();
    else
        QFrame::keyPressEvent(event);
}

} // namespace qs
