#pragma once

#include "model/db/inspection/catalog.h"
#include "model/sources/profile/format/profile.h"

namespace qs::profile {

/// Where in one database a profile's tables are.
struct Installation {
    Profile profile;
    db::Engine engine = db::Engine::Sqlite;
    /// Its schema, and its prefix if that is not the usual one: "billing", "public/app_", or empty.
    QString place;
    /// By their keys under [tables].
    QMap<QString, db::Table> tables;
    /// Optional tables and columns that are there, and that this login may not read.
    QStringList unreadable;

    /// The same for each of `Profile::endedJobs`, as if that were the only table of jobs.
    std::vector<Installation> parts;
    /// And for each of `Profile::archives`.
    std::vector<Installation> archives;

    /// The one of `parts` that has jobs in that state, or else this.
    const Installation& partWith(JobState state) const;
    /// Those cases of an action that are for its own table's jobs.
    QList<Case> casesOf(const QString& action) const;
    /// "pg-boss:billing".
    QString fullName() const { return place.isEmpty() ? profile.id : profile.id + ':' + place; }
};

struct Search {
    /// Those under the usual names first.
    QList<Installation> found;
    /// Why a table with the right name was passed over.
    QList<ProfileError> nearMisses;
    /// Says so if a version is there that the profile cannot read.
    QString tooOld;
};

/// MySQL shows a TIMESTAMP in the session's zone, so a profile whose times are "with-zone" needs a session in UTC.
void prepareSession(db::Connection& connection, const Profile& profile);

Search findInstallations(db::Connection& connection, const Profile& profile, const QList<db::TableName>& tables);

} // namespace qs::profile
