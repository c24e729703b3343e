#pragma once

#include "model/db/inspection/catalog.h"
#include "model/sources/profile/format/profile.h"

namespace qs::profile {

struct Library {
    /// For this engine; the user's first, which also replace built-in ones of the same id.
    QList<Profile> profiles;
    /// The first mistake of each file that was left out.
    QStringList complaints;
};

/// The built-in profiles, and the *.toml files in `folder`. Given a database's tables, a built-in one whose table of
/// jobs is not among them is only an outline.
Library loadLibrary(const QString& folder, db::Engine engine, const std::optional<QList<db::TableName>>& tables = {});
/// By id.
QMap<QString, QString> builtInTexts();

} // namespace qs::profile
