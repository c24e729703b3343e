#pragma once

#include "model/monitor/story_reader.h"
#include "views/pages/page.h"

namespace qs {

using ListJobs = std::function<void(const JobQuery&, QObject* receiver, const Monitor::Reply<Page<Job>>&)>;

/// Asks for a file, and writes every job that matches into it as CSV, page by page. It shows its progress and can be
/// stopped, which leaves no file.
void exportJobs(SourcePage& page, const ListJobs& list, const JobQuery& query, std::optional<Count> total);

inline constexpr qsizetype mostJobsInATicket = 50;
/// Puts the jobs' stories on the clipboard, and then gives `done` a sentence that says so.
void copyForTicket(StoryReader& reader, const QList<FoundJob>& jobs, const std::function<void(const QString&)>& done);

} // namespace qs
