#pragma once

#include "model/sources/source.h"

namespace qs {

/// The part of a snapshot that the address names, or its first, as a source that can only be read.
std::unique_ptr<Source> openSnapshot(const db::Address& address);

} // namespace qs
