#pragma once

#include "model/domain/core/error.h"
#include "model/domain/records/finding.h"

namespace qs {

// The rules that need no observation. Whoever opens or watches a source asks them.

/// What keeps a source from being shown as it is now. `overdue` is for how long a reading has been expected.
std::optional<Finding> troubleWatching(const std::optional<Error>& error, Duration overdue, Instant now);
Finding unreachableFinding(const Error& error, std::optional<Instant> since);
/// `shown` is the system that the source shows, and `others` are the names of the rest in its database.
std::optional<Finding> otherSystemsFinding(const QString& shown, const QStringList& others, bool inFile);
std::optional<Finding> brokenProfilesFinding(const QStringList& complaints);
/// `unknown` has the sentences that the profile lists under that key.
std::optional<Finding> unsureProfileFinding(const QString& profile, const QStringList& unknown);

} // namespace qs
