#pragma once

#include "model/domain/failures/failure_grouper.h"
#include "model/domain/records/failure_group.h"
#include "model/domain/records/job_attempt.h"
#include "model/domain/records/workflow_run.h"
#include "model/sources/source.h"

namespace qs {

class JobLister {
public:
    virtual ~JobLister() = default;

    /// Only the rules tell running from stuck: both list every claimed job, as running.
    virtual Page<Job> jobs(const JobQuery& query, const ReadContext& context) = 0;
    virtual std::optional<JobDetail> jobDetail(const QString& id, const ReadContext& context) = 0;
};

/// Goes through very many jobs, a part at a time.
class JobScanner {
public:
    /// Which words vary in this source's errors. Learning that takes a pass over many, so it is kept for a while.
    struct LearntErrors {
        std::shared_ptr<failures::FailureGrouper> grouper;
        Instant at;
    };

    virtual ~JobScanner() = default;

    virtual Page<FailedJob> failedJobs(const FailedJobQuery& query, const ReadContext& context) = 0;
    /// The slice of about `size` jobs that follows the value `newest`.
    virtual JobSlice sliceOfJobs(const Value& newest, qint64 size, const ReadContext& context) = 0;
    virtual LearntErrors& learntErrors() = 0;
};

class RunHistory {
public:
    virtual ~RunHistory() = default;

    /// At most `limit` of each kind, the newest.
    virtual Activity activity(Instant since, int limit, const ReadContext& context) = 0;
    virtual AttemptPage attempts(const AttemptQuery& query, const ReadContext& context) = 0;
};

/// Has its failures grouped already, as a snapshot does.
class GroupedFailures {
public:
    virtual ~GroupedFailures() = default;

    virtual std::optional<Failures> storedFailures(const ReadContext& context) = 0;
};

/// The ability of a source that has `Content::Workflows`.
class WorkflowLister {
public:
    virtual ~WorkflowLister() = default;

    virtual Page<WorkflowRun> workflowRuns(const WorkflowRunQuery& query, const ReadContext& context) = 0;
};

class HealthReader {
public:
    virtual ~HealthReader() = default;

    virtual DatabaseHealth databaseHealth() = 0;
};

} // namespace qs
