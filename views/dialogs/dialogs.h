#pragma once

#include "model/alerts/alerts.h"
#include "model/workspace/workspace.h"

class QDialog;
class QWidget;

/// Each opens at once, never blocks, and deletes itself.
namespace qs {

enum class SourceTab { Connection, Settings };
/// Adds a source when `edited` is null.
void showSourceDialog(Workspace& workspace, Monitor* edited, SourceTab tab, QWidget* parent);
/// Proposes a profile for a table of the user's own. Accepted once it is saved.
QDialog* showProfileDraftDialog(const SourceConfig& config, QWidget* parent);
/// The silences that are in force, and the receivers of the watcher's alerts.
void showAlertsDialog(Alerts& alerts, QWidget* parent);

/// Asks for how long and why, and whether for this finding, its queue or its whole source.
void askToSilence(Alerts& alerts, const QString& source, const Finding& finding, QWidget* parent);

/// The same, or if it is silenced already, ends that silence.
void toggleSilence(Alerts& alerts, const Monitor& monitor, const Finding& finding, QWidget* parent);

} // namespace qs
