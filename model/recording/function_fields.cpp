#include "model/recording/fields.h"

#include <QJsonArray>

namespace qs::fields {

QJsonObject of(const JudgedFunction& function, Instant now)
{
    const FiringRate& rate = function.rate;
    return object(
        {{"procedure", function.procedure},
         {"timers", function.timers},
         {"state", idOf(function.state)},
         {"reason", function.reason},
         {"since", of(function.since)},
         {"overdue", function.overdue},
         {"rate", QJsonArray{of(now), rate.expectedPerMinute,
                             rate.observedPerMinute ? *rate.observedPerMinute : QJsonValue(), of(rate.delay)}}});
}

FiringRate rate(const QJsonValue& stored)
{
    const auto perMinute = [](const QJsonValue& value) { return std::clamp(value.toDouble(), 0.0, 1e15); };
    return {perMinute(stored[1]), stored[2].isDouble() ? std::optional(perMinute(stored[2])) : std::nullopt,
            duration(stored[3])};
}

JudgedFunction function(const QString& name, const QJsonObject& stored)
{
    return {.name = name,
            .procedure = stored["procedure"].toBool(),
            .timers = stored["timers"].toString(),
            .state = state(stored["state"], Firing::Unknown),
            .reason = stored["reason"].toString(),
            .rate = rate(stored["rate"]),
            .since = instant(stored["since"]),
            .overdue = number(stored["overdue"])};
}

} // namespace qs::fields
