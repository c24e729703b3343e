#pragma once

#include "model/domain/incidents/incident.h"
#include "model/guard/receipt.h"
#include "model/recording/flow_query.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace qs {

/// What one poll showed.
struct Frame {
    Instant at;
    /// What changed since the frame before; in a segment's first frame, everything.
    QJsonObject facts;
    QJsonArray spans;
};

/// A few minutes of unbroken watching, which can be read or dropped by itself.
struct Segment {
    qint64 id = 0;
    /// Its first frame and its last.
    TimeRange range;
    /// The last frame of the segment that it continues; empty after a gap.
    std::optional<Instant> follows;
    /// The gap before it is due to the source not answering, and not to nobody watching.
    bool afterOutage = false;
};

inline constexpr TimeRange allTime{Instant(), Instant(std::chrono::years(9000))};

/// What is remembered of one source: on this machine, or in a snapshot. Calls block, and are safe from any thread.
class RecordingReader {
public:
    enum Part { Spans = 1, State = 2 };

    virtual ~RecordingReader() = default;

    /// Those that touch the range, oldest first.
    virtual QList<Segment> segments(const TimeRange& range) const = 0;
    /// In order. The parts that are not asked for stay empty.
    virtual void read(const Segment& segment, const TimeRange& range, int parts,
                      const std::function<void(const Frame&)>& visit) const = 0;

    virtual flow::Flow flow(const FlowQuery& query) const = 0;
    /// What the frames of earlier releases tell of the whole source, for times of which nothing better is known.
    virtual flow::Flow sampledFlow(const TimeRange&) const { return {}; }

    /// Those that touch the range, newest first. They may lack their charts and the ids of their jobs.
    virtual QList<Incident> incidents(const TimeRange&) const { return {}; }
    virtual std::optional<Incident> incident(const QString& /*id*/) const { return {}; }
    virtual QList<Incident> incidentsOfJob(const QString& /*job*/) const { return {}; }
    /// Oldest first.
    virtual QList<SourceEvent> events(const TimeRange&) const { return {}; }

    /// Newest first.
    virtual QList<Receipt> receipts() const = 0;
    virtual QList<JournalEntry> entries(const QString& receiptId) const = 0;
    /// The same entries with their row images, as far as there are any.
    virtual QList<JournalEntry> entriesWithImages(const QString& receiptId) const { return entries(receiptId); }

    static constexpr qint64 mostReceipts = 500;
    static constexpr qint64 mostEntries = 1000;
};

} // namespace qs
