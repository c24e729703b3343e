#include "views/kit/widgets/toast.h"

#include "model/domain/core/tr.h"
#include "views/kit/appearance/mark.h"
#include "views/kit/widgets/parts.h"
#include <QApplication>

namespace qs {

Toast::Toast()
    : m_icon(new MarkIcon), m_text(ui::paragraph()), m_offerButton(ui::button({}, "toastOffer")),
      m_secondButton(ui::button({}, "toastSecondOffer"))
{
    setObjectName("toast");
    m_text->setObjectName("toastText");
    ui::setLook(this, "toast");
    auto* dismiss = ui::button(Tr::tr("Dismiss"), "toastDismiss", "link");
    setLayout(ui::row({m_icon, ui::Grow{m_text}, m_secondButton, m_offerButton, dismiss}));
    layout()->setContentsMargins(14, 8, 10, 8);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_offerButton, &QPushButton::clicked, this, [this] { m_offer(); });
    connect(m_secondButton, &QPushButton::clicked, this, [this] { m_secondOffer(); });
    connect(&m_expiry, &QTimer::timeout, this, [this] {
        // Stay visible while the operator points at the toast, has the focus in it, or answers a dialog.
        if (!underMouse() && !isAncestorOf(QApplication::focusWidget()) &&
            QApplication::activeModalWidget() == nullptr) {
            m_expiry.stop();
            hide();
        }
    });
    hide();
}

void Toast::announce(const QString& text, const Mark& mark, const QString& offerLabel, std::function<void()> offer)
{
    m_icon->setMark(mark);
    m_text->setText(text);
    m_offer = std::move(offer);
    m_offerButton->setText(offerLabel);
    m_offerButton->setVisible(static_cast<bool>(m_offer));
    m_secondButton->hide();
    if (mark == markOf(Severity::Fine) || mark == markOf(Severity::Notice))
        m_expiry.start(std::chrono::seconds(30));
    else
        m_expiry.stop();
    show();
}

void Toast::alsoOffer(const QString& label, std::function<void()> offer)
{
    m_secondOffer = std::move(offer);
    m_secondButton->setText(label);
    m_secondButton->show();
}

} // namespace qs
