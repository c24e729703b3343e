#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/long_running.h"
#include "model/db/files/output_file.h"
#include "model/domain/core/tr.h"
#include "model/recording/recorder.h"
#include "model/snapshot/export.h"
#include "model/snapshot/report.h"
#include "model/workspace/sources/saved_sources.h"
#include "model/workspace/sources/source_detection.h"

#include <csignal>

namespace qs::cli {

namespace {

constexpr auto output = "-o,--output";

/// An instant, or how long before `present`.
std::optional<Instant> instantFrom(const Arguments& arguments, const QString& name, Instant present)
{
    if (!arguments.has(name))
        return {};
    const auto ago = attempt([&] { return parseDuration(arguments.value(name)); });
    return ago ? present - *ago : parseInstant(arguments.value(name));
}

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

ExportedSource lookWithHindsight(SourceConfig config, const Arguments& arguments)
{
    OpenSource open(config, arguments);
    open.watchIfNeeded();
    ExportedSource source{open.config(), open.sharedAssessment(), open.recording()};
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
    SourceConfig config = lookUpForReading(argument);
    try {
        return lookWithHindsight(config, arguments);
    } catch (const Error& error) {
        const auto recording = std::make_shared<LocalRecordingReader>(localHistoryFiles(), config.address);
        if (!isOutage(error.kind()) || recording->segments(allTime).isEmpty())
            throw;
        applyOptions(config, arguments);
        return {SavedSources::withPassword(config), nullptr, recording};
    }
}

int snapshot(const Arguments& arguments)
{
    if (!arguments.has("SOURCE"))
        throw Error(ErrorKind::BadInput, Tr::tr("Name at least one SOURCE; see --help"));
    // Past a limit on file size, a write should fail like any other.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    const Instant present = arguments.has("--as-of") ? parseInstant(arguments.value("--as-of")) : Clock().now();
    ExportRequest request{.path = arguments.value(output),
                          .from = instantFrom(arguments, "--from", present),
                          .to = instantFrom(arguments, "--to", present),
                          .note = arguments.value("--note"),
                          .includes = {arguments.has("--include-payloads"), arguments.has("--include-errors")}};
    for (const QString& argument : arguments.values("SOURCE"))
        request.sources << look(argument, arguments);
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
                                            {"warnings", QJsonArray::fromStringList(result.warnings)}}));
        return 0;
    }
    say(Tr::tr("Wrote %1 (%2). Jobs: %3, timers: %4, receipts: %5.")
            .arg(request.path, QLocale().formattedDataSize(result.bytes, 0), Count{result.jobs}.text(),
                 Count{result.timers}.text(), Count{result.receipts}.text()));
    say(result.frames > request.sources.size()
            ? Tr::tr("It holds what was recorded from %1 to %2.")
                  .arg(wholeSeconds(result.range.from), wholeSeconds(result.range.to))
            : Tr::tr("Nothing was recorded in that time; the window and the record command keep a history."));
    say(request.includes.describe());
    return 0;
}

int report(const Arguments& arguments)
{
    if (arguments.has(output) == arguments.has("--summary"))
        throw Error(ErrorKind::BadInput, Tr::tr("Give either -o FILE.html or --summary"));
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    const db::Address address = lookUpForReading(arguments.value("FILE")).address;
    if (!address.isFile())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("A report is made from a snapshot; take one with the snapshot command"));
    Snapshot parts = *readSnapshot(address.database);
    parts.removeIf([&](const auto& part) { return !address.part.isEmpty() && part->name != address.part; });
    if (parts.isEmpty())
        throw Error(ErrorKind::NotFound, Tr::tr("%1 holds no source named \"%2\"").arg(address.database, address.part));
    if (arguments.has(output)) {
        db::OutputFile::writeText(arguments.value(output), htmlReport(parts));
        say(Tr::tr("Wrote %1.").arg(arguments.value(output)));
        return 0;
    }
    for (const auto& part : parts) {
        for (const QString& line : markdownSummary(part->name, *part->taken->assessment, part->receipts()).split('\n'))
            say(line);
    }
    return 0;
}

} // namespace

QList<Command> snapshotCommands()
{
    const QList<Parameter> taking{
        {"SOURCE", Parameter::List, sourceParameter().help},
        {output, Parameter::Required, Tr::tr("The file to write, such as incident.qscope"), "FILE"},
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
             {"queuescopectl snapshot shop billing -o incident.qscope --from 3h",
              "queuescopectl workers incident.qscope#billing"},
             snapshot},
            {"report",
             Tr::tr("Turn a snapshot into one HTML page for a postmortem"),
             {{"FILE", Parameter::Required, Tr::tr("The snapshot")},
              {output, Parameter::Optional, Tr::tr("The page to write"), "FILE.html"},
              {"--summary", Parameter::Flag, Tr::tr("Print a few lines of Markdown instead")}},
             {"queuescopectl report incident.qscope -o incident.html"},
             report}};
}

} // namespace qs::cli
