#pragma once

#include <QString>

/// The watcher as a systemd user service. Every call blocks, and throws with a reason where there is no such service.
namespace qs::watcher_unit {

enum class State {
    Off,
    Running,
    /// It is meant to run, and does not.
    Stopped,
};

State state();
/// Starts it now, and at each login.
void switchOn();
void switchOff();

} // namespace qs::watcher_unit
