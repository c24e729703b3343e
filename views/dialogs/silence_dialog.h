#pragma once

#include "model/alerts/alerts.h"

namespace qs {

/// Asks for how long and why, and whether for this finding, its queue or its whole source. Opens at once.
void askToSilence(Alerts& alerts, const QString& source, const Finding& finding, QWidget* parent);

/// The same, or if it is silenced already, ends that silence.
void toggleSilence(Alerts& alerts, const Monitor& monitor, const Finding& finding, QWidget* parent);

} // namespace qs
