#pragma once

#include "model/db/connection.h"

namespace qs::test {

/// Connects, and asks the server whether that connection has a cipher.
inline bool connectsEncrypted(const db::Address& address)
{
    const auto connection = db::Connection::open(address, db::Access::ReadOnly);
    db::Transaction transaction(*connection, db::Access::ReadOnly);
    const db::Rows rows = transaction.run(address.engine == db::Engine::Mysql
                                              ? "SHOW STATUS LIKE 'Ssl_cipher'"
                                              : "SELECT 1, cipher FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
    return !rows.rows[0][1].bytes.isEmpty();
}

} // namespace qs::test
