#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/guard/plan.h"
#include "model/sources/source.h"

namespace qs {

/// How the first few jobs of a plan have fared since they were made to run.
struct Trial {
    static constexpr qint64 usualSize = 10;

    qint64 done = 0;
    qint64 failed = 0;
    /// They wait or run.
    qint64 open = 0;
    /// One of the new errors.
    QString error;

    /// "8 done, 2 failed again: …".
    QString text() const;
};

/// The ids of the first `count` jobs of the plan that are not left out.
QStringList firstJobsOf(const Plan& plan, qint64 count, const QSet<QString>& excluded = {});
/// A job whose row is gone counts as done, since many systems delete it then.
Trial readTrial(Source& source, const Assessment& assessment, const QStringList& ids);

} // namespace qs
