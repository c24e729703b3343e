#pragma once

#include "model/domain/timeline/timeline.h"

/// The report's pictures, as inline SVG that takes its colours from the page's style sheet.
namespace qs::drawings {

inline constexpr qsizetype mostLines = 120;

QString timeline(const Timeline& timeline, const TimeRange& range, Instant now);
/// Samples further apart than `longestGap` are not joined.
QString chart(const Timeline::Samples& samples, const TimeRange& range, Duration longestGap);

} // namespace qs::drawings
