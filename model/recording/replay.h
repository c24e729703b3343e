#pragma once

#include "model/domain/diagnosis/assessment/assessment.h"
#include "model/recording/recording_reader.h"
#include "model/sources/stored_rows.h"

#include <stop_token>

namespace qs {

class Timeline;

/// A source as it was at one instant.
struct RecordedState {
    AssessmentPtr assessment;
    StoredRows rows;
};
using RecordedStatePtr = std::shared_ptr<const RecordedState>;

/// By worker; none for a fleet so large that reading them would drag.
QHash<QString, QList<Instant>> recordedBeats(const RecordingReader& recording, const TimeRange& range);

/// The last frame up to that instant, however old, without its history; null if there is none.
AssessmentPtr lastRecorded(const RecordingReader& recording, Instant until);
/// Null if we were not watching then.
RecordedStatePtr recordedStateAt(const RecordingReader& recording, Instant instant);

/// Brings a source's frames and receipts onto a timeline, reading each only once.
class TimelineReader {
public:
    struct TimelineUpdate {
        QList<Span> spans;
        QList<Instant> frames;
    };

    explicit TimelineReader(Instant from) : m_next(from) {}

    /// Hands over what is new, a segment at a time. Receipts go by this machine's clock, hence `clockOffset`.
    void read(const RecordingReader& recording, Duration clockOffset,
              const std::function<void(const TimelineUpdate&)>& take, const std::stop_token& stop = {});
    /// All that is new, onto the timeline.
    void fill(Timeline& timeline, const RecordingReader& recording, Duration clockOffset,
              const std::stop_token& stop = {});
    /// The oldest frame that is kept, in the range or not, and the newest.
    std::optional<TimeRange> watched() const { return m_watched; }

private:
    void addActions(const RecordingReader& recording, Duration clockOffset, TimelineUpdate& news);

    Instant m_next;
    std::optional<TimeRange> m_watched;
    QSet<QString> m_receipts;
};

} // namespace qs
