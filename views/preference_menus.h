#pragma once

#include "model/workspace/workspace.h"
#include <functional>

class QMenu;
class QString;

namespace qs {

/// Adds the choices of zone, theme and language. `changed` gets a note for the operator, or none if all is done.
void addAppearanceActions(QMenu& menu, const std::function<void(const QString& note)>& changed);
/// Styles the application as the preferences say.
void applyChosenTheme();

/// Adds a submenu of the snapshots that were opened last, and keeps it up to date.
void addRecentSnapshots(QMenu& menu, Workspace& workspace);

} // namespace qs
