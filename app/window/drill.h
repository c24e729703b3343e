#pragma once

#include "model/runtime/services.h"
#include "model/workspace/saved_workspace.h"

#include <QPointer>

namespace qs {

/// Stages real incidents in a scratch store with no automatic repair, and opens it as a source. The drill ends, and its
/// store is deleted, when this object or that source goes.
class Drill : public QObject {
public:
    Drill(SavedWorkspace& workspace, const std::function<void(Monitor*)>& started);
    ~Drill() override;
    Q_DISABLE_COPY_MOVE(Drill)

    Monitor* monitor() const { return m_monitor; }

private:
    std::shared_ptr<runtime::WorkerContext> m_survivor;
    QPointer<Monitor> m_monitor;
    SerialExecutor m_executor{[] {}};
};

} // namespace qs
