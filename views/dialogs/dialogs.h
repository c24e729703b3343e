#pragma once

#include "model/snapshot/export.h"
#include "model/workspace/workspace.h"

class QDialog;
class QWidget;

/// Each opens at once, never blocks, and deletes itself.
namespace qs {

enum class SourceTab { Connection, Settings };
/// Adds a source when `edited` is null.
void showSourceDialog(Workspace& workspace, Monitor* edited, SourceTab tab, QWidget* parent);
/// The dialog that adds a source, filled in with an address that did not work, and the reason.
void correctNewSource(Workspace& workspace, const db::Address& address, const Error& error, QWidget* parent);
/// Proposes a profile for a table of the user's own. Accepted once it is saved.
QDialog* showProfileDraftDialog(const SourceConfig& config, QWidget* parent);
/// The silences that are in force, and the receivers of the watcher's alerts.
void showAlertsDialog(Alerts& alerts, QWidget* parent);

/// Asks for how long and why, and whether for this finding, its queue or its whole source.
void askToSilence(Alerts& alerts, const QString& source, const Finding& finding, QWidget* parent);

/// The same, or if it is silenced already, ends that silence.
void toggleSilence(Alerts& alerts, const Monitor& monitor, const Finding& finding, QWidget* parent);

/// Asks for a note's text and time, and for which of these sources it is, starting with the first. There must be one.
/// Without `at` the time is the present.
void askForNote(const QList<Monitor*>& monitors, std::optional<Instant> at, QWidget* parent);

/// Opens "What do these have in common?" for the jobs that match.
void showComparison(Monitor& monitor, const Filter& filter, QWidget* parent);

struct PlanListener {
    std::function<void(const Receipt&)> applied;
    std::function<void()> settingsWanted;
};
/// Shows a plan, collects the confirmations that the guard needs, and applies it. Draws up the plan unless given one.
void showPlanDialog(Workspace& workspace, Monitor& monitor, const Intent& intent, const std::optional<Plan>& plan,
                    PlanListener listener, QWidget* parent);

enum class ExportKind { OneSource, AllLiveSources, Report };
using ExportDone = std::function<void(const QString& path, const ExportResult& result)>;
/// Asks what a snapshot or a report should hold, says what it will hold, and writes it in the background.
void showExportDialog(ExportKind kind, const Workspace& workspace, const Monitor& current,
                      const std::optional<Incident>& incident, QWidget* parent, ExportDone done);

} // namespace qs
