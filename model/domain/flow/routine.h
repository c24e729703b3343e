#pragma once

#include "model/domain/core/instant.h"
#include <QList>

namespace qs::flow {

/// Something that lasted a while, such as the longest wait of a step, or a time in which no job came.
struct Spell {
    TimeRange when;
    Duration length{};
};

/// How long such spells get as a matter of routine, at the time of day and week of `episode`. What happened once or
/// twice at other times is no routine. `past` is the known time before the episode, in which the spells lie.
Duration routineLength(const QList<Spell>& spells, const TimeRange& past, const TimeRange& episode);

} // namespace qs::flow
