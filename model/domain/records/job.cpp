#include "model/domain/records/job.h"

#include "model/domain/core/tr.h"

namespace qs {

QString Job::label() const
{
    return task + " #" + id;
}

Phrase withAssumptions(const Phrase& reason, const Phrases& assumptions)
{
    return assumptions.isEmpty() ? reason : Tr::phrase("%1 (assumed: %2)").arg(reason, Phrase::join(assumptions, ", "));
}

} // namespace qs
