#pragma once

#include "model/monitor/recording/past.h"

namespace qs {

/// Where this account keeps what it has seen and done.
struct Archives {
    QString journalPath;
    /// Empty for no recording.
    QString recordingsPath;
};

/// One source's recordings and receipts on this machine. Reading creates no file.
class LocalPast : public Past {
public:
    LocalPast(Archives archives, QString identity) : m_archives(std::move(archives)), m_identity(std::move(identity)) {}

    QList<Segment> segments(const TimeRange& range) const override;
    void read(const Segment& segment, const TimeRange& range, int parts,
              const std::function<void(const Frame&)>& visit) const override;
    QList<Receipt> receipts() const override;
    QList<JournalEntry> entries(const QString& receiptId) const override;
    QList<JournalEntry> entriesWithImages(const QString& receiptId) const override;

private:
    Archives m_archives;
    QString m_identity;
};

} // namespace qs
