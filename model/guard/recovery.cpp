#include "model/guard/recovery.h"

#include "model/db/files/file_lock.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

/// An entry's rows changed together or not at all, so one row with a clear outcome is enough.
EntryState whatBecameOf(const JournalEntry& entry, RowStore& rows)
{
    bool committed = false;
    bool rolledBack = false;
    for (const RowRecord& record : entry.records) {
        const auto current = rows.read(record.table, record.key);
        if (!current && rows.mayHaveGoneByItself(record))
            continue;
        committed = committed || current == record.after;
        // A row that we deleted cannot still be there, however it has changed since.
        rolledBack = rolledBack || current == record.before || (!record.after && current);
    }
    if (committed == rolledBack)
        return EntryState::Unknown;
    return committed ? EntryState::Applied : EntryState::Skipped;
}

} // namespace

void settleReceipt(Journal& journal, Source& source, const QString& receiptId)
{
    std::unique_ptr<RowStore> rows;
    journal.settlePending(receiptId, [&](JournalEntry& entry) {
        if (!rows)
            rows = source.as<Changeable>().openRows(Access::ReadOnly, {});
        entry.state = whatBecameOf(entry, *rows);
        if (entry.state == EntryState::Skipped)
            entry.note = Tr::phrase("Interrupted before it was committed");
        else if (entry.state == EntryState::Unknown)
            entry.note = Tr::phrase("Interrupted, and its rows no longer show whether it was committed");
    });
}

void settleAbandoned(Journal& journal, Source& source, const QString& sourceIdentity)
{
    for (const QString& receiptId : journal.unsettledReceipts(sourceIdentity)) {
        const db::FileLock lock(journal.path(), receiptId);
        if (!lock.held())
            continue;
        settleReceipt(journal, source, receiptId);
        journal.end(receiptId, ReceiptStatus::Interrupted);
    }
}

} // namespace qs
