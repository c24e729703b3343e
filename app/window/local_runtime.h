#pragma once

#include "model/monitor/serial_executor.h"
#include "model/runtime/services.h"
#include "model/workspace/workspace.h"
#include "views/runtime_control.h"

namespace qs {

class Drill;

/// The worker inside the console, on a SQLite file of its own; and the drill.
class LocalRuntime : public RuntimeControl {
public:
    /// Makes the store. That becomes a source when it first holds some work, or when the operator asks for it.
    LocalRuntime(Workspace& workspace, QString path, bool startWorkers);
    /// Ends running jobs, which go back to their queue.
    ~LocalRuntime() override;
    Q_DISABLE_COPY_MOVE(LocalRuntime)

    State state() const override;
    int runningJobs() const override { return m_worker ? m_worker->runningJobs.load() : 0; }
    void show() override { prepare(true); }
    void start() override;
    void stop() override;
    void drain() override;
    void startDrill() override;
    void allowCare(bool allowed) override;
    /// The operator has not stopped the workers from the menu.
    bool isWanted() const { return m_wanted; }

private:
    void prepare(bool asked);
    void saveAsSource(bool toTheFront);
    void saveOnceUsed();
    void runWorker();

    Workspace& m_workspace;
    QString m_path;
    bool m_wanted;
    std::shared_ptr<runtime::WorkerControl> m_worker;
    std::unique_ptr<Drill> m_drill;
    SerialExecutor m_executor{[] {}};
    /// A second one, since the worker occupies `m_executor` for as long as it runs.
    SerialExecutor m_briefExecutor{[] {}};
};

} // namespace qs
