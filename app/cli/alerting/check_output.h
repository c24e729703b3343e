#pragma once

#include "model/alerts/source_glance.h"
#include "model/domain/core/error.h"
#include "model/domain/diagnosis/assessment/assessment.h"

/// A source's status in the forms that monitoring systems read. These are never translated.
namespace qs::cli {

/// Prometheus' text format. Of a source that could not be read, only `queuescope_up`.
QString prometheusText(const QString& source, const Result<Assessment>& assessment);
/// What a watcher last read, for other threads.
struct WatcherState {
    QList<std::pair<SourceGlance, QList<Silence>>> sources;
    /// By receiver.
    QMap<QString, qint64> waitingAlerts;
    /// What it cannot write to disk.
    bool alertsUnsaved = false;
    bool historyUnsaved = false;
    /// By the steady clock.
    Duration at{};
};

/// The same for all of a watcher's sources, with a bounded number of queues for each.
QString prometheusText(const WatcherState& state);

/// A Nagios plugin's output: one line with performance data, then a line for each finding.
QString nagiosText(const QString& source, const Result<Assessment>& assessment);
/// 0 when fine, 1 on a warning, 2 when critical.
int exitStatusOf(Severity health);

} // namespace qs::cli
