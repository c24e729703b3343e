#pragma once

#include "model/domain/core/phrase.h"
#include "model/domain/core/row.h"
#include "model/domain/core/states.h"
#include "model/domain/core/timestamp.h"

namespace qs {

struct Timer {
    QString id;
    QString name;
    QString owner;
    Timestamp due;
    TimerState state = TimerState::Pending;
    Phrase reason;
    RowRef row;
    /// It is a schedule's next tick.
    bool ofSchedule = false;
    /// In a workflow engine: the domain or namespace, and the run. `owner` is then the workflow's id.
    QString domain;
    QString run;
    /// Where a timer calls a function: "reducer" or "procedure". One with a period has no due time.
    QString kind;
    std::optional<Duration> period;
    /// A payload, which no recording holds.
    QString arguments;
    /// In a workflow engine: which timeout it is, such as "heartbeat", or why the run backs off, such as "cron".
    QString timeout;
    /// Of the activity or task that it watches, from 1.
    std::optional<qint64> attempt;

    /// It is a job that is not due yet, and has that job's id.
    bool isJob() const { return kind.isEmpty() && !ofSchedule && !id.contains('/'); }
    QString ownerLabel() const { return domain.isEmpty() ? owner : domain + " / " + owner; }
};

} // namespace qs
