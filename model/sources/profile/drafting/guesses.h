#pragma once

#include "model/sources/profile/drafting/draft.h"
#include "model/sources/profile/drafting/table_sample.h"

namespace qs::profile::drafting {

/// One value of the column of states.
struct StateValue {
    /// Null for NULL.
    QString text;
    Meaning meaning = Meaning::Waiting;
    /// It is in no row and no type, and is only expected.
    bool expected = false;

    QString key() const { return text.isNull() ? "value" : "value " + text; }
};

/// What is known of a table so far. Each step below adds to it.
struct Guesses {
    TableSample sample;
    Corrections corrections;
    ReadContext context;

    /// By the key of a `Purpose`: a place among the sample's columns, and why that one.
    QMap<QString, qsizetype> places;
    QMap<QString, QString> reasons;
    /// The columns that together tell rows apart.
    QList<qsizetype> key;
    /// The times that have no zone are not in UTC.
    bool localTimes = false;
    QList<StateValue> values;
    QMap<JobState, RowTest> states;
    QMap<QString, QString> unknown;

    /// Null if no column has that purpose.
    const SampledColumn* column(const QString& purpose) const;
    bool has(const QString& purpose) const { return places.contains(purpose); }
    bool isUsed(qsizetype place) const { return key.contains(place) || places.values().contains(place); }
    QString nameOf(const QString& purpose) const;
    void use(const QString& purpose, qsizetype place, const QString& reason);
    /// Notes what cannot be told, unless a person has settled it.
    void doubt(const QString& about, const QString& sentence);

    RowTest none() const { return RowTest::never(sample.rows); }
    /// Never, if no column has that purpose.
    RowTest isSet(const QString& purpose) const;
    RowTest inState(JobState state) const { return states.value(state, none()); }
    RowTest hasMeaning(Meaning meaning) const;
    /// Otherwise any value that is not known is taken for that of a job that waits.
    bool knowsWaitingValue() const;
    /// Where a job has had all its attempts.
    RowTest isExhausted() const;
    /// The least and the greatest count of attempts among these rows; 0 if there is none.
    std::pair<qint64, qint64> attemptsIn(const RowTest& rows) const;
    /// Whether the time of a claim is named as a lock's, which a job that waits does not keep.
    bool claimIsLock() const;
    /// Whether a finished job that has an error has most likely succeeded since.
    bool keepsOldErrors() const;
    /// Where the column's time has not come yet.
    RowTest isAhead(const SampledColumn& time) const;
    /// Where a job is not due yet.
    RowTest isEarly() const;

    Times timesOf(const SampledColumn& time) const;
    /// The way in which the profile's most used times are stored.
    Times times() const;
    /// The placeholder for the present, to compare with that column.
    QString nowFor(const SampledColumn& time) const;
    /// The due time, with that of a retry before it. Empty if neither is stored.
    std::optional<SampledColumn> due() const;
};

/// Whether the column's type and values allow it, whatever its name.
bool suits(const SampledColumn& column, const Purpose& purpose);
QString idOfTimes(Times times);

// The steps, in order.
void guessColumns(Guesses& guesses);
void guessValues(Guesses& guesses);
/// For the times whose names said nothing; and their zone.
void guessTimes(Guesses& guesses);
void guessStates(Guesses& guesses);
/// Looks for what contradicts the states, or has no part in them.
void doubtStates(Guesses& guesses);
/// Fills in the draft's `id`, `text` and `guesses`.
void writeProfile(const Guesses& guesses, Draft& draft);

} // namespace qs::profile::drafting
