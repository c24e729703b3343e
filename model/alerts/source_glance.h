#pragma once

#include "model/monitor/monitor.h"

namespace qs {

/// One source in a line: what All sources shows, and what alerts are raised from.
struct SourceGlance {
    QString name;
    /// The latest; null if it has never been read.
    AssessmentPtr assessment;
    /// Set while it cannot be read, or its picture is too old. The rest is then as it was last seen.
    std::optional<Finding> trouble;
    Duration age{};

    static SourceGlance of(const Monitor& monitor);
    static SourceGlance of(const QString& name, const Result<AssessmentPtr>& read);

    /// The root causes that are warnings or worse, with `trouble` first.
    QList<Finding> problems() const;
    Severity health() const;
    bool isConnecting() const { return !assessment && !trouble; }

    // Each is empty where the source does not tell.
    /// Those that live, and all.
    std::optional<std::pair<qint64, qint64>> workers() const;
    std::optional<Count> waiting() const;
    std::optional<Count> failed() const;
    std::optional<Duration> oldestWait() const;
    std::optional<double> finishedPerMinute() const;
    std::optional<double> failureRate() const;
    /// How many jobs waited over the last minutes, oldest first.
    QList<qint64> course() const;

    /// "9 of 10", or a dash.
    QString workersText() const;
};

/// "1 critical, 2 with warnings, 1 fine".
QString healthCounts(const QList<SourceGlance>& sources);

/// Every problem with its source's place in the list, the worst first and then the oldest.
QList<std::pair<qsizetype, Finding>> problemsOf(const QList<SourceGlance>& sources);

} // namespace qs
