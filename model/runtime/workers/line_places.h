#pragma once

#include "model/runtime/store/exchange.h"
#include <map>

namespace qs::runtime {

/// While any transaction stays open, PostgreSQL keeps the index entries of finished jobs, and they pile up at the front
/// of each line. Once stepping over them has become slow, a worker goes on from its last claims, and only now and then
/// looks from the front. Times are by the steady clock.
class LinePlaces {
public:
    /// Empty when it is time to look from the front.
    std::optional<QList<Line>> resumeAt(Duration now) const;
    Duration nextSearch() const { return m_searchAt; }
    void note(const Claimed& claimed, Duration now);

private:
    std::map<std::pair<QString, QString>, Line> m_places;
    /// How long the last searches took. One slow search alone is only a busy machine.
    std::array<Duration, 4> m_costs{};
    Duration m_searchAt{};
};

} // namespace qs::runtime
