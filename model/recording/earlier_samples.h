#pragma once

#include "model/domain/flow/flow.h"

namespace qs {

/// What earlier releases recorded of a whole source in place of a flow: how many jobs waited at some instants, and how
/// many ended in each minute, by its start.
flow::Flow flowOfSamples(const QMap<Instant, qint64>& waiting, const QMap<Instant, qint64>& finished = {});

} // namespace qs
