#pragma once

#include "model/recording/replay.h"

namespace qs {

/// What a snapshot holds only when asked to.
struct Inclusions {
    /// Includes command arguments.
    bool payloads = false;
    /// Includes jobs' output.
    bool errors = false;

    /// A row's image can hold both.
    bool rowImages() const { return payloads && errors; }
    QString describe() const;
};

struct SnapshotHeader {
    static constexpr auto formatName = "queuescope-snapshot";
    static constexpr int formatVersion = 3;

    Instant created;
    QString program;
    QString note;
    TimeRange range;
    Inclusions includes;
    /// The id of the one that it was taken for, if any.
    QString incident;
};

/// One source in a snapshot, held in memory.
class SnapshotPart : public RecordingReader {
public:
    struct StoredFrame {
        Instant at;
        QByteArray line;
    };

    SnapshotHeader header;
    QString name;
    QString address;
    bool production = false;
    /// The source as it was when the snapshot was taken.
    RecordedStatePtr taken;
    QList<Segment> allSegments;
    /// By segment id.
    QList<QList<StoredFrame>> frames;
    flow::Flow wholeFlow;
    /// Incidents were looked for, which earlier releases did not do.
    bool holdsIncidents = false;
    /// Newest first.
    QList<Incident> allIncidents;
    /// Oldest first.
    QList<SourceEvent> allEvents;
    QList<Receipt> allReceipts;
    QHash<QString, QList<JournalEntry>> allEntries;

    QList<Segment> segments(const TimeRange& range) const override;
    void read(const Segment& segment, const TimeRange& range, int parts,
              const std::function<void(const Frame&)>& visit) const override;
    flow::Flow flow(const FlowQuery& query) const override { return query.partOf(wholeFlow); }
    QList<Incident> incidents(const TimeRange& range) const override;
    std::optional<Incident> incident(const QString& id) const override;
    QList<Incident> incidentsOfJob(const QString& job) const override;
    QList<SourceEvent> events(const TimeRange& range) const override;
    QList<Receipt> receipts() const override { return allReceipts; }
    QList<JournalEntry> entries(const QString& receiptId) const override { return allEntries.value(receiptId); }
};

/// At least one.
using Snapshot = QList<std::shared_ptr<const SnapshotPart>>;

/// By its name or its first bytes. One that is damaged is still a snapshot, and refused as such.
bool isSnapshotFile(const QString& path);
/// Takes the file as untrusted data, and throws `BadSnapshot` with the reason if it will not do.
/// While someone holds what this returns, the same unchanged file is not read again.
std::shared_ptr<const Snapshot> readSnapshot(const QString& path);

} // namespace qs
