#pragma once

#include "model/db/connection.h"
#include "model/db/inspection/catalog.h"
#include "model/sources/profile/drafting/sampled_column.h"

namespace qs::profile::drafting {

/// A column of states has no more values than this.
inline constexpr qsizetype mostStates = 24;

struct TableSample {
    db::Table table;
    /// The table's own, then those that are derived.
    QList<SampledColumn> columns;
    qsizetype rows = 0;
    /// The names of the other tables in its schema.
    QStringList neighbours;
    /// Another schema has a table of its name.
    bool hasNamesake = false;
};

/// The oldest rows, the newest, and some in each rare state. Throws if there is no such table.
TableSample sampleTable(db::Transaction& transaction, const QString& name);

/// The names of tasks that can be read out of a column of JSON, YAML or serialized objects, the likeliest first.
QList<SampledColumn> namesInside(const SampledColumn& column);

} // namespace qs::profile::drafting
