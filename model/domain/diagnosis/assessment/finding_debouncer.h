#pragma once

#include "model/domain/records/finding.h"

#include <QMap>

namespace qs {

/// Keeps findings from flapping. One that rests on rows goes as soon as they are mended. One that rests on a measured
/// threshold, or that has gone and come back, stays a little longer and says that it is easing.
class FindingDebouncer {
public:
    static constexpr Duration measuredLinger = 20s;
    static constexpr Duration returnedLinger = 1min;
    /// A finding that is back within this time counts as having returned.
    static constexpr Duration memory = 5min;

    QList<Finding> debounce(QList<Finding> found, Instant now);

private:
    struct ShownFinding {
        Finding finding;
        Instant lastSeen;
        bool missing = false;
        bool returned = false;
    };

    QMap<QString, ShownFinding> m_shown;
};

} // namespace qs
