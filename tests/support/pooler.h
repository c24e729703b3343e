#pragma once

#include "model/db/address/address.h"
#include "tests/support/process.h"

#include <QTemporaryDir>

namespace qs::test {

/// PgBouncer in transaction mode, in front of a PostgreSQL database. It is ready once constructed.
class Pooler {
public:
    Pooler(const db::Address& database, int poolSize);

    const db::Address& address() const { return m_address; }

private:
    db::Address m_address;
    QTemporaryDir m_folder{"/tmp/queuescope-pooler-XXXXXX"};
    std::unique_ptr<Process> m_process;
};

} // namespace qs::test
