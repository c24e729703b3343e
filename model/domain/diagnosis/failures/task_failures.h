#pragma once

#include "model/domain/diagnosis/catalogue/kind_info.h"

namespace qs {

inline constexpr Threshold fewestFailing{qint64{5},
                                         "At least %1 jobs failed, or the last 3 of a task that runs seldom.",
                                         "One bad job can fail many times."};
inline constexpr Threshold lastingFailure{
    3min, "Jobs that will be tried again count once failures have gone on for %1.", "A retry mends a brief fault."};
inline constexpr Threshold youngPast{1h, "A task whose past is shorter than %1 has no usual share yet.",
                                     "Whatever it has done so far may be the fault."};
inline constexpr Threshold defaultShare{0.3, "Then %1 of its attempts must fail.",
                                        "Many healthy tasks fail one time in ten."};
inline constexpr Threshold hopelessShare{0.9, "A task counts at %1, whatever is usual for it.",
                                         "One that hardly ever succeeds is at fault, however long that has lasted."};
inline constexpr Threshold withoutSuccesses{
    10, "Where successes leave no row and no past is known, %1 must fail in a quarter of an hour.",
    "There is nothing to compare them with."};

/// A failure wave, if more of its attempts fail than usual, or nearly all do.
std::optional<Finding> failuresOfTask(const QString& task, const Assessment& assessment);

/// Without the sign.
Phrase percent(double share);

} // namespace qs
