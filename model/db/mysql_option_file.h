#pragma once

#include "model/db/address.h"

namespace qs::db {

/// Fills a missing user and password from the [client] group of ~/.my.cnf, or from MYSQL_PWD, as the mysql client
/// does. Qt's driver reads neither.
Address withMysqlDefaults(Address address);

} // namespace qs::db
