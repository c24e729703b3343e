#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/sources/profile/authoring/draft.h"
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
    AssessmentPtr assessment;
    /// A few in each state.
    QList<Job> samples;
    QList<QueryCost> queries;
};

// These block, and change nothing in the source.
ProfileTrial tryProfile(const profile::Parsed& parsed, const SourceConfig& config);
profile::Draft draftProfileFor(const SourceConfig& config, const QString& table);
/// All of them, those that look like a queue's first.
QStringList tablesOf(const SourceConfig& config);

/// Puts it among the user's profiles, and returns its path. Never replaces one.
QString installProfile(const QString& id, const QString& text);

} // namespace qs
