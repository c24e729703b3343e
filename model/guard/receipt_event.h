#pragma once

#include "model/domain/incidents/source_event.h"
#include "model/guard/receipt.h"

namespace qs {

/// "3 jobs".
Phrase countedTargets(ActionInfo::Target target, qint64 count);

/// "Retried 93 jobs. Reason: “rolled back”".
SourceEvent eventOf(const Receipt& receipt);

} // namespace qs
