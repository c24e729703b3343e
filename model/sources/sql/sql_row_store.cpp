#include "model/sources/sql/sql_row_store.h"

#include "model/domain/error.h"
#include "model/domain/tr.h"

#include <QDeadlineTimer>

namespace qs {

namespace {

/// Workers wait on the locks that a batch holds, and on SQLite some crash instead.
constexpr auto longestHold = 100ms;

} // namespace

SqlRowStore::SqlRowStore(const db::Address& address, Access access, RowStatements statements, Requests requests,
                         const db::Deadlines& deadlines)
    : m_connection(db::Connection::open(address, access, deadlines)), m_statements(std::move(statements)),
      m_requests(std::move(requests))
{
    db::Transaction transaction(*m_connection, Access::ReadOnly);
    m_statements = m_statements.refreshed(transaction);
}

void SqlRowStore::apply(const QList<PlanItem>& batch, const Recorder& record)
{
    db::Transaction transaction(*m_connection, Access::ReadWrite);
    db::refuseHiddenRows(transaction);
    const QDeadlineTimer hold(longestHold);
    QList<ItemOutcome> outcomes;
    for (const PlanItem& item : batch) {
        outcomes << applyItem(transaction, item);
        if (hold.hasExpired())
            break;
    }
    record(outcomes);
    transaction.commit();
}

ItemOutcome SqlRowStore::applyItem(db::Transaction& transaction, const PlanItem& item) const
{
    ItemOutcome outcome;
    transaction.allOrNothing([&] {
        for (const RowChange& change : item.changes) {
            outcome.skipReason = applyChange(transaction, change, outcome.records);
            if (!outcome.applied()) {
                outcome.records.clear();
                return false;
            }
        }
        return true;
    });
    return outcome;
}

QString SqlRowStore::applyChange(db::Transaction& transaction, const RowChange& change, QList<RowRecord>& records) const
{
    if (change.operation == RowChange::Operation::Request)
        return applyRequest(transaction, change, records);
    const bool inserting = change.operation == RowChange::Operation::Insert;
    RowRecord record{change.row.table, change.row.key};
    record.before = m_statements.readImage(transaction, record.table, record.key, true);
    if (inserting && record.before)
        return Tr::tr("A row with its key exists");
    if (!inserting && !record.before)
        return Tr::tr("Its row is gone");

    const auto written = attempt([&] { return transaction.run(m_statements.write(change)); });
    if (!written && written.error().kind() == ErrorKind::Conflict)
        return Tr::tr("Another row now holds its place under a unique index");
    if (!written)
        throw Error(written.error());
    if (written->affected == 0)
        return Tr::tr("It has changed since, and was left alone");

    if (change.operation != RowChange::Operation::Delete)
        record.after = m_statements.readImage(transaction, record.table, record.key, false);
    records << record;
    return {};
}

QString SqlRowStore::applyRequest(db::Transaction& transaction, const RowChange& change,
                                  QList<RowRecord>& records) const
{
    RowRecord record{change.row.table};
    if (!change.row.key.isEmpty())
        record.before = m_statements.readImage(transaction, record.table, change.row.key, true);
    for (const auto& [column, seen] : change.row.seen.asKeyValueRange()) {
        if (record.before.value_or(RowImage()).value(column) != seen)
            return Tr::tr("It has changed since, and was left alone");
    }
    record.key = m_requests(transaction, change);
    record.after = m_statements.readImage(transaction, record.table, record.key, false);
    records << record;
    return {};
}

std::optional<RowImage> SqlRowStore::read(const QString& table, const RowImage& key)
{
    db::Transaction transaction(*m_connection, Access::ReadOnly);
    db::refuseHiddenRows(transaction);
    return m_statements.readImage(transaction, table, key, false);
}

} // namespace qs
