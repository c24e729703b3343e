#pragma once

#include "model/sources/profile/readings.h"
#include "model/sources/sql/row_statements.h"

namespace qs::profile {

/// Works out, by reading only, which rows an action would change and to what. So a plan holds plain values, and the
/// guard writes, journals and undoes them as it does any other.
class Remedies {
public:
    Remedies(db::Connection& connection, const Installation& installation, const ReadContext& context)
        : m_connection(connection), m_installation(installation), m_context(context)
    {
    }

    /// Has no changes where the first case that fits has no writes. Throws `Refused` if none fits.
    Remedy forJob(const QString& action, const Job& job);
    Remedy evict(const Worker& worker, const QList<Job>& heldJobs);
    Remedy stop(const Worker& worker);

private:
    struct Subject {
        const Fields& section;
        RowRef row;
        /// Picks it out of its section.
        db::Sql condition;
    };

    Remedy remedy(const QString& action, const Subject& subject);
    Remedy forWorker(Action action, const Worker& worker);
    QList<RowChange> changesFor(const Write& write, const Subject& subject);
    QList<db::Row> read(const QStringList& columns, const Subject& subject, const Write& write = {});

    db::Connection& m_connection;
    const Installation& m_installation;
    const ReadContext& m_context;
    std::optional<Readings> m_readings;
};

RowStatements statementsFor(const Installation& installation, const ReadContext& context);

} // namespace qs::profile
