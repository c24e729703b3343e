#pragma once

#include "model/db/connection.h"

#include <string>

namespace qs::db {

class SshTunnel;

/// `tunnel` may be null.
std::string libpqConnectionString(const Address& address, const Deadlines& deadlines, const SshTunnel* tunnel);

} // namespace qs::db
