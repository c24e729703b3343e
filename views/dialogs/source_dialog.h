#pragma once

#include "model/workspace/workspace.h"
#include "views/dialogs/form_dialog.h"

#include <QPointer>

class QCheckBox;
class QLineEdit;

namespace qs {

class AddressForm;
class SettingsForm;

/// Adds a source, or edits one.
class SourceDialog : public FormDialog {
public:
    enum class Tab { Connection, Settings };

    /// Opens at once. Adds when `edited` is null.
    SourceDialog(Workspace& workspace, Monitor* edited, Tab tab, QWidget* parent);

private:
    SourceConfig config() const;
    void suggestName();
    void test();
    void describeTable();
    void save();

    Workspace& m_workspace;
    QPointer<Monitor> m_edited;
    QLineEdit* m_name;
    QCheckBox* m_production;
    AddressForm* m_address;
    SettingsForm* m_settings;
    QLabel* m_detected;
    QPushButton* m_describe;
    int m_testNumber = 0;
};

} // namespace qs
