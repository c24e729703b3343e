#pragma once

#include <QBitArray>
#include <QString>

namespace qs::profile::drafting {

/// A condition as SQL, with the sampled rows for which it holds.
struct RowTest {
    static constexpr auto everyRow = "1 = 1";
    static constexpr auto noRow = "1 = 0";

    QString sql;
    /// Unlike NOT, it also holds where `sql` is NULL.
    QString opposite;
    QBitArray rows;

    static RowTest never(qsizetype size) { return {noRow, everyRow, QBitArray(size)}; }
    bool isNever() const { return sql == noRow; }
    qsizetype count() const { return rows.count(true); }
    bool any() const { return count() > 0; }
    /// Whether the other holds for over half of these rows.
    bool mostly(const RowTest& other) const { return 2 * (rows & other.rows).count(true) > count(); }

    RowTest operator!() const { return {opposite, sql, ~rows}; }
    RowTest operator&(const RowTest& other) const
    {
        if (isNever() || other.sql == everyRow)
            return *this;
        if (other.isNever() || sql == everyRow)
            return other;
        return {sql + " AND " + other.sql, '(' + opposite + " OR " + other.opposite + ')', rows & other.rows};
    }
    RowTest operator|(const RowTest& other) const { return !((!*this) & (!other)); }
};

template <typename Holds>
QBitArray rowsWhere(qsizetype size, Holds holds)
{
    QBitArray rows(size);
    for (qsizetype row = 0; row < size; ++row)
        rows.setBit(row, holds(row));
    return rows;
}

} // namespace qs::profile::drafting
