#include "model/recording/local_recording_reader.h"

#include "model/guard/journal.h"
#include "model/recording/recording_store.h"

#include <QFileInfo>

namespace qs {

QList<Segment> LocalRecordingReader::segments(const TimeRange& range) const
{
    return RecordingStore(m_historyFiles.recordingsPath, db::Access::ReadOnly).segments(m_identity, range);
}

void LocalRecordingReader::read(const Segment& segment, const TimeRange& range, int parts,
                                const std::function<void(const Frame&)>& visit) const
{
    RecordingStore(m_historyFiles.recordingsPath, db::Access::ReadOnly).read(segment.id, range, parts, visit);
}

QList<Receipt> LocalRecordingReader::receipts() const
{
    return QFileInfo::exists(m_historyFiles.journalPath)
               ? Journal(m_historyFiles.journalPath).receipts(m_identity, mostReceipts)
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
