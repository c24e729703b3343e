#include "model/monitor/timeline_feed.h"

namespace qs {

namespace {

/// More news than this are sorted in on the lane, not on the thread that draws.
constexpr Duration longestCatchUp = 2min;

} // namespace

Duration TimelineFeed::clockOffset() const
{
    return m_monitor.assessment() ? m_monitor.assessment()->observation.clockOffset.value_or(0s) : 0s;
}

void TimelineFeed::cover(Instant from)
{
    const Duration reach = m_monitor.now() - from;
    const bool more = from < m_from && (!m_watched || m_watched->from < m_from);
    const bool less = from - m_from > 2 * reach + 1h;
    if (m_past != m_monitor.past() || more || (less && !m_loading))
        load(from - reach / 2);
}

void TimelineFeed::load(Instant from)
{
    std::exchange(m_stop, {}).request_stop();
    m_reader = std::make_shared<TimelineReader>(from);
    m_past = m_monitor.past();
    m_from = from;
    m_caughtUp = m_monitor.now();
    m_loading = true;
    using Loaded = std::pair<std::shared_ptr<Timeline>, std::optional<TimeRange>>;
    m_lane.run(
        [reader = m_reader, past = m_past, offset = clockOffset(), present = m_monitor.assessment(),
         stop = m_stop.get_token()] {
            const auto timeline = std::make_shared<Timeline>();
            reader->fill(*timeline, *past, offset, stop);
            if (present)
                timeline->update({}, *present);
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
                m_lane.post([former = std::exchange(m_timeline, loaded->first)] {});
                m_watched = loaded->second;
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
    using Read = std::pair<TimelineReader::News, std::optional<TimeRange>>;
    m_lane.run(
        [reader = m_reader, past = m_past, offset = clockOffset()] {
            TimelineReader::News all;
            reader->read(*past, offset, [&](const TimelineReader::News& news) {
                all.spans << news.spans;
                all.backlog << news.backlog;
            });
            return Read(all, reader->watched());
        },
        this,
        [this, reader = m_reader, present = m_monitor.assessment()](const Result<Read>& read) {
            m_catchingUp = false;
            if (reader != m_reader)
                return;
            m_problem = read ? QString() : read.error().message();
            auto [news, watched] = read.value_or(Read({}, m_watched));
            m_watched = watched;
            if (present && !m_monitor.recordingProblem().isEmpty())
                news.spans << present->observation.runs;
            for (const auto& [at, backlog] : news.backlog)
                m_timeline->addSample(at, backlog);
            const Assessment nothing;
            m_timeline->update(news.spans, present ? *present : nothing);
            emit changed();
        });
}

} // namespace qs
