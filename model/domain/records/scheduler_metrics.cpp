#include "model/domain/records/scheduler_metrics.h"

#include "model/domain/core/tr.h"

namespace qs {

template <>
QList<StateName<Firing>> stateNames()
{
    using enum Firing;
    return {{Starved, "starved", Tr::phrase("Starved")},
            {Slow, "slow", Tr::phrase("Slow")},
            {TooOften, "too-often", Tr::phrase("Too often")},
            {Overdue, "overdue", Tr::phrase("Overdue")},
            {Unknown, "unknown", Tr::phrase("Unknown")},
            {Steady, "firing", Tr::phrase("Firing")},
            {Idle, "idle", Tr::phrase("Idle")}};
}

} // namespace qs
