#pragma once

#include "model/snapshot/html.h"
#include "model/snapshot/snapshot.h"

#include <QTimeZone>

namespace qs {

/// What a report says of one source as it stood when the snapshot was taken, and of its recorded history.
class ReportDetail {
public:
    ReportDetail(const SnapshotPart& part, const QTimeZone& zone);

    /// "Solid Queue on PostgreSQL".
    QString system() const;
    QString timeText(std::optional<Instant> instant) const;
    html::Html findings() const;
    html::Html failureGroups() const;
    html::Html actions() const;
    /// The queues, tasks, schedules and workers.
    html::Html state() const;
    /// The recorded events and the timeline.
    html::Html history() const;
    html::Html circumstances() const;

private:
    html::Html queues() const;
    html::Html events(QList<Span> all) const;

    const SnapshotPart& m_part;
    const Assessment& m_assessment;
    QTimeZone m_zone;
};

} // namespace qs
