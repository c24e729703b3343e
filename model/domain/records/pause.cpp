#include "model/domain/records/pause.h"

#include <algorithm>

namespace qs {

Duration timeOutside(QList<Pause> pauses, Instant from, Instant to)
{
    if (!std::ranges::is_sorted(std::as_const(pauses), {}, &Pause::began))
        std::ranges::sort(pauses, {}, &Pause::began);
    Duration outside = to - from;
    for (const Pause& pause : std::as_const(pauses)) {
        const Instant began = std::max(from, pause.began);
        const Instant ended = std::min(to, pause.ended);
        if (ended > began) {
            outside -= ended - began;
            from = ended;
        }
    }
    return outside;
}

} // namespace qs
