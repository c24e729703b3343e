#pragma once

#include <QStringList>
#include <cstdint>
#include <optional>

/// Guessing a profile for a table that nobody has described.
namespace qs::profile::drafting {

/// Something that a column can say about a job.
struct Purpose {
    enum class Holds : std::uint8_t { Key, States, Times, PastTimes, Flags, Numbers, Names, Text, Anything };

    /// As under [jobs], for those that a profile has.
    QString key;
    Holds holds = Holds::Anything;
    /// For a column's `plainName`, the likeliest first.
    QStringList patterns;

    /// The place of the first pattern that fits; -1 if none does.
    qsizetype rankOf(const QString& plain) const;
    bool isTime() const { return holds == Holds::Times || holds == Holds::PastTimes; }
};

/// In the order in which they choose their columns.
const QList<Purpose>& purposes();
const Purpose& purposeOf(const QString& key);
QString labelOfPurpose(const QString& key);

/// "lockedAt" and "LOCKED_AT" both give "lockedat".
QString plainName(const QString& name);
/// Both give "locked" and "at".
QStringList wordsOf(const QString& name);
/// Whether all of the text fits the pattern.
bool fits(const QString& text, const QString& pattern);

/// What a value in a column of states stands for. Time alone tells the first three apart, where a due time is stored.
enum class Meaning : std::uint8_t { Waiting, Scheduled, Retrying, Held, Running, Done, Failed, Cancelled };

struct UsualMeaning {
    Meaning meaning = Meaning::Waiting;
    /// False for a word that systems use in different senses.
    bool sure = true;
};

std::optional<UsualMeaning> usualMeaningOf(const QString& value);
/// The few that are worth expecting in a table that has no such row yet.
QStringList commonWordsFor(Meaning meaning);
QString labelOfMeaning(Meaning meaning);

} // namespace qs::profile::drafting
