#include "model/snapshot/export.h"

#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/timeline/changes.h"
#include "model/guard/receipt_fields.h"
#include "model/monitor/joined_flow.h"
#include "model/recording/packed_flow.h"
#include "model/recording/recorder.h"
#include "model/snapshot/packed_lines.h"
#include "model/snapshot/snapshot_filter.h"
#include "model/sources/judged_listings.h"

#include "model/db/files/output_file.h"
#include "model/snapshot/report.h"
#include "model/sources/failure_scan.h"
#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace qs {

namespace {

using fields::object;
using fields::of;

constexpr qsizetype longestNote = 100'000;
constexpr qsizetype longestCell = 16'384;

/// Writes one source. Every member is named here, so nothing reaches the file by merely being in a row.
class SourceExport {
public:
    using Emit = std::function<void(const char* kind, const QJsonObject& content)>;

    SourceExport(const ExportedSource& source, const Inclusions& includes, Emit write, ExportResult& result)
        : m_source(source), m_present(*source.assessment), m_includes(includes), m_write(std::move(write)),
          m_result(result), m_redaction{includes.errors, includes.payloads, source.config.address.password}
    {
    }

    void writeHistory(const std::function<void(double)>& progress)
    {
        const TimeRange range{m_result.range.from, std::min(m_result.range.to, m_present.now())};
        const QList<Segment> segments = m_source.recording->segments(range);
        for (qsizetype index = 0; index < segments.size(); ++index) {
            writeSegment(segments[index], range);
            progress(static_cast<double>(index + 1) / static_cast<double>(segments.size()));
        }
        // A span is recorded when it ends, so those that were still going on are taken from the range's last frame.
        if (const AssessmentPtr last = range.to < m_present.now() && !segments.isEmpty()
                                           ? lastRecorded(*m_source.recording, range.to)
                                           : nullptr) {
            for (Span span : ongoingSpans(*last)) {
                span.ended = std::min(span.ended, std::max(span.began, last->now()));
                m_unfinished << spanFields().store(span);
            }
        }
    }

    void writePresent(const AssessmentPtr& previous)
    {
        const Facts facts(m_present);
        const bool unbroken = previous && m_present.now() - previous->now() <= Recorder::longestRest;
        // A single poll lacks the history that some findings need, so their absence must not look like their end.
        Assessment before = previous ? *previous : Assessment();
        before.findings.removeIf([&](const Finding& each) {
            return std::ranges::count(m_present.findings, each.key(), &Finding::key) == 0;
        });
        m_write("segment", object({{"follows", unbroken ? of(previous->now()) : QJsonValue()}}));
        Frame frame = Recorder::frameAfter(previous ? &before : nullptr, m_present, unbroken, facts.changesSince({}),
                                           m_redaction);
        for (const QJsonObject& span : m_unfinished)
            frame.spans << span;
        writeFrame(frame);
    }

    void writeRows(Source& source)
    {
        StoredRows claims;
        for (const Job& job : m_present.claims)
            claims.jobs.prepend({job});
        Phrases capped;
        for (const auto& name : stateNames<JobState>()) {
            const JobQuery query{.state = name.state, .page = {.limit = ExportRequest::mostJobsPerState}};
            const bool claimed = name.state == JobState::Running || name.state == JobState::Stuck;
            auto* lister = source.ability<JobLister>();
            Page<Job> page = claimed             ? claims.listJobs(query)
                             : lister != nullptr ? lister->jobs(query, m_present.context())
                                                 : Page<Job>();
            if (m_includes.errors)
                addFailureGroups(source, m_present, page.items);
            for (qsizetype index = 0; index < page.items.size(); ++index)
                writeJob(page.items[index], index < ExportRequest::mostDetailsPerState ? &source : nullptr);
            if (!page.next.isEmpty())
                capped << name.label.toLower();
        }
        const Page<Timer> timers = listJudgedTimers(source, m_present, {.page = {.limit = ExportRequest::mostTimers}});
        for (const Timer& timer : timers.items)
            m_write("timer", timerFields().store(timer, m_redaction));
        m_result.timers += timers.items.size();
        const Phrase jobsExtent = Tr::phrase("The snapshot holds only the newest %L1 jobs that are %2.")
                                      .arg(ExportRequest::mostJobsPerState, Phrase::join(capped, ", "));
        const Phrase timersExtent =
            Tr::phrase("The snapshot holds only the first %L1 timers.").arg(timers.items.size());
        m_write("extent", object({{"jobs", capped.isEmpty() ? QJsonValue() : of(jobsExtent)},
                                  {"timers", timers.next.isEmpty() ? QJsonValue() : of(timersExtent)}}));
    }

    void writeFailures(Source& source)
    {
        constexpr qsizetype mostGroups = 500;
        QList<FailureGroup> groups =
            m_includes.errors ? scanFailures(source, m_present, {}).groups.mid(0, mostGroups) : QList<FailureGroup>();
        addSampleErrors(source, m_present, groups);
        for (const FailureGroup& group : groups)
            m_write("failure", failureFields().store(group, m_redaction));
    }

    /// Without `source`, only what is known already.
    flow::Flow readFlow(Source* source, const std::function<void(Instant)>& progress) const
    {
        const flow::Grain grain;
        const FlowQuery query{.range = {m_present.now() - grain.hours, m_present.now() + 1us},
                              .byTask = true,
                              .mostBytes = ExportRequest::mostFlowBytes};
        return source != nullptr ? wholeFlow(*source, *m_source.recording, m_present,
                                             {query, grain, ExportRequest::mostFlowJobs, progress})
                                 : joinedFlow(*m_source.recording, &m_present, query);
    }

    void writeFlow(const flow::Flow& flow)
    {
        constexpr size_t stepsInLine = 200;
        const auto text = [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); };
        m_write("flow", {{"packed", text(packed_flow::packOutline(flow))}});
        for (const auto& [key, all] : flow.series().asKeyValueRange()) {
            for (std::span<const flow::Step> left(all); !left.empty();) {
                const auto steps = left.first(std::min(stepsInLine, left.size()));
                m_write("steps", object({{"queue", key.queue},
                                         {"task", key.task},
                                         {"packed", text(packed_flow::pack(steps, packed_flow::Precision::Full))}}));
                left = left.subspan(steps.size());
            }
        }
    }

    void writeReceipts(bool untilNow)
    {
        for (const Receipt& receipt : m_source.recording->receipts()) {
            const Instant at = receipt.started + m_present.observation.server.clockOffset.value_or(0s);
            if (at < m_result.range.from || (at > m_result.range.to && !untilNow))
                continue;
            ++m_result.receipts;
            m_write("receipt", receiptFields().store(receipt, m_redaction));
            for (const JournalEntry& entry : m_includes.rowImages() ? m_source.recording->entriesWithImages(receipt.id)
                                                                    : m_source.recording->entries(receipt.id))
                writeEntry(entry);
        }
    }

private:
    QString clean(const QString& text) const { return withoutCredentials(text, m_redaction.password); }

    void writeSegment(const Segment& segment, const TimeRange& range)
    {
        Facts facts;
        std::optional<Instant> follows = segment.follows;
        bool begun = false;
        m_source.recording->read(
            segment, {allTime.from, range.to}, RecordingReader::State | RecordingReader::Spans, [&](Frame frame) {
                if (!begun) {
                    facts.apply(frame.facts);
                    if (frame.at < range.from) {
                        follows = frame.at;
                        return;
                    }
                    begun = true;
                    frame.facts = facts.changesSince({});
                    m_write("segment", object({{"follows", of(follows)}, {"after_outage", segment.afterOutage}}));
                }
                frame.facts = Facts::redacted(frame.facts, m_redaction);
                writeFrame(frame);
            });
    }

    void writeFrame(const Frame& frame)
    {
        QJsonArray spans;
        for (const QJsonValue stored : frame.spans) {
            const Span span = spanFields().load(stored.toObject());
            if (span.ended >= m_result.range.from && span.began <= m_result.range.to)
                spans << m_redaction.applied(stored.toObject(), spanFields().sensitive());
        }
        m_write("frame", object({{"at", of(frame.at)}, {"facts", frame.facts}, {"spans", spans}}));
        ++m_result.frames;
    }

    void writeJob(const Job& job, Source* forDetail)
    {
        QJsonObject row = jobFields().store(job, m_redaction);
        const bool wanted = forDetail != nullptr && (m_includes.payloads || m_includes.errors);
        if (const auto detail = wanted ? readJob(*forDetail, m_present.context(), job.id) : std::nullopt) {
            const QJsonObject texts = jobDetailFields().store(*detail, m_redaction);
            for (auto text = texts.begin(); text != texts.end(); ++text)
                row.insert(text.key(), text.value());
        }
        m_write("job", row);
        ++m_result.jobs;
    }

    void writeEntry(const JournalEntry& entry)
    {
        const auto image = [&](const std::optional<RowImage>& row) {
            QJsonObject cells;
            for (const auto& [column, value] : row.value_or(RowImage()).cells())
                cells.insert(column, value.isNull() ? QJsonValue()
                                                    : clean(value.toString().left(2 * longestCell)).left(longestCell));
            return row ? QJsonValue(cells) : QJsonValue();
        };
        QJsonArray rows;
        for (const RowRecord& record : entry.records)
            rows << object({{"table", record.table}, {"before", image(record.before)}, {"after", image(record.after)}});
        QJsonObject stored = entryFields().store(entry, m_redaction);
        if (!rows.isEmpty())
            stored.insert("rows", rows);
        m_write("entry", stored);
    }

    const ExportedSource& m_source;
    const Assessment& m_present;
    Inclusions m_includes;
    Emit m_write;
    ExportResult& m_result;
    Redaction m_redaction;
    QList<QJsonObject> m_unfinished;
};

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
        names << source.config.name;
        if (const qsizetype uses = names.count(source.config.name); uses > 1)
            source.config.name += '-' + QString::number(uses);
    }
    return sources;
}

TimeRange rangeOf(const ExportRequest& request, const QList<ExportedSource>& sources)
{
    Instant latest;
    for (const ExportedSource& source : sources)
        latest = std::max(latest, source.assessment->now());
    const Instant to = request.to.value_or(latest);
    const Instant from = request.from.value_or(to - ExportRequest::usualLength);
    if (from > to)
        throw Error(
            ErrorKind::BadInput,
            Tr::tr("The history would begin at %1, after its end at %2").arg(formatInstant(from), formatInstant(to)));
    return {from, to};
}

QJsonObject headerOf(const ExportRequest& request, const TimeRange& range)
{
    if (request.note.size() > longestNote)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("The note is longer than the limit of %L1 characters").arg(longestNote));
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
        tolerate(Tr::tr("The receipts of %1 are missing. %2"), [&] { exporting.writeReceipts(!request.to); });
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
    db::OutputFile::writeText(request.path, htmlReport(*readSnapshot(first.path)));
    result.bytes = QFileInfo(request.path).size();
    return result;
}

} // namespace qs
