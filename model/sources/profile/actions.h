#pragma once

#include "model/sources/profile/queue_reader.h"
#include "model/sources/sql/row_statements.h"

namespace qs::profile {

/// Works out, by reading only, which rows an action would change and to what. So a plan holds plain values, and the
/// guard writes, journals and undoes them as it does any other.
class ActionPlanner {
public:
    ActionPlanner(db::Connection& connection, const Installation& installation, const ReadContext& context)
        : m_connection(connection), m_installation(installation), m_context(context)
    {
    }

    /// Has no changes where the first case that fits has no writes. Throws `Refused` if none fits.
    ActionWrites forJob(const QString& action, const Job& job);
    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs);
    ActionWrites stop(const Worker& worker);
    ActionWrites forQueue(Action action, const QString& name);

private:
    struct Subject {
        const Fields& section;
        RowRef row;
        /// Picks it out of its section.
        db::Sql condition;
    };

    ActionWrites writes(const QString& action, const Subject& subject);
    ActionWrites forWorker(Action action, const Worker& worker);
    RowChange insertionFor(const Write& write, const Subject& subject);
    QList<RowChange> changesFor(const Write& write, const Subject& subject);
    QList<db::Row> read(const QStringList& columns, const Subject& subject, const Write& write = {});

    db::Connection& m_connection;
    const Installation& m_installation;
    const ReadContext& m_context;
    std::optional<QueueReader> m_reader;
};

/// What an action on a queue selects from: one row q, with the name.
QString queueAsTable(db::Engine engine, const QString& name);

RowStatements statementsFor(const Installation& installation, const ReadContext& context);

} // namespace qs::profile
