#pragma once

#include "model/monitor/serial_executor.h"
#include "model/workspace/sources/profile_trial.h"
#include "views/dialogs/form_dialog.h"

#include <QTimer>

class QComboBox;
class QPlainTextEdit;

namespace qs {

/// Proposes a profile for a table of the user's own, shows how it reads the rows, and saves it. Accepted once it has.
class ProfileDraftDialog : public FormDialog {
public:
    /// Opens at once.
    ProfileDraftDialog(SourceConfig config, QWidget* parent);

private:
    void draft();
    void tryText();
    void showTrial(const Result<ProfileTrial>& tried);
    void save();

    SourceConfig m_config;
    QComboBox* m_table;
    QPlainTextEdit* m_text;
    QPlainTextEdit* m_samples;
    QTimer m_typingPause;
    QString m_id;
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
