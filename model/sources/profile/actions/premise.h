#pragma once

#include "model/sources/profile/actions/case_reader.h"
#include "model/sources/sql/row_statements.h"

namespace qs::profile {

/// What a plan found when it chose the writes for one subject. They happen only if the same is found again.
struct Premise {
    QString action;
    /// The key under [tables] of the table that has the job.
    QString table;
    /// The time of the plan, so that only a change in the rows changes the answer.
    Instant now;
    Instant due;
    Subject subject;
    CaseFit fit;
    /// No write locks the job's own row, so the check does. Two writers then take turns.
    bool locksOwnRow = false;

    /// For `RowChange::checks`.
    QString asCheck() const;
};

RowStatements::Premises premisesFor(const Installation& installation, const ReadContext& context);

} // namespace qs::profile
