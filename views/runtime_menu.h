#pragma once

#include "views/runtime_control.h"

#include <QMenu>

namespace qs {

/// The Runtime menu, and the question that quitting asks while local jobs run.
class RuntimeMenu : public QMenu {
public:
    RuntimeMenu(RuntimeControl& runtime, QWidget* window);

    /// If the window may not close yet, this asks the operator, and closes the window itself if they agree.
    bool mayQuit();

private:
    void refresh();

    RuntimeControl& m_runtime;
    QWidget* m_window;
    QAction* m_start = nullptr;
    QAction* m_stop = nullptr;
    bool m_quitAgreed = false;
    bool m_quitWhenDrained = false;
};

} // namespace qs
