#include "model/sources/sql/sql_row_store.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/sources/sql/obstacles.h"

#include "model/sources/sql/set_writer.h"
#include <QDeadlineTimer>

namespace qs {

namespace {

/// Workers wait on the locks that a batch holds, and on SQLite some crash instead.
constexpr auto longestHold = 100ms;
constexpr qsizetype largestSet = 256;

RowChange withNewKey(RowChange change, const Value& key)
{
    for (const QString& check : std::as_const(change.checks)) {
        if (check.startsWith(RowStatements::newKeyMark))
            change.values.insert(check.mid(1), key);
    }
    return change;
}

} // namespace

SqlRowStore::SqlRowStore(const db::Address& address, Access access, RowStatements statements, Requests requests,
                         const db::Deadlines& deadlines)
    : SqlRowStore(db::Connection::open(address, access, deadlines), std::move(statements), std::move(requests))
{
}

SqlRowStore::SqlRowStore(std::unique_ptr<db::Connection> connection, RowStatements statements, Requests requests)
    : m_connection(std::move(connection)), m_statements(std::move(statements)), m_requests(std::move(requests))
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
    const qsizetype most = m_statements.premisesTakeLocks() ? std::min(largestSet, batch.size()) : batch.size();
    while (outcomes.size() < most && (outcomes.isEmpty() || !hold.hasExpired())) {
        const auto items = std::span(batch).subspan(outcomes.size(), std::min(m_setSize, most - outcomes.size()));
        const QDeadlineTimer quick(longestHold / 2);
        auto together =
            items.size() > 1 ? applyAsSets(transaction, m_statements, items) : QList<std::optional<ItemOutcome>>(1);
        const qsizetype taken =
            together.size() - std::ranges::count(together, false, &std::optional<ItemOutcome>::has_value);
        // Write fewer items at once when rows are large, the server is slow or it refuses a set.
        m_setSize = quick.hasExpired() || taken == 0 ? std::max<qsizetype>(2, m_setSize / 2)
                                                     : std::min(largestSet, 2 * m_setSize);
        for (qsizetype place = 0; place < together.size() && (taken > 0 || place == 0 || !hold.hasExpired()); ++place)
            outcomes << (together[place] ? std::move(*together[place]) : applyItem(transaction, items[place]));
    }
    record(outcomes);
    transaction.commit();
}

ItemOutcome SqlRowStore::applyItem(db::Transaction& transaction, const PlanItem& item)
{
    ItemOutcome whole;
    m_lastTimeout.reset();
    const auto applied = attempt([&] {
        transaction.allOrNothing([&] {
            whole.skipReason = checkPremises(transaction, item);
            if (!whole.applied())
                return false;
            Value newKey;
            for (const RowChange& change : item.changes) {
                const ItemOutcome part = change.operation == RowChange::Operation::Request
                                             ? applyRequest(transaction, change)
                                             : applyChange(transaction, withNewKey(change, newKey));
                if (!part.applied()) {
                    whole = part;
                    return false;
                }
                if (change.needsNewKey() && !part.records.isEmpty())
                    newKey = part.records.first().key.at(0);
                whole.records << part.records;
            }
            return true;
        });
    });
    // Where a timeout took the whole transaction with it, going back to the savepoint fails too, and says less.
    if (!applied)
        throw Error(m_lastTimeout.value_or(applied.error()));
    m_timeoutsInARow = m_lastTimeout ? m_timeoutsInARow + 1 : 0;
    return whole;
}

Phrase SqlRowStore::checkPremises(db::Transaction& transaction, const PlanItem& item) const
{
    const QStringList premises = RowStatements::premisesOf(item.changes);
    if (premises.isEmpty())
        return {};
    // In the order of the writes, which a profile takes from the system's own code, so that the two do not deadlock.
    for (const RowChange& change : item.changes) {
        if (change.operation != RowChange::Operation::Insert &&
            !m_statements.readImage(transaction, change.row.table, change.row.key, true))
            return Tr::phrase("Its row is gone");
    }
    return m_statements.failingPremises(transaction, premises).isEmpty()
               ? Phrase()
               : Tr::phrase("It has changed since, and was left alone");
}

ItemOutcome SqlRowStore::refusalFor(const Error& error)
{
    constexpr int mostTimeoutsInARow = 2;
    if (error.kind() == ErrorKind::Conflict || error.kind() == ErrorKind::Other)
        return ItemOutcome::refusal(
            (error.kind() == ErrorKind::Conflict
                 ? Tr::phrase(
                       "Another row has the same unique key, or a constraint forbids it. Fix that and try again: %1")
                 : Tr::phrase("The database refused it. Fix the cause and try again: %1"))
                .arg(Phrase::quotedError(error.message())));
    if (error.kind() != ErrorKind::Timeout || m_timeoutsInARow == mostTimeoutsInARow)
        throw Error(error);
    m_lastTimeout = error;
    return ItemOutcome::refusal(Tr::phrase("Writing it timed out; the plan's warnings may say what helps"));
}

ItemOutcome SqlRowStore::applyChange(db::Transaction& transaction, const RowChange& change)
{
    // The server would hang up, and the whole batch be lost.
    if (const auto limit = m_connection->largestStatement(); limit && RowStatements::sizeOf(change.values) > *limit)
        return ItemOutcome::refusal(tooLargeToWrite(RowStatements::sizeOf(change.values), *limit));

    const bool inserting = change.operation == RowChange::Operation::Insert;
    RowRecord record{change.row.table, change.row.key};
    if (!change.needsNewKey())
        record.before = m_statements.readImage(transaction, record.table, record.key, true);
    const bool isLock = change.checks.contains(RowStatements::lockMark);
    if (isLock && record.before)
        return {Tr::phrase("The system has locked it, so it was left alone")};
    if (inserting && record.before)
        return ItemOutcome::refusal(Tr::phrase("A row with its key exists"));
    if (!inserting && !record.before)
        return {Tr::phrase("Its row is gone")};

    const db::Sql statement = m_statements.write(change);
    const auto written = attempt([&] {
        if (!change.needsNewKey())
            return transaction.run(statement).affected;
        record.key = m_statements.insertWithNewKey(transaction, change);
        return qint64{1};
    });
    if (!written)
        return refusalFor(written.error());
    if (*written == 0)
        return {Tr::phrase("It has changed since, and was left alone")};

    if (isLock) {
        transaction.run(m_statements.write({.row = {record.table, record.key}}));
        return {};
    }
    if (change.operation != RowChange::Operation::Delete)
        record.after = m_statements.readImage(transaction, record.table, record.key, false);
    return {.records = {record}};
}

ItemOutcome SqlRowStore::applyRequest(db::Transaction& transaction, const RowChange& change) const
{
    RowRecord record{change.row.table};
    if (!change.row.key.isEmpty())
        record.before = m_statements.readImage(transaction, record.table, change.row.key, true);
    for (const auto& [column, seen] : change.row.seen.cells()) {
        if (record.before.value_or(RowImage()).value(column) != seen)
            return {Tr::phrase("It has changed since, and was left alone")};
    }
    record.key = m_requests(transaction, change);
    record.after = m_statements.readImage(transaction, record.table, record.key, false);
    return {.records = {record}};
}

std::optional<RowImage> SqlRowStore::read(const QString& table, const RowImage& key)
{
    db::Transaction transaction(*m_connection, Access::ReadOnly);
    db::refuseHiddenRows(transaction);
    return m_statements.readImage(transaction, table, key, false);
}

} // namespace qs
