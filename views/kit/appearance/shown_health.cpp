#include "views/kit/appearance/shown_health.h"

#include "model/domain/diagnosis/diagnosis.h"

#include <algorithm>

namespace qs {

Severity shownHealth(const Assessment& assessment)
{
    const bool silent = std::ranges::any_of(assessment.findings, [](const Finding& each) {
        return !each.easing && (each.kind == kind::silentWorkers || each.kind == kind::timeoutLonger);
    });
    return assessment.health() == Severity::Fine && silent ? Severity::Notice : assessment.health();
}

} // namespace qs
