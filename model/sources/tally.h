#pragma once

#include "model/domain/records/observation.h"

/// What the sources that count jobs in SQL do alike.
namespace qs {

/// The jobs of one group and task, with their earliest or latest time.
struct Tally {
    QString group;
    QString task;
    qint64 count = 0;
    std::optional<Instant> time;
};

qint64 total(const QList<Tally>& tallies);
/// Of those that are known.
std::optional<Instant> earlier(std::optional<Instant> one, std::optional<Instant> other);

/// Where the chart of throughput begins.
Instant throughputSince(Instant now);
/// Takes the jobs finished since then, counted by minute, and notes in the backlog when each group last finished one.
void takeThroughput(const QList<Tally>& finished, qint64 cap, JobSummary& summary,
                    QMap<QString, GroupBacklog>& backlog);

} // namespace qs
