#pragma once

#include "model/domain/core/listing.h"
#include "model/domain/records/job.h"
#include "model/domain/records/timer.h"

namespace qs {

struct WorkflowStep {
    enum class Progress { Passed, Current, Ahead };

    /// "Run send-mail", or "Wait 10 min".
    Phrase title;
    /// The current step of a run that has closed is the one in which it did.
    Progress progress = Progress::Ahead;
    bool isWait = false;
    /// Empty if it has none yet, or its row is gone.
    std::optional<Job> job;
};

struct WorkflowRun {
    QString id;
    /// The name that it was started under. Only one run of a name is open at a time.
    QString workflow;
    /// "open", "done", "failed", "cancelled", "closed" or "timed-out".
    QString state;
    /// The one that started it, if any.
    QString schedule;
    std::optional<Instant> started;
    std::optional<Instant> closed;
    QList<WorkflowStep> steps;
    /// The timers and the steps' jobs are read only for `WorkflowRunQuery::detailed`.
    bool detailed = false;
    QList<Timer> timers;

    bool isOpen() const { return !closed; }
};

/// Lists newest first.
struct WorkflowRunQuery {
    /// A part of the workflow's name.
    QString search;
    bool onlyOpen = false;
    /// The id of a run.
    QString detailed;
    /// The id of a run that joins the end of an unfiltered first page which would lack it.
    QString included;
    PageRequest page;
};

} // namespace qs
