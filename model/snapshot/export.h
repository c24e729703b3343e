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
};

struct ExportRequest {
    static constexpr Duration usualLength = 1h;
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
};

/// Blocks. The file appears whole or not at all; a stop ends it with `Cancelled`. `progress` goes from 0 to 1.
ExportResult exportSnapshot(const ExportRequest& request, const SourceOpener& opener, const std::stop_token& stop = {},
                            const std::function<void(double)>& progress = {});
/// The same, but the file is the snapshot's report.
ExportResult exportReport(const ExportRequest& request, const SourceOpener& opener, const std::stop_token& stop = {},
                          const std::function<void(double)>& progress = {});

} // namespace qs
