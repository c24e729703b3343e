#pragma once

#include "model/monitor/serial_executor.h"
#include "model/runtime/services.h"

namespace qs {

/// A worker of the local runtime, for as long as a saved source asks for unattended care. No call waits.
class CareWorker : public QObject {
    Q_OBJECT

public:
    CareWorker() = default;
    ~CareWorker() override { setWanted(false); }
    Q_DISABLE_COPY_MOVE(CareWorker)

    /// Also starts it again, a minute after it has failed.
    void setWanted(bool wanted);

signals:
    void failed(const QString& why);

private:
    std::shared_ptr<runtime::WorkerControl> m_context;
    /// By the steady clock.
    Duration m_notBefore{};
    SerialExecutor m_executor;
};

} // namespace qs
