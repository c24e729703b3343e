#pragma once

#include "model/db/address/address.h"
#include "model/domain/core/row.h"

#include <functional>

namespace qs::db {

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
