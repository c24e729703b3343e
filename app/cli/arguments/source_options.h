#pragma once

#include "app/cli/framework/command.h"
#include "model/domain/actions/intent.h"
#include "model/sources/source_config.h"

/// The options that commands share for naming, reaching and narrowing a source.
namespace qs::cli {

Parameter sourceParameter();
Parameter setParameter();
Parameter passwordFileParameter();
Parameter asOfParameter();
/// --set, --password-file and --watch.
QList<Parameter> connectionParameters();
/// SOURCE, those above, and --as-of.
QList<Parameter> readingParameters();

/// --domain, --shard and --workflow.
QList<Parameter> scopeParameters();
TimerScope scopeFrom(const Arguments& arguments);

/// Applies --set and --password-file.
void applyOptions(SourceConfig& config, const Arguments& arguments);
/// With those options, and with its stored password if they give none.
SourceConfig readyToConnect(SourceConfig config, const Arguments& arguments);

} // namespace qs::cli
