#pragma once

#include "model/snapshot/snapshot.h"
#include "model/sources/source.h"
#include "model/sources/source_config.h"

#include <stop_token>

namespace qs {

struct ExportedSource {
    SourceConfig config;
    /// The latest; if null, the last that was recorded stands in.
    AssessmentPtr assessment;
    std::shared_ptr<const RecordingReader> recording;
    /// Looks for the incidents that touch a range, and gives them whole. Without it, the recording's are taken.
    std::function<QList<Incident>(const TimeRange&)> incidents;
};

struct ExportRequest {
    static constexpr Duration usualLength = 1h;
    static constexpr Duration incidentMargin = 30min;
    /// Unless it is for one incident, it holds those of so long, or of its history if that is longer.
    static constexpr Duration incidentsLength = std::chrono::days(7);
    static constexpr qsizetype mostIncidents = 500;
    static constexpr qsizetype mostEvents = 5000;
    /// Without error text, grouping stops after about so many jobs, since every alert takes such a snapshot.
    static constexpr qint64 mostFailuresCounted = 200'000;
    static constexpr int mostJobsPerState = 1000;
    static constexpr int mostTimers = 2000;
    /// For each state, the newest jobs whose large texts are read if they are asked for.
    static constexpr int mostDetailsPerState = 100;
    /// The flow goes back as far as so many bytes of the stored one, and the rows of so many jobs, do.
    static constexpr qint64 mostFlowBytes = qint64{16} << 20;
    static constexpr qint64 mostFlowJobs = 300'000;

    QString path;
    QList<ExportedSource> sources;
    /// Of the history. By default the hour before `to`, which is by default the present.
    std::optional<Instant> from;
    std::optional<Instant> to;
    QString note;
    Inclusions includes;
    /// This machine's clock.
    Instant now;
    /// What it is about. The history is then by default that of this incident, with a margin.
    std::optional<Incident> incident;
    /// For the times in a report.
    QTimeZone zone = QTimeZone::utc();
};

struct ExportResult {
    TimeRange range;
    qint64 bytes = 0;
    qint64 frames = 0;
    qint64 jobs = 0;
    qint64 timers = 0;
    qint64 receipts = 0;
    /// What could not be included, and why.
    QStringList warnings;
    qint64 incidents = 0;
};

/// Blocks. The file appears whole or not at all; a stop ends it with `Cancelled`. `progress` goes from 0 to 1.
ExportResult exportSnapshot(const ExportRequest& request, const SourceOpener& opener, const std::stop_token& stop = {},
                            const std::function<void(double)>& progress = {});
/// The same, but the file is the snapshot's report.
ExportResult exportReport(const ExportRequest& request, const SourceOpener& opener, const std::stop_token& stop = {},
                          const std::function<void(double)>& progress = {});

} // namespace qs
