#pragma once

#include "model/sources/source.h"
#include "model/sources/sql/row_statements.h"

namespace qs {

/// The row store of every source that lives in a SQL database: one short transaction per batch.
class SqlRowStore : public RowStore {
public:
    SqlRowStore(const db::Address& address, Access access, RowStatements statements);

    void apply(const QList<PlanItem>& batch, const Recorder& record) override;
    std::optional<RowImage> read(const QString& table, const RowImage& key) override;

private:
    ItemOutcome applyItem(db::Transaction& transaction, const PlanItem& item) const;
    /// Returns why the change was not made; empty when it was.
    QString applyChange(db::Transaction& transaction, const RowChange& change, QList<RowRecord>& records) const;

    std::unique_ptr<db::Connection> m_connection;
    RowStatements m_statements;
};

} // namespace qs
