#pragma once

#include "model/db/connection.h"
#include "model/recording/recording_reader.h"

namespace qs {

/// How much the recorder keeps. They are stored with the recordings, so that every program keeps to the same.
struct RecordingLimits {
    Duration age = 24h;
    /// For the time around a critical finding or an action.
    Duration incidentAge = std::chrono::days(30);
    qint64 bytes = qint64{512} << 20;
};

/// The file that holds every source's frames. Several processes can share it; each thread needs its own object.
class RecordingStore {
public:
    /// Frames this close to an incident are kept for the longer time.
    static constexpr Duration surroundings = 15min;

    /// For writing it creates the file. For reading, a missing file holds nothing.
    RecordingStore(const QString& path, db::Access access);

    RecordingLimits limits();
    void setLimits(const RecordingLimits& limits);

    QList<Segment> segments(const QString& source, const TimeRange& range);
    void read(qint64 segment, const TimeRange& range, int parts, const std::function<void(const Frame&)>& visit);
    /// How many jobs waited, as earlier releases recorded it.
    QMap<Instant, qint64> samples(const QString& source, const TimeRange& range);

    /// Begins a segment with this frame, and returns its id.
    qint64 begin(const QString& source, const Segment& segment, const Frame& frame, bool critical);
    /// Returns the segment's size in bytes, or nothing if it has been dropped meanwhile.
    std::optional<qint64> append(qint64 segment, const Frame& frame, bool critical);

    void markIncident(const QString& source, Instant at);
    qint64 bytesUsed();
    /// Drops what is too old. Then, while the file is too large, drops what is nearest to its age limit.
    void prune(Instant now);

private:
    /// Null if there is nothing to read.
    std::unique_ptr<db::Connection> m_connection;
};

} // namespace qs
