#include "model/recording/flow_query.h"

namespace qs {

std::optional<FlowZone> FlowZone::of(const Observation& observation)
{
    const ReadContext& context = observation.context;
    // One that cannot be measured holds until the operator corrects it.
    if (!observation.traits.times.zoneless || (context.zoneAssumed && observation.traits.times.zoneMeasurable))
        return {};
    return FlowZone{context.zone, context.settings.zone().has_value(), context.now};
}

bool FlowZone::corrects(const FlowZone& earlier) const
{
    const auto differsAt = [&](Instant instant) { return zone.offsetAt(instant) != earlier.zone.offsetAt(instant); };
    // A measured offset speaks only for the time at which it was measured. Two zones may agree for half the year.
    return (set && differsAt(earlier.at)) || (earlier.set && differsAt(at)) ||
           (set && earlier.set && differsAt(at - std::chrono::days(182)));
}

} // namespace qs
