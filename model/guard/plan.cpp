#include "model/guard/plan.h"

#include "model/domain/core/tr.h"
#include "model/domain/records/records.h"

namespace qs {

QStringList Plan::outlook(const QSet<QString>& excluded) const
{
    QMap<QString, HostLoad> loads = hosts;
    for (const PlanItem& item : items->preview()) {
        if (item.host && excluded.contains(item.id))
            loads[*item.host].change -= intent.action == Action::Undo ? 1 : -1;
    }

    QStringList lines;
    for (const auto& [host, load] : loads.asKeyValueRange()) {
        const qint64 left = load.rows + load.change;
        const QString rows = Tr::tr("%1 then has %Ln worker {row|rows}", nullptr, left).arg(hostLabel(host));
        if (!workerLimit)
            lines << Tr::tr("%1; max-workers is not set").arg(rows);
        else if (left < *workerLimit)
            lines << Tr::tr("%1 against a limit of %2: room for %Ln more", nullptr, *workerLimit - left)
                         .arg(rows, QString::number(*workerLimit));
        else
            lines
                << Tr::tr("%1 against a limit of %2: no new worker can start").arg(rows, QString::number(*workerLimit));
    }
    return lines;
}

QString describeAction(Action action, qint64 count)
{
    switch (action) {
    case Action::Evict: return Tr::tr("Evict %Ln {worker|workers}", nullptr, count);
    case Action::Stop: return Tr::tr("Ask %Ln {worker|workers} to stop", nullptr, count);
    case Action::Release: return Tr::tr("Release %Ln {job|jobs}", nullptr, count);
    case Action::Retry: return Tr::tr("Retry %Ln {job|jobs}", nullptr, count);
    case Action::DeleteFailed: return Tr::tr("Delete %Ln failed {job|jobs}", nullptr, count);
    case Action::DeleteFinished: return Tr::tr("Delete %Ln finished {job|jobs}", nullptr, count);
    case Action::Cancel: return Tr::tr("Cancel %Ln {job|jobs}", nullptr, count);
    case Action::DeleteOrphans: return Tr::tr("Delete %Ln orphaned {timer|timers}", nullptr, count);
    case Action::CancelTimer: return Tr::tr("Cancel %Ln {timer|timers}", nullptr, count);
    case Action::Enqueue: return Tr::tr("Enqueue %Ln {job|jobs}", nullptr, count);
    case Action::SaveSchedule: return Tr::tr("Save %Ln {schedule|schedules}", nullptr, count);
    case Action::PauseSchedule: return Tr::tr("Pause %Ln {schedule|schedules}", nullptr, count);
    case Action::ResumeSchedule: return Tr::tr("Resume %Ln {schedule|schedules}", nullptr, count);
    case Action::RunSchedule: return Tr::tr("Run %Ln {schedule|schedules}", nullptr, count);
    case Action::DeleteSchedule: return Tr::tr("Delete %Ln {schedule|schedules}", nullptr, count);
    case Action::Undo: break;
    }
    return Tr::tr("Undo %Ln {change|changes}", nullptr, count);
}

} // namespace qs
