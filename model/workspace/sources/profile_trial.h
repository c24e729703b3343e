#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/sources/profile/drafting/draft.h"
#include "model/sources/profile/format/profile.h"
#include "model/sources/source_config.h"

namespace qs {

struct QueryCost {
    QString purpose;
    Duration cost{};
    qsizetype rows = 0;
};

/// How a profile reads a database. With mistakes, the rest is empty.
struct ProfileTrial {
    QList<profile::ProfileError> mistakes;
    /// What is more likely wrong than right, and what the profile lists as unknown.
    QList<profile::ProfileError> warnings;
    AssessmentPtr assessment;
    /// A few in each state.
    QList<Job> samples;
    QList<QueryCost> queries;
};

struct TriedDraft {
    profile::Draft draft;
    ProfileTrial trial;
};

// These block, and change nothing in the source. With `asOf`, rows are judged at that instant.
ProfileTrial tryProfile(const profile::Parsed& parsed, const SourceConfig& config, std::optional<Instant> asOf = {});
/// What the trial finds wrong is among the draft's unknowns too.
TriedDraft draftProfileFor(const SourceConfig& config, profile::DraftRequest request, std::optional<Instant> asOf = {});
/// All of them, those that look like a queue's first.
QStringList tablesOf(const SourceConfig& config);

/// Puts it among the user's profiles, and returns its path. Never replaces one.
QString installProfile(const QString& id, const QString& text);

} // namespace qs
