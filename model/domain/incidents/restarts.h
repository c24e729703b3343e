#pragma once

#include "model/domain/incidents/source_event.h"

namespace qs::incidents {

/// The times at which most workers gave way to new ones, from when each was first and last seen. Workers that come and
/// go as a matter of routine give none.
QList<SourceEvent> findRestarts(QList<TimeRange> lives, Instant now);

} // namespace qs::incidents
