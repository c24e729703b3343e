#pragma once

#include "model/domain/records/job.h"

namespace qs {

/// Reads NAME=VALUE, and throws if either is missing.
WantedArgument parseWantedArgument(const QString& assignment);
/// What finds the other jobs that were given the same. Empty for a value that is blanked, cut short or blank.
std::optional<WantedArgument> sameAs(const Argument& argument);

/// Marks those of a job's arguments that are meant, and returns whether there is one. docs/reference/search.md has the
/// rules.
bool markWanted(QList<Argument>& arguments, const WantedArgument& wanted);
/// Marks those whose whole value is the text, or else those that hold it.
bool markHolding(QList<Argument>& arguments, const QString& text);
/// In any letter case, but never as a part of a longer number. -1 where it is not found.
qsizetype indexOfText(const QString& whole, const QString& text);

/// "order_id: 48213, locale: de".
struct ArgumentLine {
    QString text;
    /// The values that matched, each by its start and its length.
    QList<std::pair<qsizetype, qsizetype>> matches;
};
/// Those that matched come first, so that a narrow column shows them.
ArgumentLine lineOf(QList<Argument> arguments);

/// By which jobs of several sources are put in order.
std::optional<Instant> enqueuedAt(const Job& job);

} // namespace qs
