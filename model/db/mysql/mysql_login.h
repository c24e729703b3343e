#pragma once

#include "model/db/connection.h"

struct st_mysql;

namespace qs::db {

class SshTunnel;

using MysqlHandle = std::unique_ptr<st_mysql, void (*)(st_mysql*)>;

/// Uses TLS if the server offers it. Neither the user's name nor anything made from the password is sent before the
/// address's TLS mode is in force. `tunnel` may be null.
MysqlHandle logInToMysql(const Address& address, const Deadlines& deadlines, const SshTunnel* tunnel);

ErrorKind kindOfMysqlError(unsigned code);

} // namespace qs::db
