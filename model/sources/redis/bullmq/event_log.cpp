#include "model/sources/redis/bullmq/event_log.h"
#include <ranges>

namespace qs::redis::bullmq {

namespace {

/// Shared among the queues, for each reading and for what is kept.
constexpr qint64 mostEvents = 30'000;
constexpr qint64 fewestEvents = 100;
constexpr qint64 eventPage = 500;

std::optional<Instant> timeOfEvent(const QByteArray& id)
{
    return instantOf(id.left(id.indexOf('-')), 1000);
}

/// Without a table, since there are very many events.
QByteArray valueOf(const Reply& fields, const char* name)
{
    for (size_t place = 0; place + 1 < fields.items.size(); place += 2) {
        if (fields.items[place].bytes == name)
            return fields.items[place + 1].bytes;
    }
    return {};
}

} // namespace

void EventLog::catchUp(const Queues& queues)
{
    // Newest first, back to the last that was taken.
    QHash<QString, Replies> fresh;
    QSet<QString> reached;
    qint64 read = 0;
    for (QStringList open = queues.keys(); !open.isEmpty() && read < mostEvents;) {
        const qint64 count = std::clamp((mostEvents - read) / open.size(), fewestEvents, eventPage);
        QList<Command> reads;
        for (const QString& name : std::as_const(open)) {
            const QByteArray& last = m_streams[name].lastId;
            reads << Command{"XREVRANGE",
                             queues[name].base + "events",
                             fresh[name].empty() ? "+" : fresh[name].back()[0].bytes,
                             last.isEmpty() ? "-" : last,
                             "COUNT",
                             QByteArray::number(count)};
        }
        Replies replies = m_client.runAll(reads);
        auto reply = replies.begin();
        for (const QString& name : std::exchange(open, {})) {
            Replies& events = fresh[name];
            Replies& page = (reply++)->items;
            read += std::ssize(page);
            if (std::ssize(page) == count)
                open << name;
            else
                reached << name;
            // Both ends of a range are included.
            std::move(page.begin() + (events.empty() || page.empty() ? 0 : 1), page.end(), std::back_inserter(events));
        }
    }
    const auto mostKept =
        static_cast<size_t>(std::max(fewestEvents, mostEvents / std::max<qint64>(1, m_streams.size())));
    for (auto [name, events] : fresh.asKeyValueRange()) {
        if (events.empty())
            continue;
        Stream& stream = m_streams[name];
        if (events.back()[0].bytes == stream.lastId)
            events.pop_back();
        else if (!stream.lastId.isEmpty() || !reached.contains(name) ||
                 std::ssize(events) >= queues[name].mostEvents.toLongLong() / 2)
            stream.completeSince = timeOfEvent(events.back()[0].bytes);
        if (stream.trails.size() > 10 * mostEvents)
            stream.trails.clear();
        for (const Reply& event : events | std::views::reverse)
            take(name, event, stream);
        for (; stream.ended.size() > mostKept; stream.ended.pop_front())
            stream.completeSince = std::max(stream.completeSince, stream.ended.front().ended);
    }
}

void EventLog::take(const QString& queue, const Reply& event, Stream& stream)
{
    stream.lastId = event[0].bytes;
    const Reply& fields = event[1];
    const QByteArray kind = valueOf(fields, "event");
    const QByteArray own = valueOf(fields, "jobId");
    const auto at = timeOfEvent(stream.lastId);
    if (kind == "added") {
        stream.trails.insert(own, {valueOf(fields, "name"), at, at});
    } else if (kind == "waiting") {
        stream.trails[own].due = at;
    } else if (kind == "active") {
        Trail& trail = stream.trails[own];
        trail.began = at;
        ++trail.attempts;
    } else if (kind == "completed" || kind == "failed") {
        // One that has failed may yet be retried.
        const Trail trail = kind == "failed" ? stream.trails.value(own) : stream.trails.take(own);
        stream.ended.push_back({.id = idIn(queue, own),
                                .task = trail.task,
                                .queue = queue,
                                .state = kind == "failed" ? JobState::Failed : JobState::Done,
                                .created = trail.created,
                                .due = trail.due,
                                .began = trail.began,
                                .ended = at,
                                .attempts = std::max(1, trail.attempts),
                                .error = valueOf(fields, "failedReason").left(1000)});
    } else if (kind == "removed") {
        stream.trails.remove(own);
    }
}

std::optional<Instant> EventLog::completeSince(const QString& queue) const
{
    const auto stream = m_streams.constFind(queue);
    return stream == m_streams.cend() ? std::nullopt : stream->completeSince;
}

std::optional<Instant> EventLog::waitsSince(const QString& queue, const QByteArray& own) const
{
    const auto stream = m_streams.constFind(queue);
    return stream == m_streams.cend() ? std::nullopt : stream->trails.value(own, {.due = stream->completeSince}).due;
}

QList<StoredJob> EventLog::endedIn(const TimeRange& range) const
{
    QList<StoredJob> jobs;
    for (const Stream& stream : m_streams) {
        for (auto job = std::ranges::lower_bound(stream.ended, std::optional(range.from), {}, &StoredJob::ended);
             job != stream.ended.end() && job->ended < range.to; ++job)
            jobs << *job;
    }
    return jobs;
}

} // namespace qs::redis::bullmq
