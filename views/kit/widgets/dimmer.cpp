#include "views/kit/widgets/dimmer.h"

#include "views/kit/appearance/theme.h"

#include <QEvent>
#include <QPainter>

namespace qs {

Dimmer::Dimmer(QWidget* parent, bool darkens) : QWidget(parent), m_darkens(darkens)
{
    setObjectName(darkens ? "shade" : "dimmer");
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
    QColor veil = m_darkens ? Qt::black : theme::color("window");
    veil.setAlphaF(m_darkens ? 0.28F : 0.45F);
    QPainter(this).fillRect(rect(), veil);
}

} // namespace qs
