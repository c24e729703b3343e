#pragma once

#include "app/cli/framework/command.h"
#include "model/runtime/services.h"

/// What the runtime's commands share.
namespace qs::cli {

/// STORE, the command's own parameters, then --set and --password-file.
QList<Parameter> onStore(const QList<Parameter>& own);
/// `SetUp` is a change that also makes the store if there is none.
enum class StoreUse { Read, Change, SetUp };
runtime::Store openStore(const Arguments& arguments, StoreUse use, runtime::StoreAccess* access = nullptr);

/// PROGRAM ARG..., --url or --handler, and the options of a job.
QList<Parameter> jobParameters();
bool namesWork(const Arguments& arguments);
/// Its work stays empty if none is named.
api::Job jobFrom(const Arguments& arguments);

Parameter stepsParameter();
/// Its steps come from --steps, or from the one job that the arguments name.
api::Workflow workflowFrom(const Arguments& arguments, const QString& timeoutOption);

} // namespace qs::cli
