#include "model/recording/local_recording_reader.h"

#include "model/guard/journal.h"
#include "model/recording/earlier_samples.h"
#include "model/recording/flow_store.h"
#include "model/recording/incident_store.h"
#include "model/recording/recording_store.h"

#include <QFileInfo>

namespace qs {

LocalRecordingReader::LocalRecordingReader(HistoryFiles historyFiles, const db::Address& address)
    : m_historyFiles(std::move(historyFiles)),
      m_identity(std::async(std::launch::deferred, &db::Address::identity, address))
{
}

QList<Segment> LocalRecordingReader::segments(const TimeRange& range) const
{
    return RecordingStore(m_historyFiles.recordingsPath, db::Access::ReadOnly).segments(m_identity.get(), range);
}

void LocalRecordingReader::read(const Segment& segment, const TimeRange& range, int parts,
                                const std::function<void(const Frame&)>& visit) const
{
    RecordingStore(m_historyFiles.recordingsPath, db::Access::ReadOnly).read(segment.id, range, parts, visit);
}

flow::Flow LocalRecordingReader::flow(const FlowQuery& query) const
{
    return FlowStore(m_historyFiles.flowPath(), m_identity.get(), db::Access::ReadOnly).read(query);
}

flow::Flow LocalRecordingReader::sampledFlow(const TimeRange& range) const
{
    return flowOfSamples(
        RecordingStore(m_historyFiles.recordingsPath, db::Access::ReadOnly).samples(m_identity.get(), range));
}

IncidentStore LocalRecordingReader::incidentStore() const
{
    return {m_historyFiles.incidentsPath(), m_identity.get(), db::Access::ReadOnly};
}

QList<Incident> LocalRecordingReader::incidents(const TimeRange& range) const
{
    return incidentStore().incidents(range, IncidentStore::Detail::Brief);
}

std::optional<Incident> LocalRecordingReader::incident(const QString& id) const
{
    return incidentStore().incident(id);
}

QList<Incident> LocalRecordingReader::incidentsOfJob(const QString& job) const
{
    return incidentStore().incidentsOfJob(job);
}

QList<SourceEvent> LocalRecordingReader::events(const TimeRange& range) const
{
    return incidentStore().events(range);
}

QList<Receipt> LocalRecordingReader::receipts() const
{
    return QFileInfo::exists(m_historyFiles.journalPath)
               ? Journal(m_historyFiles.journalPath).receipts(m_identity.get(), mostReceipts)
               : QList<Receipt>();
}

QList<JournalEntry> LocalRecordingReader::entries(const QString& receiptId) const
{
    return Journal(m_historyFiles.journalPath).entries(receiptId, mostEntries);
}

QList<JournalEntry> LocalRecordingReader::entriesWithImages(const QString& receiptId) const
{
    return Journal(m_historyFiles.journalPath).entries(receiptId, mostEntries, true);
}

} // namespace qs
