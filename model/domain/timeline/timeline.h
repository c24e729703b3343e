#pragma once

#include "model/domain/incidents/incident.h"
#include "model/domain/timeline/flow_lanes.h"
#include "model/domain/timeline/ongoing.h"
#include "model/domain/timeline/slots.h"
#include "model/domain/timeline/track.h"

#include <map>

namespace qs {

/// A source's spans, sorted into lanes and held compactly enough to draw millions.
class Timeline {
public:
    struct Bar : Interval {
        Instant due;
        QString jobId;
        quint32 text = 0;
        Span::Kind kind = Span::Kind::Done;
        Severity severity = Severity::Fine;
    };
    /// Runs that overlap go into separate rows of their lane, up to `mostRows`.
    struct Row {
        Track<Bar> runs;
        /// Kept apart from the runs, so that they stay visible when runs are merged.
        Track<Interval> failures;
        Track<Interval> waits;
    };
    struct Lane {
        QString name;
        std::vector<Row> rows;
        /// Presence, silence and waiting.
        Track<Bar> states;
        /// Events, or timers.
        Track<Bar> points;
        Instant first = Span::open;
        /// A schedule's ticks to come.
        std::optional<Instant> nextTick;
        std::optional<Duration> period;
        /// It is shown even where it has nothing.
        bool listed = false;
        ScheduleSlots schedule;
        /// As `FiringEvidence::watched` and `pauseEnds`.
        QList<TimeRange> firings;
        QList<TimeRange> pauseEnds;
        QList<LaneStep> steps;
    };
    /// One line of the picture: a row of a lane, or with `row` below zero the heading of a group.
    struct Line {
        /// As its `row`, it stands for the lanes that are folded away.
        static constexpr int folded = -2;

        LaneKey lane;
        int row = -1;
        QString title;
        /// It shows the lane's states and points. That is the first row, or one more where runs would cover a silence.
        bool hasStates = false;

        bool isSameRow(const Line& other) const { return lane == other.lane && row == other.row; }
    };
    using Samples = QMap<Instant, qint64>;

    static constexpr int mostRows = 8;
    static constexpr Duration sampleSpan = 5s;

    explicit Timeline(Grouping grouping = Grouping::Worker) : m_grouping(grouping) {}

    /// A later report of a run replaces the earlier one.
    void add(const Span& span);
    /// Adds what has ended, and replaces what is shown as going on by what the assessment shows.
    void update(const QList<Span>& ended, const Assessment& present)
    {
        update(ended, present, m_ongoing.follow(present));
    }
    /// For a caller that follows what is going on by itself, throughout.
    void update(const QList<Span>& ended, const Assessment& present, const Ongoing::Change& change);
    /// The source was watched then, so that no lateness means none.
    void noteWatched(Instant at);

    // Each of these replaces what it was given before.
    void setFlow(const FlowLanes& flow);
    void setSlots(const QHash<QString, ScheduleSlots>& bySchedule);
    /// Where there are no rows to read: from the schedules themselves, and the firings that were watched.
    void setSlotsAsWatched(const Assessment& present, const TimeRange& range);
    void setIncidents(const QList<Incident>& incidents);
    /// Keeps the notes and the changes of workers.
    void setEvents(const QList<SourceEvent>& events);

    /// Those that have something in the range, and those among `kept`.
    QList<Line> lines(const TimeRange& range, const QList<Line>& kept = {}) const;
    /// Null for a heading.
    const Lane* laneOf(const Line& line) const;
    /// What it shows is incomplete in the gaps. The other lines come from the rows.
    bool needsWatching(const Line& line) const;
    const Track<Bar>& gaps() const { return m_gaps; }
    const Lane* laneOf(const LaneKey& key) const;
    static LaneKey laneKeyOf(const Schedule& schedule);
    /// The lanes of queues and tasks then show the flow in place of their runs.
    bool showsOnlyFlow(const TimeRange& range) const { return range.length() > 2h && !m_flowTotal.isEmpty(); }
    /// Whether the runs of the lane's jobs in that time are drawn, be it in the lanes of their workers.
    bool drawsRunsOf(const Lane& lane, const TimeRange& range) const;
    const QList<TimeRange>& unknownFlow() const { return m_unknownFlow; }
    /// The most jobs that ended in a step of any lane.
    qint64 busiestStep() const { return m_busiestStep; }
    const QString& labelOf(const Bar& bar) const { return m_texts[bar.text].label; }
    Span spanOf(const LaneKey& lane, const Bar& bar) const;

    struct Found {
        /// The one that most deserves attention.
        std::optional<Span> span;
        qint64 count = 0;
        qint64 failures = 0;
    };
    Found find(const Line& line, const TimeRange& range, bool onlyFlow = false) const;
    /// The run or event of the line that begins next after the instant, or with a negative direction before it.
    std::optional<Span> neighbour(const Line& line, Instant instant, int direction, bool onlyFlow = false) const;
    /// In the same way, the next incident or slot that was not on time, of any lane.
    std::optional<Span> trouble(Instant instant, const LaneKey& lane, int direction) const;
    /// Every event and gap in the range, in order.
    QList<Span> events(const TimeRange& range) const;

    /// The longest wait of a scheduled run, in milliseconds; empty for a source without schedules.
    Samples lateness() const { return m_hasSchedules ? m_lateness : Samples(); }
    /// `Span::open` if there is none.
    Instant firstRun() const { return m_firstRun; }

private:
    struct Text {
        QString label;
        QString error;
        QString worker;
        QString queue;

        bool operator==(const Text&) const = default;
        friend size_t qHash(const Text& text, size_t seed = 0)
        {
            return qHashMulti(seed, text.label, text.error, text.worker, text.queue);
        }
    };

    LaneKey keyOf(const Span& span) const;
    void listTimerStates(const Assessment& present);
    /// Whether the flow tells of jobs in the range whose runs no lane has.
    bool lacksRuns(const TimeRange& range) const;
    int rowsIn(const LaneKey& key, const Lane& lane, const TimeRange& range) const;
    static Span spanOf(const LaneKey& key, const Lane& lane, const Slot& slot);
    static Span spanOf(const LaneKey& key, const Lane& lane, const LaneStep& step);
    Bar barOf(const Span& span);
    Track<Bar>& trackFor(const Span& span);
    void addRun(Lane& lane, Bar bar, int most);
    void noteLateness(Instant at, Duration wait);
    void noteWaiting(Instant began, Instant until);
    /// Returns the run that it took out of the lane, if there was one.
    static std::optional<Bar> takeRun(Lane& lane, const Bar& like, bool onlyOpen);
    void remove(const Span& span);

    std::map<LaneKey, Lane> m_lanes;
    Track<Bar> m_gaps;
    /// Each once.
    QList<Text> m_texts;
    QHash<Text, quint32> m_textNumbers;
    Grouping m_grouping;
    QList<LaneStep> m_flowTotal;
    QList<TimeRange> m_unknownFlow;
    qint64 m_busiestStep = 1;
    Ongoing m_ongoing;
    Samples m_lateness;
    Instant m_firstRun = Span::open;
    bool m_hasSchedules = false;
};

/// Those that touch the range.
std::span<const LaneStep> stepsIn(const QList<LaneStep>& steps, const TimeRange& range);
std::span<const Slot> slotsIn(const ScheduleSlots& schedule, const TimeRange& range);
bool hasRunIn(const Timeline::Lane& lane, const TimeRange& range);

/// Where the schedules would push the runs of jobs beyond so many lines, only those with trouble and a few others stay.
QList<Timeline::Line> withSchedulesFolded(const Timeline& timeline, const QList<Timeline::Line>& lines,
                                          const TimeRange& range, qsizetype room);

} // namespace qs
