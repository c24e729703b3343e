#include "views/kit/toast.h"

#include "model/domain/tr.h"
#include "views/kit/mark.h"
#include "views/kit/parts.h"

#include <QEvent>

namespace qs {

Toast::Toast(QWidget* parent)
    : QFrame(parent), m_icon(new MarkIcon), m_text(ui::paragraph()),
      m_undoButton(ui::button(Tr::tr("&Undo…"), "toastUndo"))
{
    setObjectName("toast");
    m_text->setObjectName("toastText");
    ui::setLook(this, "toast");
    auto* dismiss = ui::button(Tr::tr("Dismiss"), "toastDismiss", "link");
    setLayout(ui::row({m_icon, ui::Grow{m_text}, m_undoButton, dismiss}));
    layout()->setContentsMargins(14, 8, 10, 8);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_undoButton, &QPushButton::clicked, this, [this] { m_undo(); });
    parent->installEventFilter(this);
    hide();
}

void Toast::announce(const QString& text, const Mark& mark, std::function<void()> undo)
{
    m_icon->setMark(mark);
    m_text->setText(text);
    m_undo = std::move(undo);
    m_undoButton->setVisible(static_cast<bool>(m_undo));
    show();
    raise();
    place();
}

bool Toast::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return QFrame::eventFilter(watched, event);
}

void Toast::place()
{
    const QSize room = parentWidget()->size();
    const int wide = std::min(640, room.width() - 48);
    const int high = layout()->totalHeightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - 16, wide, high);
}

} // namespace qs
