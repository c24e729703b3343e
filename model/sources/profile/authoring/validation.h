#pragma once

#include "model/db/connection.h"
#include "model/sources/profile/mapping/installation.h"
#include "model/sources/source.h"

namespace qs::profile {

/// Tries each piece of the profile's SQL by itself, so that the server's complaint gets a line, and looks in a sample
/// of the rows for what is valid SQL and yet wrong. Only reads.
QList<ProfileError> validate(db::Connection& connection, const Installation& installation, const ReadContext& context);

} // namespace qs::profile
