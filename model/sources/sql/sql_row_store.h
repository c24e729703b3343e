#pragma once

#include "model/sources/changing_abilities.h"
#include "model/sources/sql/row_statements.h"

namespace qs {

/// The row store of every source that lives in a SQL database: one short transaction per batch.
class SqlRowStore : public RowStore {
public:
    /// Carries out a request, and returns the key of the row that it made or changed.
    using Requests = std::function<RowImage(db::Transaction&, const RowChange&)>;

    SqlRowStore(const db::Address& address, Access access, RowStatements statements, Requests requests = {},
                const db::Deadlines& deadlines = {});
    SqlRowStore(std::unique_ptr<db::Connection> connection, RowStatements statements, Requests requests = {});

    void apply(const QList<PlanItem>& batch, const Recorder& record) override;
    std::optional<RowImage> read(const QString& table, const RowImage& key) override;

private:
    ItemOutcome applyItem(db::Transaction& transaction, const PlanItem& item);
    /// Locks its rows first. Empty if they hold, and otherwise why the item is left alone.
    Phrase checkPremises(db::Transaction& transaction, const PlanItem& item) const;
    ItemOutcome applyChange(db::Transaction& transaction, const RowChange& change);
    ItemOutcome applyRequest(db::Transaction& transaction, const RowChange& change) const;
    /// Throws unless the error concerns just the one row, so that the others can still be written.
    ItemOutcome refusalFor(const Error& error);

    std::unique_ptr<db::Connection> m_connection;
    RowStatements m_statements;
    Requests m_requests;
    std::optional<Error> m_lastTimeout;
    int m_timeoutsInARow = 0;
    /// How many items to write at once.
    qsizetype m_setSize = 16;
};

} // namespace qs
