#pragma once

#include "model/domain/flow/trend.h"

namespace qs::flow {

struct Band {
    double low = 0;
    double high = 0;
};

/// What is usual in one step of a chart. Each is empty where there is too little past to say.
struct UsualBands {
    std::optional<Band> arrivedPerMinute;
    std::optional<Band> failedPerMinute;
    std::optional<Band> waiting;
    /// From the median to the 95th percentile.
    std::optional<Band> waitSeconds;
    std::optional<Band> runSeconds;
    std::optional<Band> ageSeconds;
    std::optional<Band> busySlots;
};

/// How far before its range `usualBands` looks.
inline constexpr Duration comparedPast = std::chrono::days(14);

/// One for each step that `trendOf` gives, from the same time of day on the earlier days that are like its own.
QList<UsualBands> usualBands(const Flow& flow, const Scope& scope, const TimeRange& range, Duration step);

/// How many days ago there were known days like the one around `at`, the nearest first. Where days differ in their
/// number of jobs, they are those that are like the same weekday a week before.
QList<int> likeDays(const Coverage& known, const Steps& steps, Instant at);

} // namespace qs::flow
