#pragma once

#include "model/db/address/address.h"
#include <QStringList>

namespace qs::profile {

/// Writes out the functions, such as qs_after, with which a profile reads text alike on every engine.
/// docs/reference/profiles.md lists them. Throws if one is unknown or has the wrong number of arguments.
QString withPortableFunctions(const QString& sql, db::Engine engine);

/// The arguments, if all of `sql` is one call of COALESCE. Otherwise just `sql`.
QStringList coalescedValues(const QString& sql);

} // namespace qs::profile
