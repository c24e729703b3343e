#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace qs {

class MarkIcon;
struct Mark;

/// The outcome of the last action, floating over the foot of its parent until dismissed. It moves no other widget.
class Toast : public QFrame {
public:
    explicit Toast(QWidget* parent);

    /// Offers Undo when given a function for it.
    void announce(const QString& text, const Mark& mark, std::function<void()> undo = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    MarkIcon* m_icon;
    QLabel* m_text;
    QPushButton* m_undoButton;
    std::function<void()> m_undo;
};

} // namespace qs
