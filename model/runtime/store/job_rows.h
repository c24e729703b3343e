#pragma once

#include "model/runtime/definitions.h"
#include "model/runtime/services.h"
#include "model/runtime/store/txn.h"

namespace qs::runtime {

/// New jobs on their way into qs_jobs. They travel as one bound value, so the statement is the same for any number.
class JobRows {
public:
    /// Checks the job first.
    void add(const api::Job& job);
    bool isEmpty() const { return m_rows.isEmpty(); }
    /// Whether they are enough for one statement.
    bool isFull() const;
    bool hasLocks() const { return m_hasLocks; }
    /// A query for them, in order.
    db::Sql query(bool onPostgres) const;

private:
    /// JSON arrays, with commas between them.
    QByteArray m_rows;
    int m_count = 0;
    bool m_hasLocks = false;
};

/// Inserts what a `JobRows::query`, or a table made from one, gives. With an `id`, that expression numbers them.
db::Sql insertJobs(const db::Sql& from, const db::Sql& now, bool withLocks, const JobOwner& owner = {},
                   const db::Sql& id = {});

} // namespace qs::runtime
