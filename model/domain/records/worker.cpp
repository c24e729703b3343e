#include "model/domain/records/worker.h"

#include "model/domain/core/tr.h"

namespace qs {

QString Worker::label() const
{
    if (host.isEmpty() && pid.isEmpty())
        return Tr::tr("worker %1").arg(key);
    return pid.isEmpty() ? hostLabel(host) : Tr::tr("%1 · pid %2").arg(hostLabel(host), pid);
}

QString hostLabel(const QString& host)
{
    return host.isEmpty() ? Tr::tr("(no host)") : host;
}

} // namespace qs
