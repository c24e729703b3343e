#pragma once

#include "model/snapshot/export.h"
#include "model/workspace/workspace.h"
#include "views/dialogs/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QProgressBar;

namespace qs {

/// Asks what a snapshot or a report should hold, says what it will hold, and writes it in the background.
class ExportDialog : public FormDialog {
public:
    enum class Kind { SnapshotFile, Report };
    using Done = std::function<void(const QString& path, const ExportResult& result)>;

    ExportDialog(Kind kind, const Workspace& workspace, const Monitor& current, QWidget* parent, Done done);

    void chooseAllLiveSources();
    ~ExportDialog() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(ExportDialog)

    /// While writing, this stops and keeps the dialog.
    void reject() override;

private:
    QLayout* buildForm();
    ExportRequest request() const;
    QString suffix() const { return m_isReport ? "html" : "qscope"; }
    void describe();
    void start();
    void setBusy(bool busy);

    bool m_isReport;
    QList<QPointer<const Monitor>> m_monitors;
    const Monitor& m_current;
    Done m_done;
    QListWidget* m_sources;
    QComboBox* m_range;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QCheckBox* m_payloads;
    QCheckBox* m_errors;
    QPlainTextEdit* m_note;
    QLineEdit* m_path;
    QLabel* m_contents;
    QProgressBar* m_progress;
    QWidget* m_fields = nullptr;
    /// A file that exists and that the operator agreed to replace.
    QString m_mayReplace;
    bool m_busy = false;
    std::stop_source m_stop;
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
