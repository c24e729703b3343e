#pragma once

#include "model/monitor/monitor.h"
#include <QFrame>
#include <QLabel>

namespace qs {

/// Says what the drill has staged and what to try next, and ticks off each incident that is cured.
class DrillGuide : public QFrame {
public:
    DrillGuide(Monitor& monitor, const std::function<void()>& end);

private:
    void review(const Assessment& assessment);

    QLabel* m_incidents;
    QLabel* m_next;
    /// The indexes of the incidents that have appeared. An incident counts as cured only after it has appeared.
    QSet<qsizetype> m_seen;
};

} // namespace qs
