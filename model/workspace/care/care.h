#pragma once

#include "model/runtime/services.h"
#include "model/sources/source_config.h"

/// Unattended care: evictions and sweeps that saved sources opt in to, as schedules of the local runtime.
namespace qs::care {

inline constexpr int usualMax = 100;

struct CareTask {
    QString source;
    /// The setting that asks for it.
    QString kind;
    Duration period{};
    int max = usualMax;

    QString scheduleName() const { return kind + ' ' + source; }
    bool operator==(const CareTask&) const = default;
};

QList<CareTask> tasksOf(const QList<SourceConfig>& sources);
/// Makes the local runtime's schedules match. Creates its store only if there is a task.
void schedule(const QList<CareTask>& tasks);

/// The one kill switch. It also stops a run that is under way, after its current batch.
void setAllowed(bool allowed);
bool isAllowed();

/// Lets a worker of the local runtime do the tasks; does nothing for any other store.
void addHandlerTo(runtime::WorkerSetup& setup);

} // namespace qs::care
