#include "model/sources/redis/reading/past_reader.h"

#include "model/domain/failures/error_headline.h"
#include "model/sources/redis/reading/set_cursor.h"
#include "model/sources/sql/job_attempts.h"

#include <numeric>

namespace qs::redis {

namespace {

/// An expiry is in whole seconds, and is set a moment after the end.
constexpr Duration expiryPrecision = 2s;
constexpr qsizetype mostLifetimes = 6;

qint64 sumOf(const QList<qint64>& counts)
{
    return std::reduce(counts.begin(), counts.end());
}

/// Whether the job has done anything since then.
bool isFresh(const StoredJob& job, Instant since)
{
    return std::max({job.created, job.ended, job.state == JobState::Pending ? job.due : std::nullopt}) >= since;
}

/// Of a list that is too long to be read whole, the sample may lack some of the jobs that came since then.
bool mayLackFresh(const Census::Part& part, Instant since)
{
    const auto fresh = std::ranges::count_if(part.sample, [&](const StoredJob& job) { return isFresh(job, since); });
    return !part.isWhole() && fresh >= part.sample.size() / 2;
}

} // namespace

void addAttempts(const StoredJob& job, const QList<KnownError>& known, Instant now, QList<JobAttempt>& into)
{
    JobRow row{job.state,
               {.job = QString::fromUtf8(job.id),
                .queue = job.queue,
                .task = QString::fromUtf8(job.task),
                .reference = QString::fromUtf8(job.schedule),
                .number = job.attempts,
                .created = job.created,
                .due = job.due,
                .began = job.began,
                .ended = job.ended,
                .worker = QString::fromUtf8(job.worker)}};
    if (!job.error.isEmpty() && job.state != JobState::Done)
        row.stored.error = QString::fromStdString(
            failures::headlineOf({job.error.constData(), static_cast<size_t>(job.error.size())}));
    // The earlier attempts of a delayed job came after its delay, and not from when it was made.
    if (row.earlierOnes() > 0 && job.firstDue && *job.firstDue <= job.began.value_or(now))
        row.stored.created = job.firstDue;
    const qsizetype first = into.size();
    addAttemptsOf(row, nullptr, now, into);
    for (qsizetype place = first; place < into.size(); ++place) {
        into[place].created = job.created;
        if (!row.stored.error.isEmpty())
            into[place].meaning = meaningOf(into[place].error, known);
    }
}

QByteArray PastReader::Stretch::scoreAt(Instant ended, bool upper) const
{
    if (ended == Instant::max())
        return "+inf";
    if (set->scoredByExpiry)
        return set->scoreAt(ended + lifetime + (upper ? expiryPrecision : -expiryPrecision));
    return (upper ? "(" : "") + set->scoreAt(ended);
}

QList<PastReader::Stretch> PastReader::stretchesOf(const Census& census)
{
    QList<Stretch> stretches;
    for (const Census::Part& part : census.parts) {
        if (part.set.state != JobState::Done && part.set.state != JobState::Failed)
            continue;
        if (!part.set.scoredByExpiry) {
            stretches << Stretch{&part.set};
            continue;
        }
        QList<Duration>& lifetimes = m_lifetimes[part.set.key];
        for (const StoredJob& job : part.sample) {
            const auto expiry = part.set.timeOf(job.score);
            m_undated = m_undated || !expiry;
            const auto isItsOwn = [&](Duration each) { return abs(*expiry - *job.ended - each) < expiryPrecision; };
            if (expiry && job.ended && lifetimes.size() < mostLifetimes && std::ranges::none_of(lifetimes, isItsOwn))
                lifetimes << *expiry - *job.ended;
        }
        for (const Duration lifetime : std::as_const(lifetimes))
            stretches << Stretch{&part.set, lifetime};
    }
    return stretches;
}

QList<qint64> PastReader::countIn(const QList<Stretch>& stretches, const TimeRange& range)
{
    QList<Command> reads;
    for (const Stretch& each : stretches)
        reads << Command{"ZCOUNT", each.set->key, each.scoreAt(range.from, false), each.scoreAt(range.to, true)};
    QList<qint64> counts;
    for (const Reply& reply : m_client.runAll(reads))
        counts << reply.number();
    return counts;
}

PastReader::Ended PastReader::readEnded(const QList<Stretch>& stretches, TimeRange range, qint64 limit,
                                        const Census& census)
{
    const Instant now = census.takenAt;
    // An open end would take in all that are kept for longer.
    range.to = std::min(range.to, now + 1min);
    QList<qint64> counts = countIn(stretches, range);
    // Counting is cheap, so the time is halved until it holds about as many as are wanted.
    for (Instant latest = range.to; sumOf(counts) > limit && latest - range.from > 1ms;) {
        const Instant middle = range.from + (latest - range.from) / 2;
        if (const QList<qint64> fewer = countIn(stretches, {middle, range.to}); sumOf(fewer) < limit / 2)
            latest = middle;
        else
            std::tie(range.from, counts) = std::tie(middle, fewer);
    }

    Ended ended{.completeFrom = range.from, .partial = sumOf(counts) > limit || m_undated};
    QList<Command> reads;
    QList<const JobSet*> sets;
    for (qsizetype place = 0; place < stretches.size(); ++place) {
        const Stretch& each = stretches[place];
        const qint64 page = each.set->membersPerRead();
        for (qint64 first = 0; first < std::min(counts[place], limit); first += page) {
            // Oldest first, so that jobs which end meanwhile move none of these.
            reads << Command{
                "ZRANGEBYSCORE", each.set->key, each.scoreAt(range.from, false), each.scoreAt(range.to, true),
                "WITHSCORES",    "LIMIT",       QByteArray::number(first),       QByteArray::number(page)};
            sets << each.set;
        }
        if (each.set->state == JobState::Done && each.set->scoredByExpiry)
            ended.successesSince = std::max(ended.successesSince.value_or(Instant()), now - each.lifetime);
    }
    const Replies replies = m_client.runAll(reads);
    QList<Entry> entries;
    for (qsizetype place = 0; place < sets.size(); ++place)
        addEntries(*sets[place], replies[static_cast<size_t>(place)], entries);
    ended.jobs = loadJobs(m_system, census.layout, entries, Detail::Error, now);
    if (const auto logged = m_system.loggedJobs(range)) {
        ended.jobs << logged->jobs;
        ended.successesSince = logged->successesSince;
    }
    QSet<QByteArray> ids;
    ended.jobs.removeIf([&](const StoredJob& job) {
        const qsizetype before = ids.size();
        const bool outside = job.ended < range.from || job.ended >= range.to;
        return job.id.isEmpty() || outside || (ids << job.id).size() == before;
    });
    std::ranges::sort(ended.jobs, std::greater(), &StoredJob::ended);
    return ended;
}

AttemptPage PastReader::attempts(const AttemptQuery& query, const Census& census, const ReadContext& context)
{
    const QList<Stretch> stretches = stretchesOf(census);
    const Ended ended = readEnded(stretches, query.ended, query.limit, census);
    const QList<KnownError> known = m_system.traits().errors;
    AttemptPage page{.completeFrom = ended.completeFrom, .partial = ended.partial};
    QSet<QByteArray> told;
    const auto add = [&](const StoredJob& job) {
        if (!told.contains(job.id) && !job.lost && (!query.madeBefore || job.created < query.madeBefore))
            addAttempts(job, known, context.now, page.attempts);
        told << job.id;
    };
    for (const StoredJob& job : ended.jobs) {
        // A few old successes would make it seem that there had been no others.
        if (job.state != JobState::Done || job.ended >= ended.successesSince)
            add(job);
    }
    if (query.openSince) {
        std::ranges::for_each(census.running.jobs, add);
        const QSet<QString> wereRunning(query.wereRunning.begin(), query.wereRunning.end());
        for (const Census::Part& part : census.parts) {
            for (const StoredJob& job : part.set.hasEnded() ? QList<StoredJob>() : part.sample) {
                const bool comesSoon = job.state == JobState::Scheduled && job.due < context.now + 1min;
                if (comesSoon || (job.state != JobState::Scheduled &&
                                  (isFresh(job, *query.openSince) || wereRunning.contains(QString::fromUtf8(job.id)))))
                    add(job);
            }
            page.partial = page.partial || (part.set.isList() && mayLackFresh(part, *query.openSince));
        }
        page.partial = page.partial || (*query.openSince != Instant() && ended.successesSince > *query.openSince);
        if (query.lastId)
            m_system.addCounters(page, context.now);
    }
    if (query.looksFurther) {
        const QList<qint64> counts = countIn(stretches, {Instant(), page.completeFrom});
        for (qsizetype place = 0; place < counts.size(); ++place) {
            if (counts[place] > 0)
                (stretches[place].set->state == JobState::Done ? page.earlierSuccesses : page.earlierFailures) = true;
        }
        if (ended.successesSince)
            page.earlierSuccesses = *ended.successesSince < page.completeFrom;
    }
    return page;
}

Activity PastReader::activity(Instant since, int limit, const Census& census, const ReadContext& context)
{
    const Ended ended = readEnded(stretchesOf(census), {since, Instant::max()}, limit, census);
    Activity activity;
    if (ended.completeFrom > since)
        activity.completeSince = ended.completeFrom;
    for (const StoredJob& job : ended.jobs) {
        if (activity.jobs.size() == limit) {
            activity.completeSince = job.ended;
            break;
        }
        if (job.began)
            activity.jobs << toJob(job, context);
    }
    for (const Census::Part& part : census.parts) {
        for (const StoredJob& job : part.set.isTimed() ? part.sample : QList<StoredJob>()) {
            if (job.state == JobState::Retrying && job.began >= since)
                activity.jobs << toJob(job, context);
        }
    }
    return activity;
}

} // namespace qs::redis
