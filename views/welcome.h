#pragma once

#include "model/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace qs {

class RuntimeControl;

/// Stands in for the pages while there is no source: one field for an address, and the drill.
class Welcome : public QWidget {
public:
    /// Without a runtime it offers no drill.
    Welcome(Workspace& workspace, RuntimeControl* runtime);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connectToAddress();
    void finish(const SourceConfig& config, const Result<void>& outcome);
    void showBusy(bool busy);

    Workspace& m_workspace;
    QLineEdit* m_address;
    QPushButton* m_connect;
    QLabel* m_problem;
};

} // namespace qs
