#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/domain/flow/study.h"

namespace qs {

/// No shorter wait counts as late, whatever is usual: a burst or a deploy can cause that.
inline constexpr Duration shortestLateWait = 5min;
/// Where there is too little past to know what is usual.
inline constexpr Duration defaultLateWait = 10min;
/// A wait is late at this multiple of the longest that is routine, since load alone varies by less.
inline constexpr int lateFactor = 2;

/// The first step of `assess` that reads the flow.
void refreshStudy(Assessment& assessment);
/// Empty for an assessment that was recorded.
const flow::Study& studyOf(const Assessment& assessment);
Duration lateAfter(const flow::UsualWait& usual);
/// For how long no job of the queue may be taken without that being unusual. Zero where they are taken at once.
Duration usualStandstill(const QString& queue, const Assessment& assessment);

/// `own` is the queue's part of the flow. `slotCount` is that of the living workers that may serve it, and `shared`
/// says that they may be at work on other queues.
void addFlowFigures(JudgedQueue& queue, const flow::Flow& own, std::optional<qint64> slotCount, bool shared,
                    const Assessment& assessment);
void addFlowFigures(JudgedTask& task, const flow::Flow& own, const Assessment& assessment);

} // namespace qs
