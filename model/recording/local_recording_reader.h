#pragma once

#include "model/db/address/address.h"
#include "model/recording/history_file.h"
#include "model/recording/recording_reader.h"

#include <future>

namespace qs {

class IncidentStore;

/// One source's recordings and receipts on this machine. Reading creates no file.
class LocalRecordingReader : public RecordingReader {
public:
    /// Finding a file's identity needs I/O, so it is put off until the first read.
    LocalRecordingReader(HistoryFiles historyFiles, const db::Address& address);

    QList<Segment> segments(const TimeRange& range) const override;
    void read(const Segment& segment, const TimeRange& range, int parts,
              const std::function<void(const Frame&)>& visit) const override;
    flow::Flow flow(const FlowQuery& query) const override;
    flow::Flow sampledFlow(const TimeRange& range) const override;
    QList<Incident> incidents(const TimeRange& range) const override;
    std::optional<Incident> incident(const QString& id) const override;
    QList<Incident> incidentsOfJob(const QString& job) const override;
    QList<SourceEvent> events(const TimeRange& range) const override;
    QList<Receipt> receipts() const override;
    QList<JournalEntry> entries(const QString& receiptId) const override;
    QList<JournalEntry> entriesWithImages(const QString& receiptId) const override;

private:
    IncidentStore incidentStore() const;

    HistoryFiles m_historyFiles;
    std::shared_future<QString> m_identity;
};

} // namespace qs
