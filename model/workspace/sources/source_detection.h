#pragma once

#include "model/db/inspection/fingerprint.h"
#include "model/sources/source.h"

namespace qs {

/// The `SourceOpener` that knows every supported system.
std::unique_ptr<Source> openSource(const db::Address& address);

/// Asks a database of any kind what it is.
db::Fingerprint fingerprintOf(const db::Address& address, const db::Deadlines& deadlines);

} // namespace qs
