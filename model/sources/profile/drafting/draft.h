#pragma once

#include "model/db/connection.h"
#include "model/db/inspection/catalog.h"
#include "model/domain/core/states.h"
#include "model/domain/records/read_context.h"
#include <QSet>

namespace qs::profile {

/// What a person knows better than a draft.
struct Corrections {
    /// The id of an option, by the key of its `Choice`.
    QMap<QString, QString> chosen;
    /// The keys of `Draft::unknown` that were guessed rightly.
    QSet<QString> confirmed;
};

/// One thing that a draft decided, and what else it could have been.
struct Choice {
    struct Option {
        QString id;
        QString label;
        bool operator==(const Option&) const = default;
    };
    QString key;
    QString label;
    QList<Option> options;
    QString chosen;
};

/// A profile that was guessed from a table's columns and values. It offers no action.
struct Draft {
    struct Row {
        /// Empty if it would not be shown.
        std::optional<JobState> state;
        QString task;
        /// One for each of `columns`.
        QList<Value> values;
    };

    /// A name for its file, without the ending.
    QString id;
    QString text;
    /// The reason for each guess, by the key that it is for.
    QMap<QString, QString> guesses;
    /// What could not be told, in sentences. Where a choice settles it, the key is that choice's.
    QMap<QString, QString> unknown;
    QList<Choice> choices;
    QStringList columns;
    /// A few of each kind.
    QList<Row> rows;
};

struct DraftRequest {
    /// In any letter case, with or without its schema.
    QString table;
    Corrections corrections;
    /// Further entries for `Draft::unknown`.
    QMap<QString, QString> unknown;
};

/// Throws if there is no such table, or nothing tells its rows apart.
Draft draftProfile(db::Connection& connection, const DraftRequest& request, const ReadContext& context);

/// The tables whose names or columns look like a queue's, the likeliest first.
QStringList likelyJobTables(db::Connection& connection, const QList<db::TableName>& tables);

} // namespace qs::profile
