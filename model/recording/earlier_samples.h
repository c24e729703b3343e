#pragma once

#include "model/recording/recording_reader.h"

namespace qs {

/// What earlier releases recorded of a whole source in place of a flow: how many jobs waited at some instants, and how
/// many ended in each minute, by its start.
flow::Flow flowOfSamples(const QMap<Instant, qint64>& waiting, const QMap<Instant, qint64>& finished = {});
/// The same for a source without jobs, from the timers and the rates of functions in its frames.
flow::Flow flowOfTimerFrames(const RecordingReader& recording);

} // namespace qs
