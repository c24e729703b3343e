#include "model/guard/plan.h"

#include "model/domain/core/tr.h"
#include "model/domain/records/worker.h"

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
        const QString rows = Tr::tr("%1 then has %Ln worker {row|rows}", nullptr, left).arg(hostLabel(host).text());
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

} // namespace qs
