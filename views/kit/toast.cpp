#include "views/kit/toast.h"

#include "model/domain/tr.h"
#include "views/kit/mark.h"
#include "views/kit/parts.h"

namespace qs {

Toast::Toast() : m_icon(new MarkIcon), m_text(ui::paragraph()), m_undoButton(ui::button(Tr::tr("&Undo…"), "toastUndo"))
{
    setObjectName("toast");
    m_text->setObjectName("toastText");
    ui::setLook(this, "toast");
    auto* dismiss = ui::button(Tr::tr("Dismiss"), "toastDismiss", "link");
    setLayout(ui::row({m_icon, ui::Grow{m_text}, m_undoButton, dismiss}));
    layout()->setContentsMargins(14, 8, 10, 8);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_undoButton, &QPushButton::clicked, this, [this] { m_undo(); });
    hide();
}

void Toast::announce(const QString& text, const Mark& mark, std::function<void()> undo)
{
    m_icon->setMark(mark);
    m_text->setText(text);
    m_undo = std::move(undo);
    m_undoButton->setVisible(static_cast<bool>(m_undo));
    show();
}

} // namespace qs
