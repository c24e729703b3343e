#pragma once

#include "app/cli/framework/command.h"
#include "model/domain/records/silence.h"

namespace qs::cli {

/// `status --all`. Returns the exit status.
int showAllSources(const Arguments& arguments);

/// Those of one source that are in force; none if they cannot be read.
QList<Silence> silencesFor(const QString& source);

} // namespace qs::cli
