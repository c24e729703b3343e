#include "model/snapshot/export.h"

#include "model/db/files/output_file.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/stored_values.h"
#include "model/snapshot/packed_lines.h"
#include "model/snapshot/report.h"
#include "model/snapshot/snapshot_filter.h"
#include "model/snapshot/source_export.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace qs {

namespace {

using fields::object;
using fields::of;

constexpr qsizetype longestCoverNote = 100'000;

/// Each with an assessment, and a name of its own.
QList<ExportedSource> completed(QList<ExportedSource> sources)
{
    QStringList names;
    for (ExportedSource& source : sources) {
        if (!source.assessment)
            source.assessment = lastRecorded(*source.recording, allTime.to);
        if (!source.assessment)
            throw Error(ErrorKind::NotFound,
                        Tr::tr("Nothing has been read from %1, and nothing of it is recorded; leave it out")
                            .arg(source.config.name));
        if (const auto* part = dynamic_cast<const SnapshotPart*>(source.recording.get()))
            source.config.name = part->name;
        const QString wanted = source.config.name;
        for (int number = 2; names.contains(source.config.name); ++number)
            source.config.name = wanted + '-' + QString::number(number);
        names << source.config.name;
    }
    return sources;
}

TimeRange rangeOf(const ExportRequest& request, const QList<ExportedSource>& sources)
{
    Instant latest;
    for (const ExportedSource& source : sources)
        latest = std::max(latest, source.assessment->now());
    const std::optional<Incident>& incident = request.incident;
    const Duration margin = ExportRequest::incidentMargin;
    const Instant to = request.to.value_or(incident ? std::min(latest, incident->range().to + margin) : latest);
    const Instant from = request.from.value_or(incident ? incident->began - margin : to - ExportRequest::usualLength);
    if (from > to)
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("The history would begin at %1, after its end at %2").arg(formatInstant(from), formatInstant(to)));
    return {from, to};
}

TimeRange incidentRangeOf(const ExportRequest& request, const TimeRange& history)
{
    if (request.incident)
        return request.incident->range();
    return {std::min(history.from, history.to - ExportRequest::incidentsLength), request.to.value_or(allTime.to)};
}

/// The jobs of an incident may be retried long after it.
TimeRange receiptRangeOf(const ExportRequest& request, const TimeRange& history)
{
    const Instant end = request.incident ? std::max(history.to, eventRangeOf(*request.incident).to) : allTime.to;
    return {history.from, request.to.value_or(end)};
}

QJsonObject headerOf(const ExportRequest& request, const TimeRange& range)
{
    if (request.note.size() > longestCoverNote)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("The note is longer than the limit of %L1 characters").arg(longestCoverNote));
    QString note = request.note;
    for (const ExportedSource& source : request.sources)
        note = withoutCredentials(note, source.config.address.password);
    return object({{"format", SnapshotHeader::formatName},
                   {"version", SnapshotHeader::formatVersion},
                   {"program", QCoreApplication::applicationVersion()},
                   {"created", of(request.now)},
                   {"from", of(range.from)},
                   {"to", of(range.to)},
                   {"note", note},
                   {"incident", request.incident ? request.incident->id : QString()},
                   {"payloads", request.includes.payloads},
                   {"errors", request.includes.errors}});
}

} // namespace

ExportResult exportSnapshot(const ExportRequest& request, const SourceOpener& opener, const std::stop_token& stop,
                            const std::function<void(double)>& progress)
{
    const QList<ExportedSource> sources = completed(request.sources);
    ExportResult result{rangeOf(request, sources)};
    packed_lines::Writer file(request.path);
    const auto refuseIfStopped = [&] {
        if (stop.stop_requested())
            throw Error(ErrorKind::Cancelled, Tr::tr("Cancelled; no file was written"));
    };
    const auto addLine = [&](const QJsonObject& line) {
        refuseIfStopped();
        file.add(QJsonDocument(line).toJson(QJsonDocument::Compact));
    };
    addLine(headerOf(request, result.range));

    for (qsizetype index = 0; index < sources.size(); ++index) {
        const ExportedSource& source = sources[index];
        const SourceConfig& config = source.config;
        const auto report = [&](double share) {
            if (progress)
                progress((static_cast<double>(index) + share) / static_cast<double>(sources.size()));
        };
        const auto* part = dynamic_cast<const SnapshotPart*>(source.recording.get());
        SnapshotFilter filter(config.address.password);
        const auto write = [&](const char* kind, const QJsonObject& content) {
            addLine({{kind, filter.line(kind, content)}});
        };
        write("source", object({{"name", config.name},
                                {"address", part != nullptr ? part->address : config.address.toString()},
                                {"production", part != nullptr ? part->production : config.policy.production}}));
        SourceExport exporting(source, request.includes, write, result);
        // An incident is worth keeping with whatever can still be read; only trouble with the file itself is fatal.
        const auto tolerate = [&](const QString& loss, const std::function<void()>& work) {
            const auto done = attempt(work);
            if (!done && (file.hasFailed() || stop.stop_requested()))
                throw Error(done.error());
            if (!done)
                result.warnings << loss.arg(config.name, done.error().message());
            return done.has_value();
        };
        AssessmentPtr previous;
        tolerate(Tr::tr("The history of %1 is missing. %2"), [&] {
            exporting.writeHistory([&](double share) { report(0.7 * share); });
            previous = lastRecorded(*source.recording, source.assessment->now());
        });
        exporting.writePresent(previous);
        std::unique_ptr<Source> rows;
        if (!tolerate(Tr::tr("The jobs and timers of %1 are missing. %2"), [&] {
                rows = opener(config.address);
                exporting.writeRows(*rows);
                exporting.writeFailures(*rows);
            })) {
            const Phrase missing =
                Tr::phrase("The source could not be read when the snapshot was taken, so rows are missing.");
            write("extent", {{"jobs", of(missing)}, {"timers", of(missing)}});
            rows.reset();
        }
        if (!tolerate(Tr::tr("The flow of %1 is incomplete. %2"), [&] {
                exporting.writeFlow(exporting.readFlow(rows.get(), [&](Instant) { refuseIfStopped(); }));
            }))
            exporting.writeFlow(exporting.readFlow(nullptr, {}));
        tolerate(Tr::tr("The incidents of %1 are missing. %2"),
                 [&] { exporting.writeIncidents(incidentRangeOf(request, result.range)); });
        tolerate(Tr::tr("The receipts of %1 are missing. %2"),
                 [&] { exporting.writeReceipts(receiptRangeOf(request, result.range)); });
        report(1);
    }
    addLine({{"end", QJsonObject()}});
    result.bytes = file.commit();
    return result;
}

ExportResult exportReport(const ExportRequest& request, const SourceOpener& opener, const std::stop_token& stop,
                          const std::function<void(double)>& progress)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Error(ErrorKind::Other, scratch.errorString());
    ExportRequest first = request;
    first.path = scratch.filePath("report.qscope");
    ExportResult result = exportSnapshot(first, opener, stop, progress);
    db::OutputFile::writeText(request.path, htmlReport(*readSnapshot(first.path), request.zone));
    result.bytes = QFileInfo(request.path).size();
    return result;
}

} // namespace qs
