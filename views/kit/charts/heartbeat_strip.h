#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"

#include <QRect>

class QPainter;

namespace qs {

/// A worker's last minutes: a tick for each heartbeat seen, a bar while it holds a job, a line while it is silent,
/// and dots for the time before we watched.
struct HeartbeatStrip {
    Instant now;
    Instant watchedSince;
    QList<Instant> beats;
    std::optional<Instant> workingSince;
    std::optional<Instant> silentSince;
    Verdict verdict = Verdict::Unknown;

    static HeartbeatStrip of(const JudgedWorker& judged, const History& history, Instant now);
    void paint(QPainter& painter, const QRect& area) const;
};

} // namespace qs
