#pragma once

#include "model/monitor/monitor.h"

class QWidget;

namespace qs {

/// Asks for a note's text and time, and stores it with the source. Without `at` the time is the present.
void askForNote(Monitor& monitor, std::optional<Instant> at, QWidget* parent);

/// Also asks for which of these sources, starting with the first. There must be one.
void askForNote(const QList<Monitor*>& monitors, std::optional<Instant> at, QWidget* parent);

} // namespace qs
