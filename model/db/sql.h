#pragma once

#include "model/db/address/address.h"
#include "model/domain/core/row.h"

#include <functional>
#include <type_traits>

namespace qs::db {

[[noreturn]] void refuseEngineWithoutSql();

/// How model/db tells SQL engines apart; other code asks a `Dialect`. A new engine is a new parameter here, so nothing
/// compiles until every caller has a case for it.
template <class A, class B, class C>
std::common_type_t<A, B, C> byEngine(Engine engine, A sqlite, B postgres, C mysql)
{
    switch (engine) {
    case Engine::Sqlite: return sqlite;
    case Engine::Postgres: return postgres;
    case Engine::Mysql: return mysql;
    case Engine::Cassandra:
    case Engine::Spacetime:
    case Engine::Redis: break;
    }
    refuseEngineWithoutSql();
}

/// Statement text with `?` for each bound value. Fragments concatenate, and their values with them.
struct Sql {
    QString text;
    QList<Value> values;

    Sql() = default;
    Sql(const char* fragment) : text(fragment) {}
    Sql(QString fragment, QList<Value> bound = {}) : text(std::move(fragment)), values(std::move(bound)) {}

    static Sql bind(const Value& value) { return {"?", {value}}; }
    static Sql bind(const QString& content) { return bind(Value::text(content)); }
    static Sql join(const QList<Sql>& parts, const QString& separator);
    /// "(?, ?, ?)".
    static Sql list(const QStringList& contents);

    Sql& operator+=(const Sql& other);
    friend Sql operator+(Sql left, const Sql& right) { return left += right; }

    /// The text with each placeholder outside quotes and comments replaced. Throws on a second statement.
    QString expand(Engine engine, const std::function<QString(qsizetype index)>& placeholder) const;
    /// The text less its comments and quoted runs.
    QString outsideQuotes(Engine engine) const;
    /// With the values written in, for a person to read. Never executed.
    QString toDisplayText(Engine engine) const;
    /// Throws unless this begins like a query or a change to data, so that it cannot end or reshape its transaction.
    void refuseTransactionControl(Engine engine) const;
};

} // namespace qs::db
