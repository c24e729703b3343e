#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/long_running.h"
#include "model/db/files/output_file.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/recording/recorder.h"
#include "model/snapshot/export.h"
#include "model/snapshot/report.h"
#include "model/workspace/sources/source_detection.h"

#include <csignal>

namespace qs::cli {

namespace {

constexpr auto output = "-o,--output";
constexpr auto incidentOption = "--incident";

/// A running recorder has seen what a single poll cannot, such as a crash loop. Null if none is running.
AssessmentPtr nextRecorded(const RecordingReader& recording, const Assessment& look)
{
    for (const Duration end = Clock().steady() + 2500ms;; std::this_thread::sleep_for(100ms)) {
        AssessmentPtr last = lastRecorded(recording, allTime.to);
        if (!last || abs(last->now() - look.now()) > Recorder::longestRest ||
            last->context().settings != look.context().settings)
            return {};
        if (last->now() >= look.now())
            return last;
        if (Clock().steady() > end)
            return {};
    }
}

ExportedSource lookWithRecording(SourceConfig config, const Arguments& arguments)
{
    const auto shared = std::make_shared<OpenSource>(config, arguments);
    OpenSource& open = *shared;
    open.watchIfNeeded();
    const auto incidents = [shared, id = arguments.value(incidentOption)](const TimeRange& range) {
        if (id.isEmpty())
            return shared->incidents(range);
        const std::optional<Incident> found = shared->incident(id);
        return found ? QList{*found} : QList<Incident>();
    };
    ExportedSource source{open.config(), open.sharedAssessment(), open.recording(), incidents};
    if (open.recordedState() || arguments.has("--as-of"))
        return source;
    if (const AssessmentPtr recorded =
            attempt([&] { return nextRecorded(*source.recording, open.assessment()); }).value_or(nullptr)) {
        auto merged = std::make_shared<Assessment>(*recorded);
        merged->observation.summary.schedules = open.assessment().observation.summary.schedules;
        // The flow is read from the rows with these.
        merged->observation.summary.jobs.loads = open.assessment().observation.summary.jobs.loads;
        merged->observation.summary.jobs.keepsFinished = open.assessment().observation.summary.jobs.keepsFinished;
        source.assessment = merged;
    } else if (const AssessmentPtr last =
                   attempt([&] { return lastRecorded(*source.recording, allTime.to); }).value_or(nullptr);
               last && open.assessment().context().zoneAssumed && !last->context().zoneAssumed &&
               abs(open.assessment().now() - last->now()) < 1h) {
        config = open.config();
        config.settings.set(setting::timeZone, last->context().zone.name());
        source.assessment = OpenSource(config, arguments).sharedAssessment();
    }
    return source;
}

ExportedSource look(const QString& argument, const Arguments& arguments)
{
    const SourceConfig config = lookUpForReading(argument);
    try {
        return lookWithRecording(config, arguments);
    } catch (const Error& error) {
        const auto recording = std::make_shared<LocalRecordingReader>(localHistoryFiles(), config.address);
        if (!isOutage(error.kind()) || recording->segments(allTime).isEmpty())
            throw;
        return {readyToConnect(config, arguments), nullptr, recording};
    }
}

/// Looks for it in each source, and leaves with each what was found, so that the rows are not read for it again.
Incident incidentWithId(const QString& id, QList<ExportedSource>& sources)
{
    std::optional<Incident> wanted;
    for (ExportedSource& source : sources) {
        const std::optional<Incident> stored = source.incidents ? std::nullopt : source.recording->incident(id);
        QList<Incident> found = source.incidents && !id.isEmpty() ? source.incidents(allTime)
                                                                  : (stored ? QList{*stored} : QList<Incident>());
        source.incidents = [found](const TimeRange&) { return found; };
        if (!found.isEmpty())
            wanted = found.first();
    }
    if (wanted)
        return *wanted;
    throw Error(ErrorKind::NotFound, Tr::tr("No incident has the id \"%1\"; the incidents command lists them").arg(id));
}

int snapshot(const Arguments& arguments)
{
    if (!arguments.has("SOURCE"))
        throw Error(ErrorKind::BadInput, Tr::tr("Name at least one SOURCE; see --help"));
    // Past a limit on file size, a write should fail like any other.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    const Instant present = arguments.instant("--as-of").value_or(Clock().now());
    ExportRequest request{.path = arguments.value(output),
                          .from = arguments.when("--from", present),
                          .to = arguments.when("--to", present),
                          .note = arguments.value("--note"),
                          .includes = {arguments.has("--include-payloads"), arguments.has("--include-errors")}};
    for (const QString& argument : arguments.values("SOURCE"))
        request.sources << look(argument, arguments);
    if (arguments.has(incidentOption))
        request.incident = incidentWithId(arguments.value(incidentOption), request.sources);
    request.now = Clock().now();

    const Interruption interruption;
    const ExportResult result = exportSnapshot(request, openSource, interruption.token());
    for (const QString& warning : result.warnings)
        note(warning);
    if (arguments.has("--json")) {
        printJson(QJsonDocument(QJsonObject{{"file", request.path},
                                            {"bytes", result.bytes},
                                            {"from", toJson(result.range.from)},
                                            {"to", toJson(result.range.to)},
                                            {"frames", result.frames},
                                            {"jobs", result.jobs},
                                            {"timers", result.timers},
                                            {"receipts", result.receipts},
                                            {"incidents", result.incidents},
                                            {"warnings", QJsonArray::fromStringList(result.warnings)}}));
        return 0;
    }
    say(Tr::tr("Wrote %1 (%2). Jobs: %3, timers: %4, receipts: %5, incidents: %6.")
            .arg(request.path, QLocale().formattedDataSize(result.bytes, 0), Count{result.jobs}.text(),
                 Count{result.timers}.text(), Count{result.receipts}.text(), Count{result.incidents}.text()));
    say(result.frames > request.sources.size()
            ? Tr::tr("It holds what was recorded from %1 to %2.")
                  .arg(wholeSeconds(result.range.from), wholeSeconds(result.range.to))
            : Tr::tr("Nothing was recorded in that time; the window and the record command keep a history."));
    say(request.includes.describe());
    return 0;
}

void reportFromSource(const Arguments& arguments)
{
    if (!arguments.has(incidentOption))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("That is a database, not a snapshot; name one of its incidents with --incident ID"));
    ExportRequest request{.path = arguments.value(output),
                          .sources = {look(arguments.value("SOURCE"), arguments)},
                          .includes = {.errors = arguments.has("--include-errors")}};
    const Incident& incident =
        request.incident.emplace(incidentWithId(arguments.value(incidentOption), request.sources));
    if (!arguments.has(output)) {
        const ExportedSource& source = request.sources.first();
        const auto events = attempt([&] { return source.recording->events(eventRangeOf(incident)); });
        if (!events)
            note(events.error().message());
        sayLines(markdownSummary(
            {source.config.name, incident, events.value_or(QList<SourceEvent>()), source.recording->receipts()}));
        return;
    }
    request.now = Clock().now();
    const Interruption interruption;
    for (const QString& warning : exportReport(request, openSource, interruption.token()).warnings)
        note(warning);
}

void reportFromSnapshot(const db::Address& address, const Arguments& arguments)
{
    Snapshot parts = *readSnapshot(address.database);
    parts.removeIf([&](const auto& part) { return !address.part.isEmpty() && part->name != address.part; });
    if (parts.isEmpty())
        throw Error(ErrorKind::NotFound, Tr::tr("%1 holds no source named \"%2\"").arg(address.database, address.part));
    if (arguments.has(incidentOption))
        parts = {aboutIncident(parts, arguments.value(incidentOption))};
    if (arguments.has(output)) {
        db::OutputFile::writeText(arguments.value(output), htmlReport(parts));
        return;
    }
    QStringList summaries;
    for (const auto& part : std::as_const(parts))
        summaries << markdownSummary(*part);
    sayLines(summaries.join('\n'));
}

int report(const Arguments& arguments)
{
    if (arguments.has(output) == arguments.has("--summary"))
        throw Error(ErrorKind::BadInput, Tr::tr("Give either -o FILE.html or --summary"));
    arguments.excludes("--summary", {"--include-errors"});
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    const SourceConfig config = lookUpForReading(arguments.value("SOURCE"));
    // A file that is neither is refused as a snapshot, with the reason.
    if (namesSnapshot(config) || (config.address.isFile() && !arguments.has(incidentOption) &&
                                  !db::fileSignature(config.address.database).startsWith(db::sqliteSignature)))
        reportFromSnapshot(config.address, arguments);
    else
        reportFromSource(arguments);
    if (arguments.has(output))
        say(Tr::tr("Wrote %1.").arg(arguments.value(output)));
    return 0;
}

} // namespace

QList<Command> snapshotCommands()
{
    const QList<Parameter> taking{
        {"SOURCE", Parameter::List, sourceParameter().help},
        {output, Parameter::Required, Tr::tr("The file to write, such as incident.qscope"), "FILE"},
        {incidentOption, Parameter::Optional, Tr::tr("Take it for this incident, with the history around it"), "ID"},
        {"--from", Parameter::Optional,
         Tr::tr("Where the history begins: a time, or how long ago (default: an hour before its end)"), "WHEN"},
        {"--to", Parameter::Optional, Tr::tr("Where the history ends (default now)"), "WHEN"},
        {"--note", Parameter::Optional, Tr::tr("A few words for whoever opens it"), "TEXT"},
        {"--include-payloads", Parameter::Flag, Tr::tr("Include payloads and command arguments")},
        {"--include-errors", Parameter::Flag, Tr::tr("Include output and error text")},
        jsonFlag(),
    };
    return {{"snapshot",
             Tr::tr("Write sources' rows, history, findings and receipts to one file that opens offline"),
             taking + readingParameters().mid(1),
             snapshot,
             {"queuescopectl snapshot shop billing -o incident.qscope --from 3h",
              "queuescopectl snapshot shop --incident 20260312-0315-5be0 -o incident.qscope",
              "queuescopectl workers incident.qscope#billing"}},
            {"report",
             Tr::tr("Tell an incident on one HTML page, or in a few lines for a chat"),
             QList<Parameter>{{"SOURCE", Parameter::Required, Tr::tr("A snapshot, or with --incident any source")},
                              {incidentOption, Parameter::Optional,
                               Tr::tr("The incident, by the id that the incidents command gives"), "ID"},
                              {output, Parameter::Optional, Tr::tr("The page to write"), "FILE.html"},
                              {"--summary", Parameter::Flag, Tr::tr("Print a few lines of Markdown instead")},
                              {"--include-errors", Parameter::Flag,
                               Tr::tr("Include error text; a snapshot's report has all that the snapshot holds")}} +
                 readingParameters().mid(1),
             report,
             {"queuescopectl report shop --incident 20260312-0315-5be0 -o incident.html",
              "queuescopectl report incident.qscope --summary"}}};
}

} // namespace qs::cli
