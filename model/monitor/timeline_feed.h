#pragma once

#include "model/monitor/lane_feed.h"
#include "model/monitor/monitor.h"
#include "model/monitor/slot_feed.h"

namespace qs {

/// Keeps a source's timeline filled from its recordings, its flow and its rows, as far back as someone looks. It never
/// waits.
class TimelineFeed : public QObject {
    Q_OBJECT

public:
    TimelineFeed(Monitor& monitor, QObject* parent);
    ~TimelineFeed() override { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(TimelineFeed)

    const Timeline& timeline() const { return *m_timeline; }
    /// Loads afresh if what is loaded does not reach back so far, or reaches needlessly further.
    void cover(const TimeRange& shown, Grouping grouping);
    /// Adds what has been recorded since.
    void catchUp();

    bool isLoading() const { return m_loading; }
    /// The oldest frame that is kept, and the newest that has been read.
    std::optional<TimeRange> watched() const { return m_watched; }
    const QString& problem() const { return m_problem.isEmpty() ? m_slots->problem() : m_problem; }

signals:
    void changed();

private:
    void load(Instant from);
    Duration clockOffset() const;
    void takeLanes();

    Monitor& m_monitor;
    LaneFeed* m_lanes = new LaneFeed(m_monitor, this);
    SlotFeed* m_slots = new SlotFeed(m_monitor, this);
    Grouping m_grouping = Grouping::Worker;
    std::shared_ptr<Timeline> m_timeline = std::make_shared<Timeline>();
    /// Used only on the executor's thread.
    std::shared_ptr<TimelineReader> m_reader;
    std::shared_ptr<Ongoing> m_ongoing;
    std::shared_ptr<const RecordingReader> m_recording;
    Instant m_from;
    Instant m_caughtUp;
    std::optional<TimeRange> m_watched;
    QString m_problem;
    bool m_loading = false;
    bool m_catchingUp = false;
    std::stop_source m_stop;
    SerialExecutor m_executor;
};

} // namespace qs
