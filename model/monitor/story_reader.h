#pragma once

#include "model/domain/story/job_story.h"
#include "model/monitor/job_finder.h"

namespace qs {

/// Gathers what jobs' stories are made of, for a thread that must never wait. Replies end with it.
class StoryReader : public QObject {
public:
    using QObject::QObject;

    void readRecords(const Monitor& monitor, const Job& job, const std::function<void(const JobRecords&)>& reply);
    /// Reads each job anew. One that is gone, or whose source does not answer soon, is told as it was listed.
    void tell(const QList<FoundJob>& jobs, const std::function<void(const QList<ToldJob>&)>& reply);

private:
    SerialExecutor m_executor;
};

} // namespace qs
