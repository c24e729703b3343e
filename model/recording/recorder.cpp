#include "model/recording/recorder.h"

#include "model/domain/core/error.h"
#include "model/domain/timeline/changes.h"
#include "model/guard/journal.h"
#include "model/recording/replay.h"

#include <QFileInfo>

namespace qs {

namespace {

constexpr Duration segmentLength = 5min;
/// Pruning drops whole segments, so they are kept short.
constexpr qint64 segmentsToTheLimit = 64;
/// A recorder that starts this soon after another has missed nothing.
constexpr Duration handover = 3s;

} // namespace

Recorder::Recorder(HistoryFiles historyFiles, db::Address address)
    : m_historyFiles(std::move(historyFiles)), m_address(std::move(address)), m_identity(m_address.identity())
{
}

bool Recorder::takeOver()
{
    if (!m_store)
        m_store = std::make_unique<RecordingStore>(m_historyFiles.recordingsPath, db::Access::ReadWrite);
    auto lock = lockNamed(m_historyFiles.recordingsPath, m_identity);
    if (!lock->held())
        return false;
    m_previous = lastRecorded(LocalRecordingReader(m_historyFiles, m_address), allTime.to);
    m_lock = std::move(lock);
    return true;
}

void Recorder::record(const AssessmentPtr& assessment)
{
    try {
        if (m_lock || takeOver()) {
            write(*assessment);
            m_previous = assessment;
        }
        m_inOutage = false;
    } catch (const Error&) {
        m_lock.reset();
        m_store.reset();
        m_segment.reset();
        throw;
    }
}

Frame Recorder::frameAfter(const Assessment* previous, const Assessment& latest, bool unbroken,
                           const QJsonObject& changes, const Redaction& redaction)
{
    Frame frame{latest.now(), Facts::redacted(changes, redaction)};
    // A first poll reads back an hour, of which an earlier recorder may have seen much.
    const Instant known =
        previous != nullptr && previous->traits().recorded ? previous->now() - longestRest : Instant();
    for (Span span : changesBetween(previous, latest, unbroken)) {
        if (span.kind == Span::Kind::Gap)
            span.began = span.due = std::max(span.began, known);
        if (span.isEvent() || span.ended >= known)
            frame.spans << spanFields().store(span, redaction);
    }
    return frame;
}

void Recorder::write(const Assessment& assessment)
{
    const Instant now = assessment.now();
    const Duration rest = m_previous ? now - m_previous->now() : 0s;
    const bool tookOver = m_previous && m_previous->traits().recorded;
    const bool unbroken =
        !m_inOutage && rest > 0s &&
        rest <= (tookOver ? handover
                          : longestRest + m_previous->observation.timing.rest + m_previous->observation.timing.busy +
                                assessment.observation.timing.cost);
    const bool critical = assessment.health() == Severity::Critical;
    const Redaction redaction{.password = m_address.password};
    const Facts facts(assessment);
    const auto frameSince = [&](const Facts& written) {
        return frameAfter(m_previous.get(), assessment, unbroken, facts.changesSince(written), redaction);
    };

    std::optional<qint64> size;
    if (m_segment && unbroken && now - m_segment->range.from < segmentLength)
        size = m_store->append(m_segment->id, frameSince(m_written), critical);
    if (!size) {
        m_segment = {.range = {now, now},
                     .follows = unbroken ? std::optional(m_previous->now()) : std::nullopt,
                     .afterOutage = m_inOutage};
        m_segment->id = m_store->begin(m_identity, *m_segment, frameSince({}), critical);
    } else if (*size > m_limits.bytes / segmentsToTheLimit) {
        m_segment.reset();
    }
    m_written = facts;
    if (!size || m_store->bytesUsed() > m_limits.bytes)
        tidy(assessment.observation.takenAt);
}

void Recorder::tidy(Instant now)
{
    m_limits = m_store->limits();
    // The journal has this account's actions from every program. If it cannot be read, that is reported elsewhere.
    const auto receipts = attempt([&] {
        return QFileInfo::exists(m_historyFiles.journalPath) ? Journal(m_historyFiles.journalPath).receipts()
                                                             : QList<Receipt>();
    });
    for (const Receipt& receipt : receipts.value_or(QList<Receipt>())) {
        if (now - receipt.started > m_limits.incidentAge || m_markedReceipts.contains(receipt.id))
            continue;
        m_store->markIncident(receipt.sourceIdentity, receipt.started);
        m_markedReceipts << receipt.id;
    }
    m_store->prune(now);
}

} // namespace qs
