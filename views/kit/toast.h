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

    /// Offers Undo when given a function for it.
    void announce(const QString& text, const Mark& mark, std::function<void()> undo = {});

private:
    MarkIcon* m_icon;
    QLabel* m_text;
    QPushButton* m_undoButton;
    std::function<void()> m_undo;
};

} // namespace qs
