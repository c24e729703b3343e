#include "views/dialogs/alerts/watcher_switch.h"

#include "model/domain/core/tr.h"
#include "model/workspace/alerting/receiver_urls.h"
#include "views/kit/widgets/parts.h"

#include <QPushButton>

namespace qs {

using watcher_unit::State;

WatcherSwitch::WatcherSwitch(Alerts& alerts)
    : m_alerts(alerts), m_text(ui::paragraph({}, "muted")), m_problem(ui::paragraph({}, "error")),
      m_button(ui::button({}, "switchWatcher"))
{
    m_text->setObjectName("watcherState");
    m_problem->setObjectName("watcherProblem");
    ui::keepRoomFor(m_button, {Tr::tr("Switch on the &watcher"), Tr::tr("Switch off the &watcher")});
    setLayout(ui::column({ui::row({ui::Grow{m_text}, m_button}, 16), m_problem}, 4));
    m_problem->hide();
    connect(m_button, &QPushButton::clicked, this, &WatcherSwitch::toggle);
    connect(&alerts, &Alerts::storedChanged, this, &WatcherSwitch::refresh);
    askSystemd();
}

void WatcherSwitch::toggle()
{
    const auto work = [wasOn = isOn()](AlertStore& store) {
        if (wasOn) {
            watcher_unit::switchOff();
            return;
        }
        watcher_unit::switchOn();
        receiver_urls::moveToFiles(store);
    };
    m_problem->hide();
    m_state.reset();
    refresh();
    m_alerts.change(work, this, [this](const Result<void>& done) {
        ui::showText(m_problem, done ? QString() : done.error().message());
        askSystemd();
    });
}

void WatcherSwitch::askSystemd()
{
    refresh();
    m_executor.run(watcher_unit::state, this, [this](const Result<State>& state) {
        m_state = state;
        refresh();
    });
}

void WatcherSwitch::refresh()
{
    const AlertState& stored = m_alerts.stored();
    const bool oneRuns = std::ranges::count(stored.toldByAWatcher, true) > 0;
    m_button->setText(isOn() ? Tr::tr("Switch off the &watcher") : Tr::tr("Switch on the &watcher"));
    m_button->setEnabled(m_state && *m_state);
    QStringList sentences;
    if (!m_state) {
        sentences << Tr::tr("Asking systemd…");
    } else if (*m_state == State::Running) {
        sentences << Tr::tr(
            "The watcher runs, and sends the alerts of saved sources while this window is closed. To keep it running after you log out, run: loginctl enable-linger");
    } else if (*m_state == State::Stopped) {
        sentences << Tr::tr(
            "The watcher is switched on, but does not run. To see why, run: journalctl --user -u queuescope-watch");
    } else if (oneRuns) {
        sentences << Tr::tr("A watcher that was started by hand sends the alerts. If it ends, this window takes over.");
    } else {
        sentences << Tr::tr("No watcher runs, so alerts are sent only while this window is open.");
    }
    if (m_state && !*m_state && !oneRuns)
        sentences << m_state->error().message();
    if (m_state && *m_state == State::Off && std::ranges::any_of(stored.receivers, &Receiver::isInKeychain))
        sentences << Tr::tr("Switching it on moves the URLs from the keychain, which may be locked, to private files.");
    m_text->setText(sentences.join(' '));
}

} // namespace qs
