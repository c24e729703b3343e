#include "model/domain/flow/follower.h"
#include <QSet>
#include <cmath>

namespace qs::flow {

namespace {

Key keyOf(const JobAttempt& attempt)
{
    return {attempt.queue, attempt.task};
}

/// Spreads a count evenly over the steps of a range.
void spread(Flow& flow, const Key& key, const TimeRange& range, qint64 count, qint32 Figures::* into)
{
    const auto upTo = [&](Instant at) {
        return std::llround(static_cast<double>(count) * toSeconds(std::min(at, range.to) - range.from) /
                            toSeconds(range.length()));
    };
    for (Instant at = range.from; count > 0 && at < range.to; at = flow.stepAt(at).to)
        flow.step(key, at).figures.*into += static_cast<qint32>(upTo(flow.stepAt(at).to) - upTo(at));
}

} // namespace

Follower::Follower(Instant begin, const Reading& first)
    : m_begin(begin), m_until(begin), m_lacksStarts(first.page.lacksStarts)
{
    std::ignore = unseenArrivals(first);
    rememberOpen(first);
}

void Follower::rememberOpen(const Reading& reading)
{
    m_running.clear();
    for (const JobAttempt& attempt : reading.page.attempts) {
        if (attempt.outcome == JobAttempt::Outcome::Running)
            m_running.insert(attempt.job, attempt);
    }
    m_open.clear();
    for (const TaskLoad& load : reading.loads)
        m_open.insert({load.queue, load.task}, load.waiting + load.held + load.running + load.retrying);
}

QList<JobAttempt> Follower::follow(Flow& flow, Reading reading)
{
    const Instant since = std::max(rereadFrom(), reading.page.completeFrom);
    const TimeRange range{std::max(m_until, since), std::max(m_until, reading.now + 1us)};
    const bool unbroken = range.from == m_until;
    m_begin = std::max(m_begin, reading.page.completeFrom);
    m_lacksStarts = m_lacksStarts || reading.page.lacksStarts;
    std::erase_if(m_counted, [&](const auto& each) { return each.second < since; });

    QList<JobAttempt> ended;
    Counts arrived;
    Counts left;
    for (JobAttempt& attempt : reading.page.attempts) {
        // Some systems forget when an attempt began as soon as it ends.
        if (const auto seen = m_running.constFind(attempt.job);
            seen != m_running.cend() && seen->number == attempt.number && !attempt.began && attempt.ended)
            std::tie(attempt.began, attempt.worker) = std::pair(seen->began, seen->worker);
        // The earlier attempts of an older job were seen as they failed.
        if (attempt.guessed && attempt.firstDue < since)
            continue;
        for (const Event event : {Event::Arrival, Event::Start, Event::End}) {
            const auto at = timeOf(event, attempt);
            if (!at || *at < since || *at >= range.to)
                continue;
            const EventKey key{attempt.job, event == Event::Arrival ? 0 : attempt.number, event};
            // The time of an attempt under way may move with its heartbeat.
            const Instant until = attempt.outcome == JobAttempt::Outcome::Running ? Instant::max() : *at;
            if (!m_counted.insert_or_assign(key, until).second)
                continue;
            count(event, attempt, flow.step(keyOf(attempt), *at).figures);
            if (event == Event::Arrival)
                ++arrived[keyOf(attempt)];
            if (event != Event::End)
                continue;
            ended << attempt;
            left[keyOf(attempt)] += attempt.outcome == JobAttempt::Outcome::Failed ? 0 : 1;
        }
    }
    QSet<QString> running;
    for (const JobAttempt& attempt : std::as_const(reading.page.attempts)) {
        if (attempt.outcome == JobAttempt::Outcome::Running)
            running << attempt.job;
    }
    for (auto& [key, until] : m_counted)
        until = until == Instant::max() && !running.contains(std::get<0>(key)) ? range.to : until;

    const bool workedOut = !reading.keepsFinished && unbroken && !reading.capped;
    if (range.length() > 0s) {
        addBusy(flow, reading, range);
        if (workedOut)
            addDeleted(flow, reading, range, arrived, left);
    }
    setWaiting(flow, reading, range);
    flow.known().add(range, {.exact = reading.keepsFinished && !reading.page.partial && !m_lacksStarts,
                             .successes = reading.keepsFinished || workedOut});
    // An attempt that began and ended between two readings left no start behind, but it had one.
    for (const JobAttempt& attempt : std::as_const(ended)) {
        if (!attempt.began && attempt.ended && reading.keepsFinished)
            ++flow.step(keyOf(attempt), *attempt.ended).figures.started;
    }
    m_until = range.to;
    rememberOpen(reading);
    return ended;
}

void Follower::addBusy(Flow& flow, const Reading& reading, const TimeRange& range) const
{
    // Where starts are not kept, the jobs that run at each reading are a fair sample of the time between.
    const bool sampled = m_lacksStarts || !reading.keepsFinished;
    for (const JobAttempt& attempt : reading.page.attempts) {
        const bool runs = attempt.outcome == JobAttempt::Outcome::Running;
        if (sampled && runs)
            addBusyTime(flow, keyOf(attempt), range);
        else if (!sampled && attempt.began && !attempt.guessed && (runs || attempt.ended))
            addBusyTime(flow, keyOf(attempt), overlapOf({*attempt.began, attempt.ended.value_or(range.to)}, range));
    }
}

void Follower::setWaiting(Flow& flow, const Reading& reading, const TimeRange& range) const
{
    const Instant first = flow.stepAt(std::min(range.from, range.to - 1us)).from;
    QList<Key> waited;
    flow.forEach({}, [&](const Key& key, const Steps& steps) {
        if (!steps.isEmpty() && steps.last().from >= first)
            waited << key;
    });
    for (const Key& key : std::as_const(waited)) {
        Steps& steps = flow.stepsOf(key);
        for (auto step = steps.rbegin(); step != steps.rend() && step->from >= first; ++step)
            step->waiting = 0;
    }
    for (const TaskLoad& load : reading.loads) {
        for (Instant at = first; load.waiting + load.held > 0 && at < range.to; at = flow.stepAt(at).to)
            flow.step({load.queue, load.task}, at).waiting += static_cast<qint32>(load.waiting + load.held);
    }
}

/// Ids that were given out since the last reading, and whose rows have gone already.
Follower::Counts Follower::unseenArrivals(const Reading& reading)
{
    /// A sighting counts for half after this many readings.
    constexpr double halfLife = 300;
    for (double& weight : m_sightings)
        weight *= std::exp2(-1 / halfLife);
    m_sightings.removeIf([](QHash<Key, double>::iterator each) { return *each < 0.01; });
    if (reading.keepsFinished)
        return {};
    QSet<qint64> seen;
    qint64 last = std::max(m_lastId, reading.page.lastId).value_or(0);
    for (const JobAttempt& attempt : reading.page.attempts) {
        const qint64 id = attempt.job.toLongLong();
        last = std::max(last, id);
        if (id > m_lastId.value_or(0) && !seen.contains(id)) {
            seen << id;
            ++m_sightings[keyOf(attempt)];
        }
    }
    const qint64 unseen = m_lastId ? last - *m_lastId - seen.size() - reading.page.laterJobs : 0;
    m_lastId = last > 0 ? std::optional(last) : std::nullopt;
    // A job cannot have come and gone in a queue where an older one has waited all along.
    QSet<QString> backedUp;
    for (const TaskLoad& load : reading.loads) {
        if (load.oldestDue && *load.oldestDue < m_until - 1s)
            backedUp << load.queue;
    }
    double weights = 0;
    for (const auto& [key, weight] : m_sightings.asKeyValueRange())
        weights += backedUp.contains(key.queue) ? 0 : weight;
    if (unseen <= 0 || weights == 0)
        return {{Key::unseen(), std::max<qint64>(0, unseen)}};
    Counts shares;
    for (const auto& [key, weight] : m_sightings.asKeyValueRange()) {
        if (backedUp.contains(key.queue))
            continue;
        double& owed = m_owed[key];
        owed += static_cast<double>(unseen) * weight / weights;
        shares[key] = std::llround(std::max(0.0, owed));
        owed -= static_cast<double>(shares[key]);
    }
    return shares;
}

void Follower::addDeleted(Flow& flow, const Reading& reading, const TimeRange& range, const Counts& arrived,
                          const Counts& left)
{
    const Counts unseen = unseenArrivals(reading);
    for (const auto& [key, count] : unseen.asKeyValueRange()) {
        for (const auto figure : {&Figures::arrived, &Figures::started, &Figures::finished})
            spread(flow, key, range, count, figure);
    }
    Counts gone = m_open;
    for (const auto& [key, count] : arrived.asKeyValueRange())
        gone[key] += count;
    for (const TaskLoad& load : reading.loads)
        gone[{load.queue, load.task}] -= load.waiting + load.held + load.running + load.retrying;
    Counts seenRunning;
    QSet<QString> stillThere;
    for (const JobAttempt& attempt : reading.page.attempts)
        stillThere << attempt.job;
    for (const JobAttempt& attempt : std::as_const(m_running)) {
        if (stillThere.contains(attempt.job) || !attempt.began)
            continue;
        ++seenRunning[keyOf(attempt)];
        const Instant end = range.from + range.length() / 2;
        Figures& figures = flow.step(keyOf(attempt), end).figures;
        figures.run.add(end - *attempt.began);
        figures.age.add(end - attempt.firstDue.value_or(*attempt.began));
    }
    for (auto [key, count] : gone.asKeyValueRange()) {
        // The counts and the rows are read a moment apart, so one reading can run ahead, which the next makes up for.
        const qint64 finished = count - left.value(key) + m_ahead.take(key);
        if (finished < 0)
            m_ahead.insert(key, finished);
        spread(flow, key, range, finished, &Figures::finished);
        spread(flow, key, range, finished - seenRunning.value(key), &Figures::started);
    }
}

} // namespace qs::flow
