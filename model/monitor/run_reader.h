#pragma once

#include "model/domain/diagnosis/assessment/history.h"
#include "model/sources/source.h"

#include <QSet>

namespace qs {

/// Repeatedly asks a source which runs have ended, and reports each run once.
class RunReader {
public:
    static constexpr Duration firstLookBack = 1h;
    static constexpr int mostPerRead = 5000;

    /// `observation` has its fleet and its summary.
    QList<Span> read(Source& source, const Observation& observation, const History& history);

private:
    QList<Job> vanishedClaims(Source& source, const Observation& observation, const QList<Job>& reported);

    std::optional<Instant> m_lastRead;
    QSet<QString> m_told;
    QSet<QString> m_claimed;
};

} // namespace qs
