#include "views/kit/widgets/link_button.h"
#include "views/kit/widgets/parts.h"
#include <QStyleOptionButton>
#include <QStylePainter>

namespace qs {

LinkButton::LinkButton(const QString& objectName)
{
    setObjectName(objectName);
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    ui::setLook(this, "step");
}

void LinkButton::setName(const QString& name)
{
    setText(name.simplified().replace('&', "&&"));
    setToolTip(ui::toolTip(name));
}

QSize LinkButton::minimumSizeHint() const
{
    return sizeHint().boundedTo({40, QWIDGETSIZE_MAX});
}

void LinkButton::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    if (width() < sizeHint().width())
        option.text = fontMetrics().elidedText(text(), Qt::ElideRight, width() - 8, Qt::TextShowMnemonic);
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

} // namespace qs
