#include "model/domain/records/schedule.h"

#include "model/domain/core/tr.h"

#include <QMap>

namespace qs {

QString Schedule::stateId() const
{
    if (!problem.isEmpty())
        return "broken";
    if (paused)
        return "paused";
    return nextDue ? "active" : "finished";
}

QString labelOfRunWord(const QString& id)
{
    static const QMap<QString, QString> labels{{"reducer", Tr::tr("reducer")},
                                               {"procedure", Tr::tr("procedure")},
                                               {"workflow", Tr::tr("workflow")},
                                               {"done", Tr::tr("done")},
                                               {"failed", Tr::tr("failed")},
                                               {"timed-out", Tr::tr("timed out")},
                                               {"cancelled", Tr::tr("cancelled")},
                                               {"interrupted", Tr::tr("interrupted")},
                                               {Schedule::inferredKind, Tr::tr("inferred")}};
    return labels.value(id, id);
}

} // namespace qs
