#pragma once

#include "model/runtime/store/store.h"

namespace qs::runtime {

/// Runs queries in a transaction, or else each by itself, which on PostgreSQL is one round trip.
class Reader {
public:
    Reader(Txn& txn) : m_txn(&txn) {}
    explicit Reader(Store& store) : m_store(&store) {}

    db::Rows run(const db::Sql& query) const { return m_txn != nullptr ? m_txn->run(query) : m_store->runAlone(query); }
    bool isPostgres() const { return m_txn != nullptr ? m_txn->isPostgres() : m_store->isPostgres(); }
    /// Empty where the server's clock counts. A SQLite transaction keeps to its one reading, since a rate must be
    /// judged at the same instant at which the starts are noted.
    std::optional<Instant> localNow() const;
    /// A query for these texts, in a column named `value`. They are one bound value, however many they are.
    db::Sql rowsOf(const QStringList& texts) const;
    db::Sql among(const QStringList& texts) const { return " IN (" + rowsOf(texts) + ")"; }

private:
    Txn* m_txn = nullptr;
    Store* m_store = nullptr;
};

} // namespace qs::runtime
