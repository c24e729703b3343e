#pragma once

#include "model/domain/timeline/ongoing.h"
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
    };
    using LaneKey = std::pair<Span::Group, QString>;
    /// One line of the picture: a row of a lane, or with `row` below zero the heading of a group.
    struct Line {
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

    /// Those that have something in the range, and those among `kept`.
    QList<Line> lines(const TimeRange& range, const QList<Line>& kept = {}) const;
    /// Null for a heading.
    const Lane* laneOf(const Line& line) const;
    const Track<Bar>& gaps() const { return m_gaps; }
    const QString& labelOf(const Bar& bar) const { return m_texts[bar.text].first; }
    Span spanOf(const LaneKey& lane, const Bar& bar) const;

    struct Found {
        /// The one that most deserves attention.
        std::optional<Span> span;
        qint64 count = 0;
        qint64 failures = 0;
    };
    Found find(const Line& line, const TimeRange& range) const;
    /// The run or event of the line that begins next after the instant, or with a negative direction before it.
    std::optional<Span> neighbour(const Line& line, Instant instant, int direction) const;
    /// Every event and gap in the range, in order.
    QList<Span> events(const TimeRange& range) const;

    /// The longest wait of a scheduled run, in milliseconds; empty for a source without schedules.
    Samples lateness() const { return m_hasSchedules ? m_lateness : Samples(); }
    /// `Span::open` if there is none.
    Instant firstRun() const { return m_firstRun; }

private:
    Bar barOf(const Span& span);
    Track<Bar>& trackFor(const Span& span);
    void addRun(Lane& lane, Bar bar);
    void noteLateness(Instant at, Duration wait);
    void noteWaiting(Instant began, Instant until);
    /// Returns the run that it took out of the lane, if there was one.
    static std::optional<Bar> takeRun(Lane& lane, const Bar& like, bool onlyOpen);
    void remove(const Span& span);

    std::map<LaneKey, Lane> m_lanes;
    Track<Bar> m_gaps;
    /// Labels and errors, each pair once.
    QList<std::pair<QString, QString>> m_texts;
    QHash<std::pair<QString, QString>, quint32> m_textNumbers;
    Ongoing m_ongoing;
    Samples m_lateness;
    Instant m_firstRun = Span::open;
    bool m_hasSchedules = false;
};

} // namespace qs
