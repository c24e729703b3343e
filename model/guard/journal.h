#pragma once

#include "model/db/connection.h"
#include "model/domain/core/phrase.h"
#include "model/guard/receipt.h"

#include <functional>

namespace qs {

/// The durable local record of every guarded action, with the row images that undo needs. Several processes can
/// share the file; each thread needs its own object.
class Journal {
public:
    static constexpr Duration retention = std::chrono::days(90);

    explicit Journal(const QString& path);

    const QString& path() const { return m_path; }

    /// Newest first. An empty identity means every source, a limit of 0 all receipts.
    QList<Receipt> receipts(const QString& sourceIdentity = {}, qint64 limit = 0);
    Receipt receipt(const QString& id);
    /// Those that are running or have pending entries.
    QStringList unsettledReceipts(const QString& sourceIdentity);
    /// In order, with their images. Stops when `visit` returns false; `visit` may write to the journal.
    void forEachEntry(const QString& receiptId, EntryState state,
                      const std::function<bool(const JournalEntry&)>& visit);
    /// Those that were not simply applied come first.
    QList<JournalEntry> entries(const QString& receiptId, qint64 limit, bool withImages = false);

    /// Also drops receipts that are past the retention.
    void begin(const Receipt& receipt);
    void append(const QString& receiptId, const QList<JournalEntry>& entries);
    /// The pending entries from that number on were committed.
    void confirmPending(const QString& receiptId, qint64 firstNumber);
    /// `settle` gives each pending entry its state and note.
    void settlePending(const QString& receiptId, const std::function<void(JournalEntry&)>& settle);
    /// Does nothing to a receipt that has already ended.
    void end(const QString& receiptId, ReceiptStatus status, const QString& error = {});

private:
    QList<Receipt> selectReceipts(const db::Sql& rest);
    /// The same, after marking as interrupted those whose program was killed.
    QList<Receipt> currentReceipts(const db::Sql& rest);
    /// A row holds a run of entries. Visits those rows that have an entry with one of these letters for its state.
    void forEachRow(const QString& receiptId, const QString& letters, bool withImages,
                    const std::function<bool(QList<JournalEntry>&)>& visit);

    QString m_path;
    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs
