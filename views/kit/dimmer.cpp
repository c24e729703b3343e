#include "views/kit/dimmer.h"

#include "views/kit/theme.h"

#include <QEvent>
#include <QPainter>

namespace qs {

Dimmer::Dimmer(QWidget* parent) : QWidget(parent)
{
    setObjectName("dimmer");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->installEventFilter(this);
}

void Dimmer::setDimmed(bool dimmed)
{
    if (dimmed == !isHidden())
        return;
    setGeometry(parentWidget()->rect());
    raise();
    setVisible(dimmed);
}

bool Dimmer::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Dimmer::paintEvent(QPaintEvent*)
{
    QColor veil = theme::color("window");
    veil.setAlphaF(0.45F);
    QPainter(this).fillRect(rect(), veil);
}

} // namespace qs
