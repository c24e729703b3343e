#pragma once

#include "model/db/dialect.h"
#include "model/db/inspection/catalog.h"

#include <QSet>

namespace qs {

/// Turns row changes into conditional statements, for the tables that a source declares and no others.
class RowStatements {
public:
    /// Gives the condition behind one of a change's named checks.
    using Checks = std::function<db::Sql(const QString& check, const RowChange& change)>;

    /// A check that begins with this is a premise of its whole item, and no part of a statement. It is asked once the
    /// item's rows are locked, and before any is written.
    static constexpr QChar premiseMark = u'?';
    /// Before a column's name, among the checks: it gets the key that the database last made up for the item.
    static constexpr QChar newKeyMark = u'=';
    /// Among the checks of an insert: its row is a lock. It is deleted at once and not recorded, and its key keeps
    /// others waiting until the transaction ends.
    static constexpr QChar lockMark = u'!';
    struct Premises {
        /// Gives those that no longer hold.
        std::function<QSet<QString>(db::Transaction&, const RowStatements&, const QStringList& premises)> failing;
        /// Asking takes a lock of which the server has only so many.
        bool takeLocks;
    };

    RowStatements(db::Engine engine, QMap<QString, db::Table> tables, Checks checks, Premises premises = {});

    static QStringList premisesOf(const QList<RowChange>& changes);
    /// Its checks that have none of those marks.
    static QStringList statementChecks(const RowChange& change);
    QSet<QString> failingPremises(db::Transaction& transaction, const QStringList& premises) const;
    bool premisesTakeLocks() const { return m_premises.takeLocks; }

    /// The same, for the tables as they are now: an image must hold columns that were added since we connected.
    RowStatements refreshed(db::Transaction& transaction) const;

    db::Sql write(const RowChange& change) const;
    /// Returns the key that the database gave the row.
    RowImage insertWithNewKey(db::Transaction& transaction, const RowChange& change) const;
    db::Sql hasKey(const RowImage& key) const;
    const db::Table& tableNamed(const QString& name) const;
    /// More than a statement that writes these values takes, but not much.
    static qint64 sizeOf(const RowImage& values);
    std::optional<RowImage> readImage(db::Transaction& transaction, const QString& table, const RowImage& key,
                                      bool lock) const;

    // For several rows of one table, with keys of the same columns.

    /// In no order, and only of those that exist.
    QList<RowImage> readImages(db::Transaction& transaction, const QString& table, const QList<RowImage>& keys,
                               bool lock) const;
    /// One statement for changes that differ only in their keys and values. It checks no `seen`.
    db::Sql writeAll(const QList<const RowChange*>& changes) const;
    /// What its named checks add to a statement.
    db::Sql checksOf(const RowChange& change) const;

private:
    db::Sql hasAnyKey(const QList<RowImage>& keys) const;
    // These two take columns by their place among the changes' values.
    db::Sql choiceByKey(qsizetype column, const QList<const RowChange*>& changes) const;
    /// " FROM … WHERE … AND ", for an update that takes those columns from a table of values.
    db::Sql joinedValues(const QList<qsizetype>& columns, const QList<const RowChange*>& changes) const;
    db::Sql conditions(const RowChange& change) const;

    db::Dialect m_dialect;
    QMap<QString, db::Table> m_tables;
    Checks m_checks;
    Premises m_premises;
};

} // namespace qs
