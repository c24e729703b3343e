#pragma once

#include "model/workspace/workspace.h"
#include "views/dialogs/dialogs.h"
#include "views/source_view_state.h"

class QWidget;

namespace qs {

class IncidentAccount;
class LiveTable;
class Toast;

/// What passes between colleagues: snapshot, report, summary, CSV and the list of sources. Nothing here waits.
class ExportActions : public QObject {
public:
    ExportActions(Workspace& workspace, Toast& toast, QWidget* window);

    void exportSnapshot(const Monitor& monitor, ExportKind kind = ExportKind::OneSource,
                        const std::optional<Incident>& incident = {});
    void exportAllSources();
    /// For a live source, it first asks what the report should hold.
    void saveReport(const Monitor& monitor, const std::optional<Incident>& incident = {});
    void copySummary(const SourceViewState& viewState);
    void copySummary(const IncidentAccount& account);
    void exportTable(LiveTable& table);
    void exportSources();
    void importSources();

private:
    void tell(const Result<void>& result, const QString& ifDone);
    void offerToImport(const QList<SourceConfig>& shared);
    void save(const QString& path, std::function<QString()> content, const QString& done);

    Workspace& m_workspace;
    Toast& m_toast;
    QWidget* m_window;
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
