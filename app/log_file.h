#pragma once

#include <QString>

namespace qs::log {

/// Sends the program's log, and Qt's own warnings, to a rotating file. Without a writable place, nothing is logged.
void startFile(const QString& program);

} // namespace qs::log
