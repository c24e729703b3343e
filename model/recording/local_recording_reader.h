#pragma once

#include "model/recording/recording_reader.h"

namespace qs {

/// Where this account keeps what it has seen and done.
struct HistoryFiles {
    QString journalPath;
    /// Empty for no recording.
    QString recordingsPath;
};

/// One source's recordings and receipts on this machine. Reading creates no file.
class LocalRecordingReader : public RecordingReader {
public:
    LocalRecordingReader(HistoryFiles historyFiles, QString identity)
        : m_historyFiles(std::move(historyFiles)), m_identity(std::move(identity))
    {
    }

    QList<Segment> segments(const TimeRange& range) const override;
    void read(const Segment& segment, const TimeRange& range, int parts,
              const std::function<void(const Frame&)>& visit) const override;
    QList<Receipt> receipts() const override;
    QList<JournalEntry> entries(const QString& receiptId) const override;
    QList<JournalEntry> entriesWithImages(const QString& receiptId) const override;

private:
    HistoryFiles m_historyFiles;
    QString m_identity;
};

} // namespace qs
