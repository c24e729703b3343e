#pragma once

#include "model/db/cql/session.h"
#include "model/sources/changing_abilities.h"

namespace qs::workflow {

/// Deletes and restores whole rows of one Cassandra table. Images hold each column's serialized bytes.
/// It uses no lightweight transaction: one would contend with the server's own on the same partition.
class CassandraRows : public RowStore {
public:
    CassandraRows(const db::Address& address, Access access) : m_session(address, access) {}

    void apply(const QList<PlanItem>& batch, const Recorder& record) override;
    std::optional<RowImage> read(const QString& table, const RowImage& key) override;

    /// With a `?` for each of `valuesOf`.
    static QString statementFor(const RowChange& change);
    static QString whereKey(const RowImage& key);
    static cql::Bound valuesOf(const RowImage& image);

private:
    cql::Session m_session;
};

} // namespace qs::workflow
