#include "model/domain/records/capacity.h"
#include <cmath>

namespace qs {

std::optional<double> Capacity::busyShare() const
{
    if (!busySlots || slotCount.value_or(0) == 0)
        return {};
    return std::min(1.0, std::round(100 * *busySlots / static_cast<double>(slotCount.value_or(1))) / 100);
}

QString idOf(Capacity::Bottleneck bottleneck)
{
    return QStringList{{}, "key", "limit", "rate"}.at(static_cast<int>(bottleneck));
}

} // namespace qs
