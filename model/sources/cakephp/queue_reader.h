#pragma once

#include "model/sources/cakephp/row_mapper.h"
#include "model/sources/sql/job_table.h"

namespace qs::cakephp {

/// A poll goes through the index on `completed` and stops at a cap; where that index is missing, it covers only the
/// newest jobs by id.
class QueueReader : public QueueTables {
public:
    QueueReader(db::Connection& connection, const Schema& schema, const ReadContext& context, Kind kind);

    QList<JobTable> jobTables() override { return {jobTable()}; }
    Fleet fleet(const std::optional<LikelyClaims>& likely = {});
    Summary summary();

private:
    JobTable jobTable();
    void describeListings(JobTable& table) const;
    QString indexStatement(const QString& column) const;
    db::Sql from(const db::Sql& condition) const;
    db::Sql select(const QString& columns, const db::Sql& condition) const;
    QList<Job> reclaimed(const Fleet& fleet, bool amongUnfinishedToo);
    db::Sql claimsSince(const LikelyClaims& likely) const;
    db::Sql wallTimeSince(Instant since) const;

    db::Transaction m_transaction;
    const Schema& m_schema;
    const ReadContext& m_context;
    RowMapper m_rows;
    bool m_byCompletion;
    /// Jobs up to this id are left unread; NULL when all can be reached.
    Value m_floor;
};

/// Whether a pass over the unfinished jobs is too costly for every refresh.
bool isCrowded(const Summary& summary);

} // namespace qs::cakephp
