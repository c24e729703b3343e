#include "views/kit/toast.h"

#include "model/domain/core/tr.h"
#include "views/kit/mark.h"
#include "views/kit/parts.h"

namespace qs {

Toast::Toast() : m_icon(new MarkIcon), m_text(ui::paragraph()), m_offerButton(ui::button({}, "toastOffer"))
{
    setObjectName("toast");
    m_text->setObjectName("toastText");
    ui::setLook(this, "toast");
    auto* dismiss = ui::button(Tr::tr("Dismiss"), "toastDismiss", "link");
    setLayout(ui::row({m_icon, ui::Grow{m_text}, m_offerButton, dismiss}));
    layout()->setContentsMargins(14, 8, 10, 8);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_offerButton, &QPushButton::clicked, this, [this] { m_offer(); });
    hide();
}

void Toast::announce(const QString& text, const Mark& mark, const QString& offerLabel, std::function<void()> offer)
{
    m_icon->setMark(mark);
    m_text->setText(text);
    m_offer = std::move(offer);
    m_offerButton->setText(offerLabel);
    m_offerButton->setVisible(static_cast<bool>(m_offer));
    show();
}

} // namespace qs
