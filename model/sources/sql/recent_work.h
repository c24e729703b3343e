#pragma once

#include "model/domain/records/fleet.h"
#include "model/domain/records/span.h"
#include "model/sources/sql/job_table.h"

namespace qs {

/// Sets the fleet's claims, in the order of their ids, and their gap. With `likely`, it looks only there.
void readClaims(Fleet& fleet, const JobTable& table, const std::optional<LikelyClaims>& likely = {});
/// The fleet's claims, and `next`.
LikelyClaims likelyAfter(const Fleet& fleet, Instant now, QStringList next = {});
Activity readActivity(const QList<JobTable>& tables, Instant since, int most);

} // namespace qs
