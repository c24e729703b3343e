#pragma once

#include "model/db/dialect.h"
#include "model/sources/cakephp/schema.h"

namespace qs::cakephp {

/// What the plugin's rows mean at one instant, under the operator's settings: as SQL, and as values.
/// The job table goes by the alias `j`.
class RowMapper {
public:
    RowMapper(const Schema& schema, const ReadContext& context);

    const db::Dialect& dialect() const { return m_dialect; }

    QString selectWorkers() const;
    Worker worker(const db::Row& row) const;

    QString jobColumns() const;
    Job job(const db::Row& row) const;
    /// " FROM …", held to the index on `completed` where `byCompletion` and there is one.
    QString fromJobs(bool byCompletion) const;
    /// Running and stuck both mean claimed.
    db::Sql inState(JobState state) const;
    QString hasFailed() const;
    /// What is no number matches no job. Left to the server, MySQL would read "7x" as 7.
    static db::Sql hasId(const QStringList& ids);

    Timestamp stamp(const Value& stored) const;
    db::Sql wallTime(Instant instant) const;

private:
    struct TaskRules {
        int retries = 0;
        Duration timeout{};
        bool retriesAssumed = false;
        bool timeoutAssumed = false;
    };

    const TaskRules& rulesOf(const QString& task) const;
    int retriesOf(const QString& task) const;
    Duration timeoutOf(const QString& task) const;
    db::Sql exhausted() const;
    void noteAssumptions(Job& job) const;

    const Schema& m_schema;
    const ReadContext& m_context;
    db::Dialect m_dialect;
    WallTime m_wallNow;
    QStringList m_watched;
    mutable QHash<QString, TaskRules> m_rules;
};

} // namespace qs::cakephp
