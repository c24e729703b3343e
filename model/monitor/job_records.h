#pragma once

#include "model/domain/story/job_story.h"
#include "model/recording/recording_reader.h"

namespace qs {

/// Our own actions on a job, and its incidents. `journalPath` is empty for a snapshot, which brings its own receipts.
/// It blocks; what cannot be read becomes a gap.
JobRecords readJobRecords(const Job& job, const RecordingReader& recording, const QString& journalPath);

} // namespace qs
