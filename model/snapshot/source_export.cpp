#include "model/snapshot/source_export.h"

#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/incident_fields.h"
#include "model/domain/timeline/changes.h"
#include "model/guard/receipt_fields.h"
#include "model/monitor/joined_flow.h"
#include "model/recording/packed_flow.h"
#include "model/recording/recorder.h"
#include "model/snapshot/row_order.h"
#include "model/sources/failure_scan.h"
#include "model/sources/judged_listings.h"

namespace qs {

using fields::object;
using fields::of;

SourceExport::SourceExport(const ExportedSource& source, const Inclusions& includes, Emit write, ExportResult& result)
    : m_source(source), m_present(*source.assessment), m_includes(includes), m_write(std::move(write)),
      m_result(result), m_redaction{includes.errors, includes.payloads, source.config.address.password}
{
}

void SourceExport::writeHistory(const std::function<void(double)>& progress)
{
    const TimeRange range{m_result.range.from, std::min(m_result.range.to, m_present.now())};
    const QList<Segment> segments = m_source.recording->segments(range);
    for (qsizetype index = 0; index < segments.size(); ++index) {
        writeSegment(segments[index], range);
        progress(static_cast<double>(index + 1) / static_cast<double>(segments.size()));
    }
    // A span is recorded when it ends, so those that were still going on are taken from the range's last frame.
    if (const AssessmentPtr last =
            range.to < m_present.now() && !segments.isEmpty() ? lastRecorded(*m_source.recording, range.to) : nullptr) {
        for (Span span : ongoingSpans(*last)) {
            span.ended = std::min(span.ended, std::max(span.began, last->now()));
            m_unfinished << spanFields().store(span);
        }
    }
}

void SourceExport::writePresent(const AssessmentPtr& previous)
{
    const Facts facts(m_present);
    const bool unbroken = previous && m_present.now() - previous->now() <= Recorder::longestRest;
    // A single poll lacks the history that some findings need, so their absence must not look like their end.
    Assessment before = previous ? *previous : Assessment();
    before.index.reset();
    before.findings.removeIf(
        [&](const Finding& each) { return std::ranges::count(m_present.findings, each.key(), &Finding::key) == 0; });
    m_write("segment", object({{"follows", unbroken ? of(previous->now()) : QJsonValue()}}));
    Frame frame =
        Recorder::frameAfter(previous ? &before : nullptr, m_present, unbroken, facts.changesSince({}), m_redaction);
    for (const QJsonObject& span : m_unfinished)
        frame.spans << span;
    writeFrame(frame);
    m_write("order", row_order::of(m_present));
}

void SourceExport::writeRows(Source& source)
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
        addFailureGroups(source, m_present, page.items);
        for (qsizetype index = 0; index < page.items.size(); ++index)
            writeJob(page.items[index], index < ExportRequest::mostDetailsPerState ? &source : nullptr);
        if (!page.next.isEmpty())
            capped << name.label.toLower();
    }
    writeJobOrder(source);
    const Page<Timer> timers = listJudgedTimers(source, m_present, {.page = {.limit = ExportRequest::mostTimers}});
    for (const Timer& timer : timers.items)
        m_write("timer", timerFields().store(timer, m_redaction));
    m_result.timers += timers.items.size();
    const Phrase jobsExtent = Tr::phrase("The snapshot holds only the newest %L1 jobs that are %2.")
                                  .arg(ExportRequest::mostJobsPerState, Phrase::join(capped, ", "));
    const Phrase timersExtent = Tr::phrase("The snapshot holds only the first %L1 timers.").arg(timers.items.size());
    m_write("extent", object({{"jobs", capped.isEmpty() ? QJsonValue() : of(jobsExtent)},
                              {"timers", timers.next.isEmpty() ? QJsonValue() : of(timersExtent)}}));
}

void SourceExport::writeFailures(Source& source)
{
    constexpr qsizetype mostGroups = 500;
    const Failures all = scanFailures(source, m_present, {}, [this](const Failures& soFar) {
        return m_includes.errors || soFar.read < ExportRequest::mostFailuresCounted;
    });
    QList<FailureGroup> groups = all.groups.mid(0, mostGroups);
    qint64 leftOut = all.leftOut;
    for (const FailureGroup& group : all.groups.mid(mostGroups))
        leftOut += group.count();
    if (m_includes.errors)
        addSampleErrors(source, m_present, groups);
    // The texts are taken out here, so that the ids of the samples stay.
    Redaction redaction = m_redaction;
    redaction.keepErrors = true;
    for (FailureGroup& group : groups) {
        if (!m_includes.errors) {
            group.textLeftOut |= !std::exchange(group.pattern, {}).isEmpty();
            for (FailureGroup::Sample& sample : group.samples)
                sample.error.clear();
        }
        m_write("failure", failureFields().store(group, redaction));
    }
    m_write("failures", object({{"read", all.read}, {"partial", all.partial}, {"left_out", leftOut}}));
}

flow::Flow SourceExport::readFlow(Source* source, const std::function<void(Instant)>& progress) const
{
    const flow::Grain grain;
    const FlowQuery query{.range = {m_present.now() - grain.hours, m_present.now() + 1us},
                          .byTask = true,
                          .mostBytes = ExportRequest::mostFlowBytes};
    return source != nullptr ? wholeFlow(*source, *m_source.recording, m_present,
                                         {query, grain, ExportRequest::mostFlowJobs, progress})
                             : joinedFlow(*m_source.recording, &m_present, query);
}

void SourceExport::writeFlow(const flow::Flow& flow)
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

void SourceExport::writeIncidents(const TimeRange& range)
{
    const RecordingReader& recording = *m_source.recording;
    if (const auto* part = dynamic_cast<const SnapshotPart*>(&recording); part != nullptr && !part->holdsIncidents)
        return;
    TimeRange told = range;
    const QList<Incident> all = m_source.incidents
                                    ? m_source.incidents({range.from, std::min(range.to, m_present.now())})
                                    : recording.incidents(range);
    for (const Incident& each : all.mid(0, ExportRequest::mostIncidents)) {
        writeIncident(m_source.incidents ? each : recording.incident(each.id).value_or(each));
        told = {std::min(told.from, eventRangeOf(each).from), std::max(told.to, eventRangeOf(each).to)};
    }
    const QList<SourceEvent> events = recording.events(told);
    for (const SourceEvent& event : events.last(std::min(events.size(), ExportRequest::mostEvents)))
        m_write("event", eventFields().store(event, m_redaction));
    m_write("incidents", object({{"from", of(range.from)}, {"to", of(range.to)}}));
}

void SourceExport::writeIncident(Incident incident)
{
    const auto keepThoseWritten = [this](QStringList& ids) {
        ids.removeIf([this](const QString& id) { return !m_jobIds.contains(id); });
    };
    keepThoseWritten(incident.lateJobs);
    for (IncidentCause& cause : incident.causes) {
        for (QStringList* ids : {&cause.stillFailed, &cause.retrying, &cause.recovered, &cause.gone})
            keepThoseWritten(*ids);
    }
    const Phrase stored = Phrase::fromStored(incidentFields().store(incident, m_redaction));
    m_write("incident", stored.withoutQuotedArguments().stored().toObject());
    ++m_result.incidents;
}

void SourceExport::writeReceipts(const TimeRange& range)
{
    for (const Receipt& receipt : m_source.recording->receipts()) {
        const Instant at = receipt.started + m_present.observation.server.clockOffset.value_or(0s);
        if (at < range.from || at > range.to)
            continue;
        ++m_result.receipts;
        m_write("receipt", receiptFields().store(receipt, m_redaction));
        for (const JournalEntry& entry : m_includes.rowImages() ? m_source.recording->entriesWithImages(receipt.id)
                                                                : m_source.recording->entries(receipt.id))
            writeEntry(entry);
    }
}

QString SourceExport::clean(const QString& text) const
{
    return withoutCredentials(text, m_redaction.password);
}

void SourceExport::writeSegment(const Segment& segment, const TimeRange& range)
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

void SourceExport::writeFrame(const Frame& frame)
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

void SourceExport::writeJob(const Job& job, Source* forDetail)
{
    QJsonObject row = jobFields().store(job, m_redaction);
    const bool wanted = forDetail != nullptr && (m_includes.payloads || m_includes.errors);
    if (const auto detail = wanted ? readJob(*forDetail, m_present.context(), job.id) : std::nullopt) {
        const QJsonObject texts = jobDetailFields().store(*detail, m_redaction);
        for (auto text = texts.begin(); text != texts.end(); ++text)
            row.insert(text.key(), text.value());
    }
    m_write("job", row);
    m_jobIds << job.id;
    ++m_result.jobs;
}

void SourceExport::writeJobOrder(Source& source)
{
    auto* lister = source.ability<JobLister>();
    if (lister == nullptr || m_jobIds.isEmpty())
        return;
    QStringList ids;
    for (const Job& job :
         lister->jobs({.page = {.limit = static_cast<int>(m_jobIds.size())}}, m_present.context()).items) {
        if (m_jobIds.contains(job.id))
            ids << job.id;
    }
    m_write("order", object({{"jobs", of(ids)}}));
}

void SourceExport::writeEntry(const JournalEntry& entry)
{
    constexpr qsizetype longestCell = 16'384;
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

} // namespace qs
