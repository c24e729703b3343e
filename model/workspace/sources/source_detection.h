#pragma once

#include "model/sources/source.h"

namespace qs {

/// The `SourceOpener` that knows every supported system.
std::unique_ptr<Source> openSource(const db::Address& address);

} // namespace qs
