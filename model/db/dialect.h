#pragma once

#include "model/db/sql.h"

namespace qs::db {

/// The few places where the engines spell the same thing differently. Expressions passed in are ours, never a user's.
class Dialect {
public:
    explicit Dialect(Engine engine) : m_engine(engine) {}

    Engine engine() const { return m_engine; }

    QString quote(const QString& identifier) const;
    /// Selects an expression as the server's own text, which reaches us unaltered.
    QString exact(const QString& expression) const;
    /// As `exact`, cut to about `length` characters.
    QString prefix(const QString& expression, int length) const;
    /// As `exact`; but of a text that is longer than twice `length`, only so much of each end, with a line break
    /// between.
    QString ends(const QString& expression, int length) const;
    /// Selects a floating-point column with enough digits to write it back unchanged.
    QString exactFloat(const QString& expression) const;
    /// True where the expression still has a value that was read through `exact`; letter case counts.
    Sql same(const QString& expression, const Value& value) const;
    Sql sameFloat(const QString& expression, const Value& value) const;
    /// True where the expression contains the text, in any letter case.
    Sql contains(const QString& expression, const QString& needle) const;
    /// The later of two times, where only the first can be NULL.
    QString later(const QString& nullable, const QString& other) const;
    Value boolean(bool value) const;
    QString integer(const QString& expression) const;
    /// Gives each column a name of its own. PostgreSQL calls a cast after its column, and an ORDER BY that names the
    /// column would then sort by the text.
    static QString selectList(QStringList columns);

private:
    Engine m_engine;
};

} // namespace qs::db
