#include "model/runtime/workers/line_places.h"
#include "model/runtime/definitions.h"

namespace qs::runtime {

std::optional<QList<Line>> LinePlaces::resumeAt(Duration now) const
{
    if (now >= m_searchAt)
        return {};
    QList<Line> lines;
    for (const auto& each : m_places)
        lines << each.second;
    return lines;
}

void LinePlaces::note(const Claimed& claimed, Duration now)
{
    if (claimed.searched) {
        std::ranges::rotate(m_costs, m_costs.begin() + 1);
        m_costs.back() = *claimed.searched;
        const Duration cost = std::ranges::min(m_costs);
        m_searchAt = cost < 1ms ? 0s : now + std::min<Duration>(30 * cost, 2s);
    }
    if (m_searchAt == 0s) {
        m_places.clear();
        return;
    }
    for (const Claim& claim : claimed.claims) {
        const QString needs = QStringList{"program", "http", ':' + text(claim.task)}.at(static_cast<int>(claim.kind));
        m_places[{text(claim.queue), needs}] = {text(claim.queue), needs, claim.priority, claim.due, claim.id};
    }
}

} // namespace qs::runtime
