#include "tests/support/pooler.h"

#include "model/db/connection.h"
#include "tests/support/server.h"
#include "tests/support/suite.h"

namespace qs::test {

Pooler::Pooler(const db::Address& database, int poolSize) : m_address(database)
{
    m_address.port = freePort();
    writeFile(
        m_folder.filePath("ini"),
        QString(
            "[databases]\n* = host=127.0.0.1 port=%1 user=admin password=%2\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            "listen_port = %3\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = %4\n")
            .arg(database.port)
            .arg(password)
            .arg(m_address.port)
            .arg(poolSize)
            .toUtf8());
    Process::handOver(m_folder.path());
    Process::handOver(m_folder.filePath("ini"));
    m_process = std::make_unique<Process>("pgbouncer", QStringList{"-q", m_folder.filePath("ini")},
                                          Process::User::Unprivileged);
    if (!eventually(
            [&] { return attempt([&] { db::Connection::open(m_address, db::Access::ReadOnly); }).has_value(); }))
        throw std::runtime_error("PgBouncer did not start");
}

} // namespace qs::test
