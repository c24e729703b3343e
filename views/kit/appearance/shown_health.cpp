#include "views/kit/appearance/shown_health.h"

#include <algorithm>

namespace qs {

Severity shownHealth(const Assessment& assessment)
{
    const bool silent = std::ranges::any_of(assessment.workers, [](const JudgedWorker& each) {
        return each.verdict == Verdict::Busy || each.verdict == Verdict::Suspect;
    });
    return assessment.health() == Severity::Fine && silent ? Severity::Notice : assessment.health();
}

} // namespace qs
