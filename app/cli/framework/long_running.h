#pragma once

#include "app/cli/framework/command.h"
#include "app/cli/framework/interruption.h"
#include "model/domain/core/error.h"
#include "model/sources/source_config.h"
#include <QEventLoop>

namespace qs::cli {

// What record and watch share.

/// Those that SOURCE names, or else all that are saved, less snapshots. With their passwords.
QList<SourceConfig> sourcesToWatch(const Arguments& arguments);
void runUntilStopped(QEventLoop& loop, const Interruption& interruption, std::optional<Duration> length);
/// An executor that still waits on a frozen server must not run during static destruction.
void leaveIfAnExecutorHangs(const std::optional<Error>& failure);

} // namespace qs::cli
