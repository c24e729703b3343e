#pragma once

#include "model/sources/source.h"
#include "model/sources/sql/row_statements.h"

namespace qs {

/// The row store of every source that lives in a SQL database: one short transaction per batch.
class SqlRowStore : public RowStore {
public:
    /// Carries out a request, and returns the key of the row that it made or changed.
    using Requests = std::function<RowImage(db::Transaction&, const RowChange&)>;

    SqlRowStore(const db::Address& address, Access access, RowStatements statements, Requests requests = {},
                const db::Deadlines& deadlines = {});

    void apply(const QList<PlanItem>& batch, const Recorder& record) override;
    std::optional<RowImage> read(const QString& table, const RowImage& key) override;

private:
    ItemOutcome applyItem(db::Transaction& transaction, const PlanItem& item) const;
    /// Returns why the change was not made; empty when it was.
    QString applyChange(db::Transaction& transaction, const RowChange& change, QList<RowRecord>& records) const;

    QString applyRequest(db::Transaction& transaction, const RowChange& change, QList<RowRecord>& records) const;

    std::unique_ptr<db::Connection> m_connection;
    RowStatements m_statements;
    Requests m_requests;
};

} // namespace qs
