#pragma once

#include "model/workspace/workspace.h"
#include <QMenu>

namespace qs {

/// Adds a submenu of the snapshots that were opened last, and keeps it up to date.
void addRecentSnapshots(QMenu& menu, Workspace& workspace);

} // namespace qs
