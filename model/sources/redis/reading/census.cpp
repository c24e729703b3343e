#include "model/sources/redis/reading/census.h"

#include "model/domain/core/tr.h"
#include "model/sources/job_totals.h"
#include "model/sources/redis/reading/job_reader.h"

namespace qs::redis {

namespace {

/// Enough for a full dead set of Sidekiq's, and read in some tens of milliseconds.
constexpr qint64 mostSampled = 12'000;
constexpr qint64 fewestOfASet = 10;
constexpr qint64 mostDoneSampled = 200;
constexpr qint64 mostBytesOfASet = 8 << 20;
/// What workers took within this time shows what they are working on.
constexpr Duration takenLately = 10min;

SetCursor::Scores scoresOf(const Census::Part& part, Instant now)
{
    const QByteArray present = part.set.scoreAt(now);
    if (part.set.isTimed())
        return part.due ? SetCursor::Scores{.highest = present} : SetCursor::Scores{.lowest = '(' + present};
    return part.set.scoredByExpiry ? SetCursor::Scores{.lowest = present} : SetCursor::Scores();
}

qint64 wantedOf(const Census::Part& part)
{
    const qint64 affordable = std::max(fewestOfASet, mostBytesOfASet / std::max<qint64>(1, part.set.memberBytes));
    return std::min(part.count, part.set.state == JobState::Done ? mostDoneSampled : affordable);
}

/// The small sets are read whole, and the large share what is left.
qint64 mostOfEach(const QList<Census::Part>& parts)
{
    QList<qint64> counts;
    std::ranges::transform(parts, std::back_inserter(counts), wantedOf);
    std::ranges::sort(counts);
    qint64 left = mostSampled;
    for (qsizetype place = 0; place < counts.size(); ++place) {
        if (const qint64 share = left / (counts.size() - place); counts[place] > share)
            return std::max(share, fewestOfASet);
        left -= counts[place];
    }
    return mostSampled;
}

void addReads(const Census::Part& part, qint64 count, bool fromTheStart, Instant now, QList<Command>& reads)
{
    const auto text = [](qint64 number) { return QByteArray::number(number); };
    const auto [lowest, highest] = scoresOf(part, now);
    const QByteArray& key = part.set.key;
    const qint64 page = part.set.membersPerRead();
    for (qint64 first = 0; first < count; first += page) {
        const qint64 size = std::min(page, count - first);
        if (part.set.isList())
            reads << (fromTheStart ? Command{"LRANGE", key, text(first), text(first + size - 1)}
                                   : Command{"LRANGE", key, text(-first - size), text(-first - 1)});
        else if (fromTheStart)
            reads << Command{"ZRANGEBYSCORE", key, lowest, highest, "WITHSCORES", "LIMIT", text(first), text(size)};
        else
            reads << Command{"ZREVRANGEBYSCORE", key, highest, lowest, "WITHSCORES", "LIMIT", text(first), text(size)};
    }
}

void readSamples(Census& census, Client& client, QueueSystem& system)
{
    const qint64 most = mostOfEach(census.parts);
    QList<Command> reads;
    QList<Census::Part*> readers;
    for (Census::Part& part : census.parts) {
        const qint64 size = std::min(most, wantedOf(part));
        // Of ended jobs it is the newest that matter.
        const qint64 fromTheStart = size == part.count ? size : size / (part.set.hasEnded() ? 10 : 2);
        addReads(part, fromTheStart, true, census.takenAt, reads);
        addReads(part, size - fromTheStart, false, census.takenAt, reads);
        readers.resize(reads.size(), &part);
    }
    const Replies replies = client.runAll(reads);
    for (const bool ended : {false, true}) {
        QList<Entry> entries;
        QList<Census::Part*> owners;
        for (qsizetype place = 0; place < readers.size(); ++place) {
            if (readers[place]->set.hasEnded() == ended)
                addEntries(readers[place]->set, replies[static_cast<size_t>(place)], entries);
            owners.resize(entries.size(), readers[place]);
        }
        QList<StoredJob> jobs =
            loadJobs(system, census.layout, entries, ended ? Detail::Brief : Detail::Error, census.takenAt);
        for (qsizetype place = 0; place < jobs.size(); ++place) {
            if (!jobs[place].id.isEmpty())
                owners[place]->sample << std::move(jobs[place]);
        }
    }
    // Jobs may have gone since they were counted.
    for (Census::Part& part : census.parts) {
        if (std::min(most, wantedOf(part)) == part.count)
            part.count = part.sample.size();
    }
}

class Totals {
public:
    explicit Totals(const ReadContext& context) : m_context(context), m_summary{.takenAt = context.now}
    {
        using enum JobState;
        for (const JobState state : {Failed, Retrying, Pending, Scheduled})
            m_summary.jobs.counts[state] = {};
    }

    /// The job stands for `count` like it.
    void add(const StoredJob& job, qint64 count)
    {
        TaskLoad& load = m_loads[{job.queue, job.task}];
        if (job.state != JobState::Running && count > 0)
            m_summary.jobs.counts[job.state].value += count;
        if (!job.hasEnded()) {
            load.lastMade = std::max(load.lastMade, job.created);
            load.mostAttempts = std::max<qint64>(load.mostAttempts, job.attempts);
            load.looping += job.attempts >= TaskLoad::manyAttempts ? count : 0;
        }
        switch (job.state) {
        case JobState::Pending: addPending(job, count, load); break;
        case JobState::Running:
            load.running += count;
            addTaken(job, job.began, load);
            break;
        case JobState::Retrying:
            load.retrying += count;
            load.oldestRetrying = earlier(load.oldestRetrying, job.created);
            load.lastTaken = std::max(load.lastTaken, job.ended);
            break;
        case JobState::Failed:
            load.failed += count;
            load.lastTaken = std::max(load.lastTaken, job.ended);
            break;
        case JobState::Done: addTaken(job, job.ended, load); break;
        case JobState::Scheduled: m_scheduled << &job; break;
        default: break;
        }
    }

    Summary result() &&
    {
        for (auto [key, load] : m_loads.asKeyValueRange()) {
            load.queue = key.first;
            load.task = QString::fromUtf8(key.second);
        }
        setLoads(m_summary.jobs, m_loads.values());
        m_summary.holds.groups = m_held.values();
        std::ranges::sort(m_summary.holds.groups, {}, &HeldJobs::oldestDue);

        TimerTotals& timers = m_summary.timers;
        timers.pending = m_summary.jobs.counts[JobState::Scheduled];
        std::ranges::sort(m_scheduled, {}, &StoredJob::due);
        for (const StoredJob* each : m_scheduled.mid(0, TimerTotals::mostSoonest)) {
            const Job job = toJob(*each, m_context);
            timers.soonest << Timer{job.id, job.task, job.queue, job.due, TimerState::Pending, job.reason};
            timers.next = earlier(timers.next, job.due.at);
        }
        return std::move(m_summary);
    }

private:
    void addPending(const StoredJob& job, qint64 count, TaskLoad& load)
    {
        if (!job.hold) {
            load.waiting += count;
            load.oldestDue = earlier(load.oldestDue, job.due);
            return;
        }
        load.held += count;
        HeldJobs& held = m_held[{job.hold->key, job.hold->kind, job.queue, job.task}];
        if (held.count == 0)
            held = {*job.hold, job.queue, QString::fromUtf8(job.task), 0, job.due, QString::fromUtf8(job.id)};
        held.count += count;
        held.oldestDue = earlier(held.oldestDue, job.due);
    }

    void addTaken(const StoredJob& job, std::optional<Instant> at, TaskLoad& load) const
    {
        load.lastTaken = std::max(load.lastTaken, at);
        if (at > m_context.now - takenLately && job.attempts <= 1) {
            load.oldestTaken = earlier(load.oldestTaken, job.due);
            load.youngestTaken = std::max(load.youngestTaken, job.due);
        }
    }

    const ReadContext& m_context;
    Summary m_summary;
    QMap<std::pair<QString, QByteArray>, TaskLoad> m_loads;
    QMap<std::tuple<QString, HoldKind, QString, QByteArray>, HeldJobs> m_held;
    QList<const StoredJob*> m_scheduled;
};

/// Each job of the sample stands for an equal share, rounded so that the shares sum to the count.
void addPart(const Census::Part& part, Totals& totals)
{
    const qint64 size = part.sample.size();
    for (qint64 place = 0; place < size; ++place)
        totals.add(part.sample[place], (part.count * (place + 1) / size) - (part.count * place / size));
}

} // namespace

Census Census::take(Client& client, QueueSystem& system, const ReadContext& context)
{
    Census census{context.now, system.readLayout()};
    census.running = system.readRunning(census.layout, Detail::Error, context);
    QList<Command> reads;
    for (const JobSet& set : std::as_const(census.layout.sets)) {
        for (const bool due : {false, true}) {
            if (due && !set.isTimed())
                continue;
            const auto [lowest, highest] = scoresOf(census.parts.emplace_back(set, due), context.now);
            reads << (set.isList() ? Command{"LLEN", set.key} : Command{"ZCOUNT", set.key, lowest, highest});
        }
    }
    const Replies counts = client.runAll(reads);
    for (qsizetype place = 0; place < census.parts.size(); ++place)
        census.parts[place].count = counts[static_cast<size_t>(place)].number();
    census.parts.removeIf([](const Part& part) { return part.count == 0; });
    readSamples(census, client, system);
    return census;
}

bool Census::hasDoneJobs() const
{
    return std::ranges::any_of(parts, [](const Part& part) { return part.set.state == JobState::Done; });
}

Summary summaryOf(const Census& census, const QList<StoredJob>& lately, const ReadContext& context)
{
    Totals totals(context);
    qint64 unread = 0;
    bool retriesUnread = false;
    for (const Census::Part& part : census.parts) {
        addPart(part, totals);
        unread += part.set.state == JobState::Done ? 0 : part.count - part.sample.size();
        retriesUnread = retriesUnread || (part.set.alsoRetrying && part.count > JobReader::mostSearchedForRetries);
    }
    for (const StoredJob& job : census.running.jobs)
        totals.add(job, 1);
    for (const StoredJob& job : lately)
        totals.add(job, 0);

    Summary summary = std::move(totals).result();
    for (const auto& [name, queue] : census.layout.queues.asKeyValueRange()) {
        summary.jobs.pausedByQueue.insert(name, queue.paused);
        if (queue.limits != QueueLimits())
            summary.jobs.limitsByQueue.insert(name, queue.limits);
    }
    summary.jobs.queuesWithoutWorker = census.running.queuesWithoutWorker;
    if (unread > 0)
        summary.gaps << Tr::phrase(
            "The tasks of %Ln {job|jobs}: a long list or set is counted exactly, but its make-up is estimated from its two ends.",
            nullptr, unread);
    if (retriesUnread)
        summary.gaps << Tr::phrase("The errors of retrying jobs beyond a queue's %1 soonest scheduled jobs.")
                            .arg(Count{JobReader::mostSearchedForRetries}.phrase());
    return summary;
}

} // namespace qs::redis
