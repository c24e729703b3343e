#pragma once

#include "model/domain/incidents/incident.h"
#include "model/domain/timeline/timeline.h"

/// The report's pictures, as inline SVG that takes its colours from the page's style sheet.
namespace qs::drawings {

inline constexpr qsizetype mostLines = 120;

QString timeline(const Timeline& timeline, const TimeRange& range, Instant now, const QTimeZone& zone);
struct ChartMarks {
    std::optional<TimeRange> incident;
    QList<SourceEvent> events;
};

/// The figure against its usual band, with a legend. It needs at least one point.
QString chart(const QString& title, const IncidentChart& chart, const ChartMarks& marks, const QTimeZone& zone);

} // namespace qs::drawings
