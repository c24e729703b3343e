#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/recording/recording_reader.h"
#include "model/sources/source.h"

namespace qs {

/// Those that have ended.
qint64 jobsIn(const flow::Flow& flow);

/// The stored flow, and for other times the one that the assessment holds, if there is one. Blocks.
flow::Flow joinedFlow(const RecordingReader& recording, const Assessment* latest, FlowQuery query);

/// The same, but what is still unknown is read from the rows at once.
struct WholeFlowQuery {
    FlowQuery query;
    /// What is stored in steps that are longer than this grain's is not used.
    flow::Grain grain;
    /// Once the rows of about so many jobs have been read, what lies further back stays unknown.
    qint64 mostJobs = std::numeric_limits<qint64>::max();
    /// Is told after each slice how far back the rows have been read.
    std::function<void(Instant)> progress = [](Instant) {};
};
flow::Flow wholeFlow(Source& source, const RecordingReader& recording, const Assessment& latest,
                     const WholeFlowQuery& whole);

} // namespace qs
