#pragma once

#include "model/db/connection.h"
#include "model/sources/source.h"

namespace qs::runtime {

/// Takes over the connection if the database holds a runtime store; otherwise returns null and leaves it.
std::unique_ptr<Source> detect(std::unique_ptr<db::Connection>& connection, const db::Address& address);

} // namespace qs::runtime
