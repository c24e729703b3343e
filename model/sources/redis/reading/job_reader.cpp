#include "model/sources/redis/reading/job_reader.h"

namespace qs::redis {

namespace {

constexpr qint64 mostBytesRemembered = 16 << 20;

void dropGone(QList<StoredJob>& jobs)
{
    jobs.removeIf([](const StoredJob& job) { return job.id.isEmpty(); });
}

} // namespace

JobReader::JobReader(Client& client, QueueSystem& system)
    : m_client(client), m_system(system), m_secrets(client.address().password), m_hasKeys(system.locate({}).has_value())
{
}

void JobReader::remember(const QList<StoredJob>& jobs)
{
    for (const StoredJob& job : m_hasKeys ? QList<StoredJob>() : jobs) {
        if (m_seenBytes > mostBytesRemembered) {
            m_seenBefore = std::exchange(m_seen, {});
            m_seenBytes = 0;
        }
        const qsizetype before = m_seen.size();
        m_seen.insert(job.id, job);
        m_seenBytes += (m_seen.size() - before) * (job.payload.size() + qint64{sizeof(StoredJob)});
    }
}

void JobReader::noteClaims(const QList<StoredJob>& jobs, Instant now)
{
    if (m_hasKeys)
        return;
    m_claims.removeIf([&](decltype(m_claims)::iterator each) { return abs(now - *each) > 10min; });
    for (const StoredJob& job : jobs)
        m_claims.insert(job.id, now);
    m_polled = now;
    remember(jobs);
}

const StoredJob* JobReader::recall(const QByteArray& id) const
{
    for (const auto* seen : {&m_seen, &m_seenBefore}) {
        if (const auto found = seen->constFind(id); found != seen->cend())
            return &*found;
    }
    return nullptr;
}

/// A job that is in none of its queue's sorted sets is taken to be in its list, which is too costly to search.
QList<StoredJob> JobReader::findAt(const QList<std::pair<QString, QByteArray>>& places, const Layout& layout,
                                   Detail detail, Instant now)
{
    QHash<QString, QList<const JobSet*>> sorted;
    QHash<QString, const JobSet*> lists;
    for (const JobSet& set : layout.sets) {
        if (!set.isList())
            sorted[set.queue] << &set;
        else if (!lists.contains(set.queue))
            lists.insert(set.queue, &set);
    }
    QList<Command> reads;
    for (const auto& [queue, member] : places) {
        for (const JobSet* set : sorted.value(queue))
            reads << Command{"ZSCORE", set->key, member};
    }
    const Replies scores = m_client.runAll(reads);
    auto score = scores.begin();
    QList<Entry> entries;
    for (const auto& [queue, member] : places) {
        Entry entry{lists.value(queue), member};
        for (const JobSet* set : sorted.value(queue)) {
            if (!(score++)->isNil())
                entry = {set, member, std::prev(score)->bytes};
        }
        if (entry.set != nullptr)
            entries << entry;
    }
    QList<StoredJob> jobs = loadJobs(m_system, layout, entries, detail, now);
    dropGone(jobs);
    return jobs;
}

QList<StoredJob> JobReader::search(QSet<QByteArray> ids, const Layout& layout, Instant now)
{
    QList<JobSet> sets = layout.sets;
    QList<Entry> known;
    QList<Command> reads;
    for (const QByteArray& id : std::as_const(ids)) {
        const StoredJob* seen = recall(id);
        const auto set = std::ranges::find(layout.sets, seen != nullptr ? seen->key : QByteArray(), &JobSet::key);
        if (seen != nullptr && set != layout.sets.end() && !set->isList()) {
            known << Entry{&*set, seen->member};
            reads << Command{"ZSCORE", set->key, seen->member};
        }
    }
    if (const StoredJob* seen = ids.isEmpty() ? nullptr : recall(*ids.cbegin()))
        std::ranges::stable_partition(sets, [&](const JobSet& set) { return set.key == seen->key; });
    const Replies scores = m_client.runAll(reads);
    for (qsizetype place = 0; place < known.size(); ++place)
        known[place].score = scores[static_cast<size_t>(place)].bytes;
    known.removeIf([](const Entry& each) { return each.score.isEmpty(); });
    QList<StoredJob> found = loadJobs(m_system, layout, known, Detail::Whole, now);
    for (const StoredJob& job : std::as_const(found))
        ids.remove(job.id);

    const bool ofPoll =
        now == m_polled && std::ranges::all_of(ids, [&](const QByteArray& id) { return m_claims.contains(id); });
    for (const JobSet& set : std::as_const(sets)) {
        // Of a poll's jobs, only one that has just been put back is looked for, at the new end of its list.
        SetCursor cursor(set, {}, {}, false);
        for (bool more = !ofPoll || set.isList(); more && !ids.isEmpty() && !cursor.hasEnded(); more = !ofPoll) {
            QList<Entry> entries;
            QList<Position> positions;
            cursor.take(m_client.run(cursor.nextRead(ofPoll ? 20 : 1000)), entries, positions);
            if (ids.size() == 1)
                entries.removeIf([&](const Entry& each) { return !each.member.contains(*ids.cbegin()); });
            for (StoredJob& job : loadJobs(m_system, layout, entries, Detail::Whole, now)) {
                if (ids.remove(job.id))
                    found << std::move(job);
            }
        }
    }
    remember(found);
    return found;
}

QList<StoredJob> JobReader::find(const QStringList& ids, Detail detail, const ReadContext& context)
{
    const Layout layout = m_system.readLayout();
    QSet<QByteArray> wanted;
    for (const QString& id : ids)
        wanted << id.toUtf8();
    QList<StoredJob> running = m_system.readRunning(layout, detail, context).jobs;
    running.removeIf([&](const StoredJob& job) { return !wanted.remove(job.id); });
    if (!m_hasKeys)
        return running + search(wanted, layout, context.now);
    QStringList others = ids;
    others.removeIf([&](const QString& id) { return !wanted.remove(id.toUtf8()); });
    return running + findAt(*m_system.locate(others), layout, detail, context.now);
}

QList<StoredJob> JobReader::findCheaply(const QStringList& ids, const ReadContext& context)
{
    if (m_hasKeys)
        return find(ids, Detail::Whole, context);
    QList<StoredJob> jobs;
    for (const QString& id : ids) {
        if (const StoredJob* seen = recall(id.toUtf8()))
            jobs << *seen;
    }
    return jobs;
}

} // namespace qs::redis
