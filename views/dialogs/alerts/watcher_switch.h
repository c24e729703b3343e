#pragma once

#include "model/workspace/alerting/alerts.h"
#include "model/workspace/alerting/watcher_unit.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace qs {

/// Says whether the watcher runs, and switches its service on and off.
class WatcherSwitch : public QWidget {
public:
    explicit WatcherSwitch(Alerts& alerts);

    bool isOn() const { return m_state && *m_state && **m_state != watcher_unit::State::Off; }

private:
    void toggle();
    void askSystemd();
    void refresh();

    Alerts& m_alerts;
    /// Empty while systemd is being asked.
    std::optional<Result<watcher_unit::State>> m_state;
    QLabel* m_text;
    QLabel* m_problem;
    QPushButton* m_button;
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
