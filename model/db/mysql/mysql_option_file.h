#pragma once

#include "model/db/address/address.h"

namespace qs::db {

/// Fills a missing user and password from the [client] group of ~/.my.cnf, or from MYSQL_PWD, as the mysql client
/// does. A password from that file comes with the file's demands on TLS, unless the address makes its own.
Address withMysqlDefaults(Address address);

} // namespace qs::db
