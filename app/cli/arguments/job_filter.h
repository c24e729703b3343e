#pragma once

#include "app/cli/framework/command.h"
#include "model/domain/actions/selection.h"

namespace qs::cli {

/// Those that narrow both jobs and groups of failures.
QList<Parameter> failureFilterParameters();
/// Those, --search and --arg. A listing brings its own --state.
QList<Parameter> jobFilterParameters();
/// Without the state.
Filter filterFrom(const Arguments& arguments);

} // namespace qs::cli
