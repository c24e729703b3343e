#pragma once

#include "model/guard/receipt.h"

/// Writes to Qt's message handler, with secrets blanked. The program decides where that leads.
namespace qs::log {

inline constexpr auto categoryName = "queuescope";

/// A message can quote an address as it was typed, and anything from a watched system.
QString filtered(const QString& message);

void info(const QString& message);
void warning(const QString& message);
void receipt(const Receipt& receipt);

} // namespace qs::log
