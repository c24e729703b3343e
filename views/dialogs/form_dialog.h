#pragma once

#include "model/domain/core/error.h"
#include <QDialog>

#include <functional>

class QLabel;
class QPushButton;

namespace qs {

/// A title, a form, and a button that goes on. It is modal to its window, never blocks, and deletes itself.
class FormDialog : public QDialog {
public:
    FormDialog(const QString& objectName, const QString& title, const QString& goOnText, QWidget* parent);

    /// Shows the dialog. If `submit` throws, its message appears and the dialog stays as it is.
    void ask(QLayout* form, std::function<void()> submit, QWidget* besideButtons = nullptr);
    void showProblem(const QString& message);
    /// Closes the dialog, or says why not.
    void finish(const Result<void>& submitted);
    QPushButton* goOnButton() const { return m_goOn; }

private:
    QLabel* m_problem;
    QPushButton* m_goOn;
};

} // namespace qs
