#pragma once

#include "app/cli/framework/command.h"
#include "model/domain/actions/intent.h"
#include "model/sources/source_config.h"

namespace qs::cli {

/// What every guarded command takes, after its own parameters.
QList<Parameter> guardParameters();

/// Prints the plan, and with --yes applies it. Throws on a refusal.
int runGuarded(const SourceConfig& config, Intent intent, const Arguments& arguments);

} // namespace qs::cli
