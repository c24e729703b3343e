#pragma once

#include "model/sources/changing_abilities.h"
#include "model/sources/profile/actions/case_reader.h"
#include "model/sources/profile/reading/queue_reader.h"
#include "model/sources/sql/row_statements.h"

namespace qs::profile {

/// Works out, by reading only, which rows an action would change and to what. So a plan holds plain values, and the
/// guard writes, journals and undoes them as it does any other.
class ActionPlanner {
public:
    /// `due` is what {due} stands for.
    ActionPlanner(db::Connection& connection, const Installation& installation, const ReadContext& context,
                  Instant due);

    /// One answer for each job. It has no changes where the first case that fits has no writes, and is `Refused` if
    /// none fits or that case refuses.
    QList<Result<ActionWrites>> forJobs(const QString& action, const QList<Job>& jobs);
    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs);
    ActionWrites stop(const Worker& worker);
    ActionWrites forQueue(Action action, const QString& name);

private:
    CaseReader readerFor(const QString& action);
    /// `states` has the `JobState` in which each job was judged.
    QList<Result<ActionWrites>> writes(const QString& action, const QList<Subject>& subjects,
                                       const QList<JobState>& states = {});
    /// Throws if the subject must be left alone.
    void refuseUnfit(const CaseFit& fit, const QList<Case>& cases) const;
    ActionWrites forWorker(Action action, const Worker& worker);
    QList<RowChange> changesFor(const Write& write, const RowRef& own, const QList<db::Row>& rows,
                                const RowMapper& mapper) const;

    db::Connection& m_connection;
    const Installation& m_installation;
    const ReadContext& m_context;
    Instant m_due;
    std::optional<QueueReader> m_reader;
};

RowStatements statementsFor(const Installation& installation, const ReadContext& context);

} // namespace qs::profile
