#pragma once

#include "model/guard/receipt.h"

#include <QString>

namespace qs::log {

/// Sends the program's log, and Qt's own messages, to a rotating file. Without a writable place, nothing is logged.
void start(const QString& program);

void info(const QString& message);
void warning(const QString& message);
void receipt(const Receipt& receipt);

} // namespace qs::log
