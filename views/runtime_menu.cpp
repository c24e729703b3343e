#include "views/runtime_menu.h"

#include "model/domain/core/tr.h"
#include "views/dialogs/form_dialog.h"
#include "views/kit/widgets/parts.h"

namespace qs {

RuntimeMenu::RuntimeMenu(RuntimeControl& runtime, QWidget* window)
    : QMenu(Tr::tr("&Runtime"), window), m_runtime(runtime), m_window(window)
{
    addAction(Tr::tr("&Open the local runtime"), &runtime, &RuntimeControl::show)->setObjectName("openLocalRuntime");
    m_start = addAction(Tr::tr("&Start the local workers"), &runtime, &RuntimeControl::start);
    m_stop = addAction(QString(), &runtime, &RuntimeControl::stop);
    m_start->setObjectName("startWorkers");
    m_stop->setObjectName("stopWorkers");
    addSeparator();
    addAction(Tr::tr("Stop all &unattended care"), this, [&runtime] {
        runtime.allowCare(false);
    })->setObjectName("stopCare");
    addAction(Tr::tr("&Allow unattended care"), this, [&runtime] { runtime.allowCare(true); });
    addSeparator();
    addAction(Tr::tr("Start a &drill"), &runtime, &RuntimeControl::startDrill)->setObjectName("startDrill");
    connect(&runtime, &RuntimeControl::stateChanged, this, &RuntimeMenu::refresh);
    refresh();
}

void RuntimeMenu::refresh()
{
    const RuntimeControl::State state = m_runtime.state();
    m_start->setEnabled(state == RuntimeControl::State::Stopped);
    m_stop->setEnabled(state == RuntimeControl::State::Running);
    m_stop->setText(state == RuntimeControl::State::Draining ? Tr::tr("Stopping: jobs are finishing")
                                                             : Tr::tr("S&top the local workers"));
    if (state == RuntimeControl::State::Stopped && m_quitWhenDrained)
        m_window->close();
}

bool RuntimeMenu::mayQuit()
{
    const int jobs = m_runtime.runningJobs();
    if (jobs == 0 || m_quitAgreed)
        return true;
    auto* dialog =
        new FormDialog("quitDialog", Tr::tr("%Ln {job is|jobs are} running in the local runtime", nullptr, jobs),
                       Tr::tr("Quit when finished"), m_window);
    auto* now = ui::button(Tr::tr("End and quit now"), "quitNow", "danger");
    connect(now, &QPushButton::clicked, this, [this, dialog] {
        m_quitAgreed = true;
        dialog->accept();
        m_window->close();
    });
    dialog->ask(
        ui::column({ui::paragraph(
            Tr::tr("A job that is ended goes back to its queue, and starts over when a worker next runs."))}),
        [this, dialog] {
            m_quitWhenDrained = true;
            dialog->accept();
            m_runtime.drain();
            refresh();
        },
        now);
    // A stray Space must not end the jobs.
    dialog->goOnButton()->setFocus();
    return false;
}

} // namespace qs
