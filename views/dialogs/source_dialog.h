#pragma once

#include "model/workspace/workspace.h"

class QWidget;

namespace qs {

/// The dialog that adds a source, filled in with an address that did not work, and the reason.
void correctNewSource(Workspace& workspace, const db::Address& address, const Error& error, QWidget* parent);

} // namespace qs
