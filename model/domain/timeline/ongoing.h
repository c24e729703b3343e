#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

namespace qs {

/// The spans that are going on. With many workers this is costly, so it can be followed apart from the timeline.
class Ongoing {
public:
    struct Change {
        QList<Span> begun;
        QList<Span> over;
        /// Of the scheduled runs that have yet to start.
        std::optional<Duration> longestWait;
    };

    Change follow(const Assessment& present);

private:
    QHash<QString, Span> m_spans;
};

} // namespace qs
