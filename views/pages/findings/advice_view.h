#pragma once

#include "model/domain/records/advice.h"
#include <QWidget>

class QLabel;
class QPushButton;

namespace qs {

/// What helps, in words, and the system's own command, ready to copy.
class AdviceView : public QWidget {
public:
    AdviceView();

    /// Hides itself while there is no advice. `source` stands for {source} in a command.
    void present(const Advice& advice, const QString& source);
    /// Such a command is not shown, since the window has a tab for that.
    static bool listsFailures(const Advice& advice);

private:
    QLabel* m_text;
    QLabel* m_command;
    QPushButton* m_copy;
    QString m_wholeCommand;
};

} // namespace qs
