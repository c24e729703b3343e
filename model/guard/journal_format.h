#pragma once

#include "model/db/migration.h"

namespace qs {

/// The journal's tables, and the conversion of what earlier versions hold.
db::StoredFormat journalFormat(const QString& path);

} // namespace qs
