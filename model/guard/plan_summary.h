#pragma once

#include "model/guard/plan.h"

namespace qs {

/// A plan's first lines, in the window and on the command line.
struct PlanSummary {
    /// "At worst: …", or empty.
    QString worst;
    /// Which rows, in sums, and what happens to them. It tells all of a plan with one item.
    QStringList happens;
    /// The plan's warnings that `worst` does not hold.
    QStringList otherWarnings;

    /// The sums count the excluded items too.
    static PlanSummary of(const Plan& plan, const QSet<QString>& excluded = {});
};

} // namespace qs
