#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace qs {

class MarkIcon;
struct Mark;

/// The outcome of the last action, shown until dismissed. It belongs below the tables, where its coming moves no row.
class Toast : public QFrame {
public:
    Toast();

    /// Shows a button when given an offer.
    void announce(const QString& text, const Mark& mark, const QString& offerLabel = {},
                  std::function<void()> offer = {});

private:
    MarkIcon* m_icon;
    QLabel* m_text;
    QPushButton* m_offerButton;
    std::function<void()> m_offer;
};

} // namespace qs
