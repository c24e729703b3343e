#include "model/domain/records/queue.h"
#include "model/domain/core/tr.h"

namespace qs {

Phrase queueLabel(const QString& name)
{
    return name.isEmpty() ? Tr::phrase("(no queue)") : Phrase(name);
}

QString emptyInText(const JudgedQueue& queue)
{
    if (queue.state == QueueState::Paused || queue.state == QueueState::Idle ||
        (!queue.emptyIn && !queue.arrivalsPerMinute))
        return "—";
    if (queue.keepsUp() && queue.emptyIn && *queue.emptyIn < 1min)
        return Tr::tr("now");
    // Until some job has waited long, it is too early to say that the queue never drains.
    if (queue.waiting.value == 0 || (queue.keepsUp() && !queue.emptyIn))
        return "—";
    return queue.emptyIn ? Tr::tr("about %1").arg(formatSpan(std::chrono::ceil<std::chrono::minutes>(*queue.emptyIn)))
                         : Tr::tr("not by itself");
}

QString spanText(std::optional<Duration> span)
{
    return span ? formatBriefSpan(*span) : "—";
}

QString rateText(std::optional<double> perMinute)
{
    return perMinute ? QLocale().toString(*perMinute, 'f', *perMinute > 0 && *perMinute < 10 ? 1 : 0) : "—";
}

QString shareText(std::optional<double> share)
{
    return share ? Tr::tr("%1%").arg(QLocale().toString(100 * *share, 'f', *share > 0 && *share < 0.01 ? 1 : 0)) : "—";
}

} // namespace qs
