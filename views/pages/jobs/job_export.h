#pragma once

#include "views/pages/page.h"

namespace qs {

/// Asks for a file, and writes every job that matches into it as CSV, page by page. It shows its progress and can be
/// stopped, which leaves no file.
void exportJobs(SourcePage& page, const JobQuery& query, std::optional<Count> total);

/// Puts all of a job's fields and its error on the clipboard, as text for a ticket. The payload stays out.
void copyJob(const SourceViewState& viewState, const Job& job, QObject* receiver);

} // namespace qs
