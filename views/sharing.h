#pragma once

#include "views/lens.h"
#include "views/workspace.h"

class QWidget;

namespace qs {

class LiveTable;
class Toast;

/// What passes between colleagues: snapshot, report, summary, CSV and the list of sources. Nothing here waits.
class Sharing : public QObject {
public:
    Sharing(Workspace& workspace, Toast& toast, QWidget* window);

    void exportSnapshot(const Monitor& monitor);
    /// For a source that is a snapshot.
    void saveReport(const Monitor& monitor);
    void copySummary(const Lens& lens);
    void exportTable(LiveTable& table);
    void exportSources();
    void importSources();

private:
    void offerToAdopt(const QList<SourceConfig>& shared);
    void save(const QString& path, std::function<QString()> content, const QString& done);

    Workspace& m_workspace;
    Toast& m_toast;
    QWidget* m_window;
    Lane m_lane{[] {}};
};

} // namespace qs
