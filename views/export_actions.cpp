#include "views/export_actions.h"

#include "model/db/files/output_file.h"
#include "model/domain/core/tr.h"
#include "model/snapshot/report.h"
#include "views/dialogs/questions.h"
#include "views/kit/files.h"
#include "views/kit/preferences.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/toast.h"

#include <QApplication>
#include <QClipboard>

namespace qs {

namespace {

QString writtenText(const QString& path, const ExportResult& result)
{
    const QString written = Tr::tr("Wrote %1 (%2).").arg(path, QLocale().formattedDataSize(result.bytes, 0));
    return (QStringList{written} + result.warnings).join(' ');
}

Mark markOfExport(const ExportResult& result)
{
    return markOf(result.warnings.isEmpty() ? Severity::Fine : Severity::Warning);
}

} // namespace

ExportActions::ExportActions(Workspace& workspace, Toast& toast, QWidget* window)
    : QObject(window), m_workspace(workspace), m_toast(toast), m_window(window)
{
}

void ExportActions::exportAllSources()
{
    const QList<Monitor*>& monitors = m_workspace.monitors();
    if (const auto live = std::ranges::find_if_not(monitors, &Monitor::isSnapshot); live != monitors.end())
        exportSnapshot(**live, ExportKind::AllLiveSources);
}

void ExportActions::exportSnapshot(const Monitor& monitor, ExportKind kind, const std::optional<Incident>& incident)
{
    showExportDialog(
        kind, m_workspace, monitor, incident, m_window, [this](const QString& path, const ExportResult& result) {
            m_toast.announce(writtenText(path, result), markOfExport(result), Tr::tr("Open it"), [this, path] {
                m_toast.hide();
                m_workspace.open(path);
            });
        });
}

void ExportActions::tell(const Result<void>& result, const QString& ifDone)
{
    m_toast.announce(result ? ifDone : result.error().message(), markOf(result ? Severity::Fine : Severity::Critical));
}

void ExportActions::save(const QString& path, std::function<QString()> content, const QString& done)
{
    m_executor.run([path, content = std::move(content)] { db::OutputFile::writeText(path, content()); }, this,
                   [this, done](const Result<void>& saved) { tell(saved, done); });
}

void ExportActions::saveReport(const Monitor& monitor, const std::optional<Incident>& incident)
{
    // A report is of the whole file, whichever of its sources is in front.
    Snapshot parts;
    for (const Monitor* each : m_workspace.monitors()) {
        const auto part = std::dynamic_pointer_cast<const SnapshotPart>(each->recording());
        if (part && each->config().address.database == monitor.config().address.database)
            parts << part;
    }
    if (parts.isEmpty()) {
        showExportDialog(ExportKind::Report, m_workspace, monitor, incident, m_window,
                         [this](const QString& path, const ExportResult& result) {
                             m_toast.announce(writtenText(path, result), markOfExport(result));
                         });
        return;
    }
    if (incident)
        parts = {aboutIncident({std::dynamic_pointer_cast<const SnapshotPart>(monitor.recording())}, incident->id)};
    files::askWhereToSave(
        m_window, files::suggestion(parts.first()->name, incident ? incident->began : monitor.now(), "html"),
        Tr::tr("Web pages"), [this, parts](const QString& path) {
            save(path, [parts, zone = ui::zone()] { return htmlReport(parts, zone); }, Tr::tr("Wrote %1.").arg(path));
        });
}

void ExportActions::copySummary(const IncidentAccount& account)
{
    QApplication::clipboard()->setText(markdownSummary(account, ui::zone()));
    tell({}, Tr::tr("The summary is on the clipboard, as Markdown."));
}

void ExportActions::copySummary(const SourceViewState& viewState)
{
    if (!viewState.assessment()) {
        m_toast.announce(viewState.excuse(), markOf(Severity::Notice));
        return;
    }
    m_executor.run(
        [name = viewState.monitor().config().name, assessment = viewState.assessment(),
         recording = viewState.monitor().recording()] {
            return markdownSummary(name, *assessment, recording->receipts());
        },
        this,
        [this](const Result<QString>& summary) {
            if (summary)
                QApplication::clipboard()->setText(*summary);
            tell(summary ? Result<void>() : std::unexpected(summary.error()),
                 Tr::tr("The summary is on the clipboard, as Markdown."));
        });
}

void ExportActions::exportSources()
{
    files::askWhereToSave(m_window, files::suggestion("sources", Clock().now(), "json"), Tr::tr("Exported sources"),
                          [this](const QString& path) {
                              m_workspace.exportSources(path, this, [this, path](const Result<void>& written) {
                                  tell(written, Tr::tr("Wrote the saved sources to %1, without passwords.").arg(path));
                              });
                          });
}

void ExportActions::importSources()
{
    files::askWhatToOpen(m_window, Tr::tr("Import sources"), [this](const QString& path) {
        m_workspace.readShared(path, this, [this](const Result<QList<SourceConfig>>& shared) {
            if (shared)
                offerToImport(*shared);
            else
                m_toast.announce(shared.error().message(), markOf(Severity::Critical));
        });
    });
}

void ExportActions::offerToImport(const QList<SourceConfig>& shared)
{
    QStringList lines;
    for (const SourceConfig& config : shared)
        lines << config.name + "    " + config.address.toString();
    const auto report = [this](const Result<ImportResult>& imported) {
        if (!imported) {
            m_toast.announce(imported.error().message(), markOf(Severity::Critical));
            return;
        }
        QString text = Tr::tr("Imported %Ln {source|sources}.", nullptr, imported->added.size());
        if (!imported->skipped.isEmpty())
            text += ' ' + Tr::tr("Left out, as their name or database is saved already: %1")
                              .arg(imported->skipped.keys().join(", "));
        m_toast.announce(text, markOf(imported->skipped.isEmpty() ? Severity::Fine : Severity::Notice));
    };
    // The window connects to whatever is saved, so the operator sees each address first.
    ask::confirmation(
        Tr::tr("Import %Ln {source|sources}?", nullptr, shared.size()),
        Tr::tr("QueueScope will connect to these, read-only:"), Tr::tr("Import"), m_window,
        [this, shared, report] { m_workspace.importSources(shared, this, report); }, lines);
}

void ExportActions::exportTable(LiveTable& table)
{
    // The rows are those of this instant, however long the choice of a file takes.
    const QString csv = table.toCsv();
    const int rows = table.model()->rowCount();
    files::askWhereToSave(table.window(), files::suggestion(table.accessibleName().toLower(), Clock().now(), "csv"),
                          Tr::tr("CSV files"), [this, csv, rows](const QString& path) {
                              // The byte-order mark tells spreadsheets that this is UTF-8.
                              save(
                                  path, [csv] { return QChar(QChar::ByteOrderMark) + csv; },
                                  Tr::tr("Wrote the %Ln {row|rows} shown to %1.", nullptr, rows).arg(path));
                          });
}

} // namespace qs
