#pragma once

#include "model/db/connection.h"
#include "model/sources/profile/mapping/installation.h"
#include "model/sources/source.h"

namespace qs::profile {

struct Implausible {
    QList<ProfileError> mistakes;
    /// What is more likely wrong than right, and what the profile itself calls unknown.
    QList<ProfileError> warnings;
};

/// Looks for results that no working queue has. For a profile whose SQL `validate` has accepted. Only reads.
Implausible findImplausible(db::Connection& connection, const Installation& installation, const ReadContext& context);

} // namespace qs::profile
