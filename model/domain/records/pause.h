#pragma once

#include "model/domain/core/instant.h"

#include <QList>

namespace qs {

/// A time in which no worker could have written a heartbeat.
struct Pause {
    Instant began;
    Instant ended;
};

/// How much of the time from `from` to `to` lies in none of the pauses. They may overlap, and come in any order.
Duration timeOutside(QList<Pause> pauses, Instant from, Instant to);

} // namespace qs
