#include "model/domain/records/records.h"

#include "model/domain/core/tr.h"

namespace qs {

QString Worker::label() const
{
    if (host.isEmpty() && pid.isEmpty())
        return Tr::tr("worker %1").arg(key);
    return pid.isEmpty() ? hostLabel(host) : Tr::tr("%1 · pid %2").arg(hostLabel(host), pid);
}

QString Job::label() const
{
    return task + " #" + id;
}

QString withAssumptions(const QString& reason, const QStringList& assumptions)
{
    return assumptions.isEmpty() ? reason : Tr::tr("%1 (assumed: %2)").arg(reason, assumptions.join(", "));
}

QString hostLabel(const QString& host)
{
    return host.isEmpty() ? Tr::tr("(no host)") : host;
}

} // namespace qs
