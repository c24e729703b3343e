#pragma once

#include "model/sources/profile/queue_reader.h"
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
    /// none fits.
    QList<Result<ActionWrites>> forJobs(const QString& action, const QList<Job>& jobs);
    ActionWrites evict(const Worker& worker, const QList<Job>& heldJobs);
    ActionWrites stop(const Worker& worker);
    ActionWrites forQueue(Action action, const QString& name);

private:
    /// The jobs, or the one worker or queue, that an action is for.
    struct Subjects {
        const Fields& section;
        /// Picks them out of their section.
        db::Sql condition;
        QList<RowRef> rows{RowRef()};
        /// An expression that tells them apart, and each one's value of it.
        QString identity = "''";
        QStringList identities{QString()};
    };
    /// By identity, which is also each row's last column.
    using Found = QHash<QString, QList<db::Row>>;

    QList<Result<ActionWrites>> writes(const QString& action, const Subjects& subjects);
    ActionWrites forWorker(Action action, const Worker& worker);
    Found readFor(const Write& write, const Subjects& subjects);
    QList<RowChange> changesFor(const Write& write, const RowRef& own, const QList<db::Row>& rows) const;
    Found read(const QStringList& columns, const Subjects& subjects, const Write& write = {});

    db::Connection& m_connection;
    const Installation& m_installation;
    const ReadContext& m_context;
    RowMapper m_mapper;
    std::optional<QueueReader> m_reader;
};

/// What an action on a queue selects from: one row q, with the name.
QString queueAsTable(db::Engine engine, const QString& name);

RowStatements statementsFor(const Installation& installation, const ReadContext& context);

} // namespace qs::profile
