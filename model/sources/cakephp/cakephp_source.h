#pragma once

#include "model/db/connection.h"
#include "model/sources/source.h"

namespace qs::cakephp {

/// Takes over the connection if the database holds cakephp-queue; otherwise returns null and leaves it.
std::unique_ptr<Source> detect(std::unique_ptr<db::Connection>& connection, const db::Address& address);

} // namespace qs::cakephp
