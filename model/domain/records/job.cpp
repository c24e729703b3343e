#include "model/domain/records/job.h"

#include "model/domain/core/tr.h"

namespace qs {

QString Job::label() const
{
    return task + " #" + id;
}

QString withAssumptions(const QString& reason, const QStringList& assumptions)
{
    return assumptions.isEmpty() ? reason : Tr::tr("%1 (assumed: %2)").arg(reason, assumptions.join(", "));
}

} // namespace qs
