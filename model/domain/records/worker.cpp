#include "model/domain/records/worker.h"

#include "model/domain/core/tr.h"

namespace qs {

Phrase Worker::label() const
{
    if (host.isEmpty() && pid.isEmpty())
        return name.isEmpty() ? Tr::phrase("worker %1").arg(key) : name;
    return Phrase::join({name.isEmpty() && !takesJobs() ? role : name,
                         pid.isEmpty() ? hostLabel(host) : Tr::phrase("%1 · pid %2").arg(hostLabel(host), pid)},
                        " · ");
}

Phrase hostLabel(const QString& host)
{
    return host.isEmpty() ? Tr::phrase("(no host)") : Phrase(host);
}

bool Worker::mayServe(const QString& queue) const
{
    const auto matches = [&](const QString& pattern) {
        if (pattern == u'*' || !pattern.contains('*'))
            return pattern == u'*' || pattern == queue;
        const QStringList parts = pattern.split('*');
        qsizetype from = parts.first().size();
        for (const QString& part : parts.mid(1, std::max<qsizetype>(0, parts.size() - 2)))
            from = from >= 0 && queue.indexOf(part, from) >= 0 ? queue.indexOf(part, from) + part.size() : -1;
        return from >= 0 && queue.startsWith(parts.first()) && queue.mid(from).endsWith(parts.last());
    };
    return takesJobs() && (!queues || std::ranges::any_of(*queues, matches));
}

} // namespace qs
