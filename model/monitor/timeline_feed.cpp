#include "model/monitor/timeline_feed.h"

namespace qs {

namespace {

/// More new spans than this are inserted on the executor's thread, not on the UI thread.
constexpr Duration longestCatchUp = 2min;

} // namespace

TimelineFeed::TimelineFeed(Monitor& monitor, QObject* parent) : QObject(parent), m_monitor(monitor)
{
    connect(m_lanes, &LaneFeed::changed, this, [this] {
        takeLanes();
        emit changed();
    });
    connect(m_slots, &SlotFeed::changed, this, [this] {
        m_timeline->setSlots(m_slots->bySchedule());
        emit changed();
    });
}

void TimelineFeed::takeLanes()
{
    m_timeline->setFlow(m_lanes->flow());
    m_timeline->setIncidents(m_lanes->incidents());
    m_timeline->setEvents(m_lanes->events());
}

Duration TimelineFeed::clockOffset() const
{
    return m_monitor.assessment() ? m_monitor.assessment()->observation.server.clockOffset.value_or(0s) : 0s;
}

void TimelineFeed::cover(const TimeRange& shown, Grouping grouping)
{
    m_lanes->want(shown, grouping);
    m_slots->want(shown, *m_timeline);
    const Instant from = std::min<Instant>(shown.from, m_monitor.now() - 1h);
    const bool regrouped = std::exchange(m_grouping, grouping) != grouping;
    const Duration reach = m_monitor.now() - from;
    const bool more = from < m_from && (!m_watched || m_watched->from < m_from);
    const bool less = from - m_from > 2 * reach + 1h;
    if (m_recording != m_monitor.recording() || regrouped || more || (less && !m_loading))
        load(from - reach / 2);
}

void TimelineFeed::load(Instant from)
{
    std::exchange(m_stop, {}).request_stop();
    m_reader = std::make_shared<TimelineReader>(from);
    m_executor.post([former = std::exchange(m_ongoing, std::make_shared<Ongoing>())] {});
    m_recording = m_monitor.recording();
    m_from = from;
    m_caughtUp = m_monitor.now();
    m_loading = true;
    using Loaded = std::pair<std::shared_ptr<Timeline>, std::optional<TimeRange>>;
    m_executor.run(
        [reader = m_reader, recording = m_recording, offset = clockOffset(), present = m_monitor.assessment(),
         ongoing = m_ongoing, grouping = m_grouping, stop = m_stop.get_token()] {
            const auto timeline = std::make_shared<Timeline>(grouping);
            reader->fill(*timeline, *recording, offset, stop);
            if (present)
                timeline->update({}, *present, ongoing->follow(*present));
            return Loaded(timeline, reader->watched());
        },
        this,
        [this, reader = m_reader](const Result<Loaded>& loaded) {
            if (reader != m_reader)
                return;
            m_loading = false;
            m_problem = loaded ? QString() : loaded.error().message();
            if (loaded) {
                // Freeing a million spans takes a moment too.
                m_executor.post([former = std::exchange(m_timeline, loaded->first)] {});
                m_watched = loaded->second;
                takeLanes();
                m_timeline->setSlots(m_slots->bySchedule());
            }
            emit changed();
        });
}

void TimelineFeed::catchUp()
{
    if (!m_reader || m_loading || m_catchingUp)
        return;
    if (m_monitor.now() - std::exchange(m_caughtUp, m_monitor.now()) > longestCatchUp) {
        load(m_from);
        return;
    }
    m_catchingUp = true;
    struct Read {
        TimelineReader::TimelineUpdate news;
        Result<std::optional<TimeRange>> watched;
        Ongoing::Change change;
    };
    const AssessmentPtr present = m_monitor.assessment() ? m_monitor.assessment() : std::make_shared<Assessment>();
    m_executor.run(
        [reader = m_reader, recording = m_recording, offset = clockOffset(), present, ongoing = m_ongoing] {
            Read read{.change = ongoing->follow(*present)};
            read.watched = attempt([&] {
                reader->read(*recording, offset, [&](const TimelineReader::TimelineUpdate& news) {
                    read.news.spans << news.spans;
                    read.news.frames << news.frames;
                });
                return reader->watched();
            });
            return read;
        },
        this,
        [this, reader = m_reader, present](const Result<Read>& read) {
            m_catchingUp = false;
            if (reader != m_reader || !read)
                return;
            m_problem = read->watched ? QString() : read->watched.error().message();
            m_watched = read->watched.value_or(m_watched);
            QList<Span> ended = read->news.spans;
            if (!m_monitor.recordingProblem().isEmpty())
                ended << present->observation.runs;
            for (const Instant at : read->news.frames)
                m_timeline->noteWatched(at);
            m_timeline->update(ended, *present, read->change);
            emit changed();
        });
}

} // namespace qs
