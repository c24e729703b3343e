#pragma once

#include "model/db/connection.h"
#include "model/db/inspection/catalog.h"

namespace qs::profile {

/// A profile that was guessed from a table's columns and values. It offers no action.
struct Draft {
    /// A name for its file, without the ending.
    QString id;
    /// Each guess is marked by a comment that gives its reason.
    QString text;
    /// The reasons, by the keys that they are for.
    QMap<QString, QString> guesses;
};

/// Throws if there is no such table, or nothing tells its rows apart.
Draft draftProfile(db::Connection& connection, const QString& table);

/// The tables whose names or columns look like a queue's, the likeliest first.
QStringList likelyJobTables(db::Connection& connection, const QList<db::TableName>& tables);

} // namespace qs::profile
