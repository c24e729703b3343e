#pragma once

#include "model/db/connection.h"

#include <mutex>

namespace qs::workflow {

/// Reads a workflow engine's database. A SQLite file with a rollback journal is read without any lock, since even a
/// reader's can hang the server that runs on it.
class SqlReader {
public:
    explicit SqlReader(db::Address address);

    bool isUnlocked() const { return m_unlocked; }
    /// `work` may run more than once.
    void read(const std::function<void(db::Transaction&)>& work);
    QList<db::Row> rows(const db::Sql& query);
    /// Null for an unlocked file.
    db::Connection* connection() const { return m_connection.get(); }

private:
    db::Address m_address;
    bool m_unlocked;
    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs::workflow
