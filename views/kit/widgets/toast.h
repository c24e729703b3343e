#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace qs {

class MarkIcon;
struct Mark;

/// The outcome of the last action, shown for a while, or until dismissed if it tells of trouble. It belongs below the
/// tables, where its coming moves no row.
class Toast : public QFrame {
public:
    Toast();

    /// Shows a button when given an offer.
    void announce(const QString& text, const Mark& mark, const QString& offerLabel = {},
                  std::function<void()> offer = {});

    /// A second offer, beside that of the last announcement.
    void alsoOffer(const QString& label, std::function<void()> offer);

private:
    MarkIcon* m_icon;
    QLabel* m_text;
    QPushButton* m_offerButton;
    std::function<void()> m_offer;
    QPushButton* m_secondButton;
    std::function<void()> m_secondOffer;
    QTimer m_expiry;
};

} // namespace qs
