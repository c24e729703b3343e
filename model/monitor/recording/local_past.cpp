#include "model/monitor/recording/local_past.h"

#include "model/guard/journal.h"
#include "model/monitor/recording/recording_store.h"

#include <QFileInfo>

namespace qs {

QList<Segment> LocalPast::segments(const TimeRange& range) const
{
    return RecordingStore(m_archives.recordingsPath, db::Access::ReadOnly).segments(m_identity, range);
}

void LocalPast::read(const Segment& segment, const TimeRange& range, int parts,
                     const std::function<void(const Frame&)>& visit) const
{
    RecordingStore(m_archives.recordingsPath, db::Access::ReadOnly).read(segment.id, range, parts, visit);
}

QList<Receipt> LocalPast::receipts() const
{
    return QFileInfo::exists(m_archives.journalPath)
               ? Journal(m_archives.journalPath).receipts(m_identity, mostReceipts)
               : QList<Receipt>();
}

QList<JournalEntry> LocalPast::entries(const QString& receiptId) const
{
    return Journal(m_archives.journalPath).entries(receiptId, mostEntries);
}

QList<JournalEntry> LocalPast::entriesWithImages(const QString& receiptId) const
{
    return Journal(m_archives.journalPath).entries(receiptId, mostEntries, true);
}

} // namespace qs
