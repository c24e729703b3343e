#pragma once

#include "model/domain/records/read_context.h"
#include "model/domain/records/summary.h"
#include "model/sources/sql/job_table.h"

namespace qs {

/// Reads only what the summary gives a reason to look for, and the system's own flaws.
Clues readClues(QueueTables& tables, const Summary& summary, const ReadContext& context);

/// How a flaw's rows are spelled. An expression that they lack is "NULL".
struct FlawRows {
    /// " FROM … WHERE …".
    db::Sql rows;
    QString job = "NULL";
    QString task = "NULL";
    QString queue = "NULL";
    QString key = "NULL";
    QString label = "NULL";
    QString since = "NULL";
};

/// Adds the flaw if it has any rows, or a gap if they cannot be read.
void readFlaw(Flaw flaw, const FlawRows& spelled, const JobTable& table, Clues& clues);

} // namespace qs
