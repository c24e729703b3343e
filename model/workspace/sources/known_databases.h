#pragma once

#include "model/db/inspection/fingerprint.h"
#include "model/sources/source_config.h"

/// Tells whether two addresses lead to one database by asking the servers, and remembers their answers for the times
/// when one cannot be asked. Every call blocks.
namespace qs::known_databases {

enum class Match { Same, Different, Unknown };

/// Asks the server, and remembers the answer. Throws if it cannot be asked.
db::Fingerprint learn(const db::Address& address);

/// `withPassword` is called only if the saved source's server has to be asked.
Match compare(const db::Fingerprint& given, const SourceConfig& saved, SourceConfig (*withPassword)(SourceConfig));

} // namespace qs::known_databases
