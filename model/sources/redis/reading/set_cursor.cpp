#include "model/sources/redis/reading/set_cursor.h"

#include "model/domain/core/tr.h"

#include <QStringBuilder>

namespace qs::redis {

namespace {

/// A member moves towards the new end of its list only when newer ones are removed.
constexpr qint64 lookBack = 20;
constexpr qint64 furthestSearch = 20'000;

QByteArray digestOf(const QByteArray& member)
{
    return QByteArray::number(static_cast<quint64>(qHash(member, 0)), 36);
}

void settle(StoredJob& job, const Entry& entry, const Layout& layout, Instant now)
{
    const JobSet& set = *entry.set;
    std::tie(job.key, job.member, job.score, job.state) = std::tie(set.key, entry.member, entry.score, set.state);
    if (set.isTimed()) {
        job.due = set.timeOf(entry.score);
        if (entry.score.toDouble() <= toSeconds(now.time_since_epoch()) * set.scorePerSecond)
            job.state = JobState::Pending;
        else if (set.alsoRetrying && job.attempts > 0)
            job.state = JobState::Retrying;
    } else if (set.hasEnded() && !job.ended && !set.scoredByExpiry) {
        job.ended = set.timeOf(entry.score);
    }
    const auto queue =
        job.state == JobState::Pending && !job.hold ? layout.queues.find(job.queue) : layout.queues.end();
    if (queue == layout.queues.end())
        return;
    static const Phrase paused = Tr::phrase("Its queue is paused");
    if (queue->paused)
        job.hold = {.kind = HoldKind::Pause, .key = job.queue, .says = paused};
    else
        job.hold = set.isTimed() && queue->holdOfScheduled ? queue->holdOfScheduled : queue->hold;
}

} // namespace

QByteArray Position::toText() const
{
    return ended ? QByteArray("-") : QByteArray(mark % '_' % QByteArray::number(passed));
}

Position Position::fromText(const QByteArray& text)
{
    const QByteArrayList parts = text.split('_');
    return {text == "-" ? QByteArray() : parts.value(0), std::max<qint64>(0, parts.value(1).toLongLong()), text == "-"};
}

SetCursor::SetCursor(const JobSet& set, Scores scores, Position from, bool ascending)
    : m_set(&set), m_scores(std::move(scores)), m_at(std::move(from)), m_ascending(ascending)
{
}

Command SetCursor::nextRead(qint64 count)
{
    const auto text = [](qint64 number) { return QByteArray::number(number); };
    count = m_searched > 0 ? m_set->membersPerRead() : std::min(count, m_set->membersPerRead());
    if (!m_set->isList()) {
        m_asked = count;
        const auto [begin, end] =
            m_ascending ? std::tie(m_scores.lowest, m_scores.highest) : std::tie(m_scores.highest, m_scores.lowest);
        return {m_ascending ? "ZRANGEBYSCORE" : "ZREVRANGEBYSCORE",
                m_set->key,
                m_at.mark.isEmpty() ? begin : m_at.mark,
                end,
                "WITHSCORES",
                "LIMIT",
                text(m_at.passed),
                text(count)};
    }
    const qint64 back = m_at.mark.isEmpty() ? 0 : std::min(lookBack, m_at.passed);
    m_first = m_at.passed - back + m_searched;
    m_asked = back + count;
    const qint64 last = m_first + m_asked - 1;
    return m_set->shape == JobSet::Shape::TakenRight
               ? Command{"LRANGE", m_set->key, text(m_first), text(last)}
               : Command{"LRANGE", m_set->key, text(-1 - last), text(-1 - m_first)};
}

void SetCursor::take(const Reply& reply, QList<Entry>& entries, QList<Position>& positions)
{
    if (m_set->isList()) {
        takeListed(reply, entries, positions);
        return;
    }
    for (size_t place = 0; place + 1 < reply.items.size(); place += 2) {
        const QByteArray& score = reply.items[place + 1].bytes;
        m_at = {score, score == m_at.mark ? m_at.passed + 1 : 1};
        entries << Entry{m_set, reply.items[place].bytes, score};
        positions << m_at;
    }
    m_at.ended = std::ssize(reply.items) < 2 * m_asked;
}

/// New jobs push the others along, so the last one that was read is found again first.
void SetCursor::takeListed(const Reply& reply, QList<Entry>& entries, QList<Position>& positions)
{
    QByteArrayList members = reply.texts();
    if (m_set->shape == JobSet::Shape::TakenLeft)
        std::ranges::reverse(members);
    const bool atTheEnd = members.size() < m_asked;
    qsizetype next = 0;
    if (!m_at.mark.isEmpty()) {
        next = std::ranges::find(members, m_at.mark, digestOf) - members.begin() + 1;
        if (next > members.size()) {
            m_searched += members.size();
            // It has left the list, and its old place is the best that is known.
            if (atTheEnd || m_searched > furthestSearch) {
                m_at.mark.clear();
                m_searched = 0;
            }
            return;
        }
        m_at.passed = m_first + next;
    }
    for (m_searched = 0; next < members.size(); ++next) {
        m_at = {digestOf(members[next]), m_first + next + 1};
        entries << Entry{m_set, members[next]};
        positions << m_at;
    }
    m_at.ended = atTheEnd;
}

void addEntries(const JobSet& set, const Reply& reply, QList<Entry>& entries)
{
    for (size_t place = 0; place < reply.items.size(); place += set.isList() ? 1 : 2)
        entries << Entry{&set, reply[place].bytes, set.isList() ? QByteArray() : reply[place + 1].bytes};
}

QList<StoredJob> loadJobs(QueueSystem& system, const Layout& layout, std::span<const Entry> entries, Detail detail,
                          Instant now)
{
    QList<StoredJob> jobs = entries.empty() ? QList<StoredJob>() : system.load(entries, detail);
    for (qsizetype place = 0; place < jobs.size(); ++place)
        settle(jobs[place], entries[static_cast<size_t>(place)], layout, now);
    return jobs;
}

} // namespace qs::redis
