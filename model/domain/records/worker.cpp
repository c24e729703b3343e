#include "model/domain/records/worker.h"

#include "model/domain/core/tr.h"

namespace qs {

Phrase Worker::label() const
{
    if (host.isEmpty() && pid.isEmpty())
        return Tr::phrase("worker %1").arg(key);
    return pid.isEmpty() ? hostLabel(host) : Tr::phrase("%1 · pid %2").arg(hostLabel(host), pid);
}

Phrase hostLabel(const QString& host)
{
    return host.isEmpty() ? Tr::phrase("(no host)") : Phrase(host);
}

} // namespace qs
