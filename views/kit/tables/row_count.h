#pragma once

#include "model/domain/core/count.h"
#include <QString>
#include <optional>

namespace qs {

/// "12 rows" where all are shown, else "200 of 3,414", or "200 rows, and more follow" where the total is not known.
QString rowCountText(qint64 shown, std::optional<Count> total);

} // namespace qs
