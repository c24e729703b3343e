#pragma once

#include "model/db/dialect.h"
#include "model/sources/profile/drafting/row_test.h"
#include "model/sources/profile/drafting/usual_words.h"
#include "model/sources/profile/format/profile.h"

namespace qs::profile::drafting {

/// How a column stores times.
struct TimeForm {
    Times times = Times::Utc;
    /// Goes around the column, to make it comparable.
    QString before;
    QString after;
    /// Nothing in its type, values or name tells the zone.
    bool zoneless = false;
    /// No value shows this form; it is only the likeliest.
    bool assumed = false;
};

/// A column of an unknown table, or a value worked out from one, with its values in some rows.
struct SampledColumn {
    QString name;
    /// Its `plainName`, with and without a prefix such as "job".
    QStringList spellings;
    /// In lower case.
    QString type;
    QString sql;
    db::Engine engine = db::Engine::Sqlite;
    /// One for each sampled row; the beginning of a long one.
    QList<Value> values;
    /// The values that an enumerated type allows.
    QStringList labels;
    /// The table in which it is looked up, by the placeholder that `sql` has for it.
    QMap<QString, QString> lookup;
    /// It is worked out, and is not in the table.
    bool derived = false;

    // What `study` finds.
    std::optional<QStringList> distinctValues;
    /// Empty unless it can hold times.
    std::optional<TimeForm> form;
    /// For each row, with a time that has no zone taken as UTC. Empty also for a stand-in, such as 0 or the year 9999.
    QList<std::optional<Instant>> instants;
    /// The rows whose stand-in lies in the far future.
    QBitArray farAhead;

    /// The best that one of its spellings has; -1 if none fits.
    qsizetype rankFor(const Purpose& purpose) const;
    bool isNamed(const QString& pattern) const;
    /// Each once, in order, without NULL.
    QStringList distinct() const;
    bool isText() const;
    bool holdsNumbers() const;
    bool holdsFlags() const;
    /// Short texts on one line, or numbers.
    bool holdsNames() const;
    bool isUnique() const;

    /// Once all its values are there.
    void study();
    /// With stand-ins as NULL.
    QString timeSql() const;
    /// As text, with what is empty as NULL.
    QString textSql() const;
    QString literal(const QString& value) const;

    RowTest hasTime() const;
    /// A time, a flag that is on, a number other than 0, or text that is not empty.
    RowTest isSet() const;
    /// A null string stands for NULL.
    RowTest isAmong(const QStringList& wanted) const;
};

} // namespace qs::profile::drafting
