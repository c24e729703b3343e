#pragma once

#include "model/db/connection.h"
#include "model/db/inspection/catalog.h"

namespace qs::profile {

/// A column of an unknown table, with some of its values.
struct SampledColumn {
    QString name;
    /// In lower case, with underscores between its words.
    QString words;
    /// In lower case.
    QString type;
    /// One for each sampled row; the beginning of a long one.
    QList<Value> values;

    /// Those that are not NULL.
    QStringList texts() const;
    bool holdsNumbers() const;
    bool holdsTimes() const;
    bool holdsFlags() const;
};

struct TableSample {
    db::Table table;
    QList<SampledColumn> columns;
};

/// "lockedAt" and "LOCKED_AT" both give "locked_at".
QString wordsOf(const QString& name);

/// Takes a name in any letter case, with or without its schema. Throws if there is no such table.
TableSample sampleTable(db::Transaction& transaction, const QString& name);

/// The values that a column of states has, or that its type allows. At most a few dozen.
QStringList distinctValues(db::Transaction& transaction, const db::Table& table, const SampledColumn& column);

} // namespace qs::profile
