#include "model/domain/records/silence.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/records/queue.h"

namespace qs {

QString Silence::scopeText() const
{
    if (queue)
        return Tr::tr("the queue %1").arg(queueLabel(*queue).text());
    return finding.isEmpty() ? Tr::tr("the whole source") : Tr::tr("the finding %1").arg(finding);
}

QString Silence::text(const QString& untilText) const
{
    return reason.isEmpty() ? Tr::tr("Silenced until %1.").arg(untilText)
                            : Tr::tr("Silenced until %1: %2").arg(untilText, reason);
}

std::optional<Silence> silenceOf(const Finding& finding, const QList<Silence>& silences, Instant now)
{
    QStringList loud = finding.concerns.queues;
    for (const Silence& each : silences) {
        if (each.until <= now)
            continue;
        // An alert names its finding without any secret.
        if (each.queue ? loud.removeAll(*each.queue) > 0 && loud.isEmpty()
                       : each.finding.isEmpty() || each.finding == finding.key() || each.finding == finding.kind ||
                             each.finding == SecretFilter().name(finding.key()))
            return each;
    }
    return {};
}

} // namespace qs
