#pragma once

#include <QWidget>

class QPushButton;

namespace qs {

class MarkIcon;
class Workspace;

/// In the status line: whether anyone would be told of a fault. A click opens the receivers.
class AlertStatus : public QWidget {
public:
    explicit AlertStatus(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    MarkIcon* m_icon;
    QPushButton* m_button;
};

} // namespace qs
