#pragma once

#include "model/db/connection.h"
#include "model/domain/core/clock.h"
#include "model/runtime/definitions.h"

namespace qs::runtime {

inline constexpr auto wakeChannel = "queuescope";

/// A transaction on a store: its one reading of the clock, and the few places where the two engines differ.
class Txn {
public:
    /// With no clock, it uses the database's.
    explicit Txn(db::Transaction& transaction, const Clock* clock = nullptr)
        : m_transaction(transaction), m_clock(clock)
    {
    }

    db::Transaction& raw() { return m_transaction; }
    bool isPostgres() const { return m_transaction.engine() == db::Engine::Postgres; }
    db::Rows run(const db::Sql& statement) { return m_transaction.run(statement); }
    Instant now();
    /// The one that replaces the database's; null if none does.
    const Clock* givenClock() const { return m_clock; }
    void setNow(Instant now) { m_now = now; }

    // On SQLite a write transaction already holds the only lock there is.
    db::Sql forUpdate() const { return isPostgres() ? " FOR UPDATE" : ""; }
    db::Sql skipLocked() const { return isPostgres() ? " FOR UPDATE SKIP LOCKED" : ""; }
    /// Takes a lock of that table's name until the transaction ends. Returns false if it is taken and `wait` is false.
    bool lock(const char* table, bool wait);

    /// " IN (…)" as one bound value, however long the list.
    db::Sql among(const QList<qint64>& ids) const;
    /// Idle workers look again once this commits.
    void wakeWorkers();

private:
    db::Transaction& m_transaction;
    const Clock* m_clock;
    std::optional<Instant> m_now;
    bool m_woken = false;
};

// Bound values. Times and durations are stored as microseconds.
db::Sql sql(qint64 number);
db::Sql sql(const QString& content);
db::Sql sql(const std::string& content);
db::Sql sql(Duration span);
db::Sql sql(Instant instant);
template <typename T>
db::Sql sql(const std::optional<T>& value)
{
    return value ? sql(*value) : db::Sql::bind(Value());
}
/// NULL when empty.
db::Sql sqlOrNull(const QString& content);
/// For PostgreSQL: a bigint[] as one bound value.
db::Sql idArray(const QList<qint64>& ids);
db::Sql tuple(const QList<db::Sql>& values);

// Stored values.
std::optional<qint64> integerOf(const Value& stored);
std::optional<Instant> instantOf(const Value& stored);
/// Takes NULL for the start of 1970.
Instant instantIn(const Value& stored);
QList<qint64> firstColumn(const db::Rows& rows);

} // namespace qs::runtime
