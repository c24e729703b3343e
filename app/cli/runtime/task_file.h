#pragma once

#include "model/runtime/services.h"

namespace qs::cli {

/// Reads the TOML file of `worker --tasks`. Throws at its first mistake, naming the line.
std::map<std::string, runtime::NamedTask> readTaskFile(const QString& path);

} // namespace qs::cli
