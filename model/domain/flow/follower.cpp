#include "model/domain/flow/follower.h"
#include <QSet>

namespace qs::flow {

namespace {

void setWaiting(Flow& flow, const QList<TaskLoad>& loads, const TimeRange& range)
{
    const Instant first = flow.stepAt(std::min(range.from, range.to - 1us)).from;
    QList<std::pair<Key, Instant>> outdated;
    flow.forEach({}, [&](const Key& key, const Steps& steps) {
        for (auto step = steps.rbegin(); step != steps.rend() && step->from >= first; ++step) {
            if (step->waiting != 0)
                outdated.emplace_back(key, step->from);
        }
    });
    for (const auto& [key, at] : std::as_const(outdated))
        flow.step(key, at).waiting = 0;
    for (const TaskLoad& load : loads) {
        for (Instant at = first; load.waiting + load.held > 0 && at < range.to; at = flow.stepAt(at).to)
            flow.step({load.queue, load.task}, at).waiting += static_cast<qint32>(load.waiting + load.held);
    }
}

} // namespace

Follower::Follower(Instant begin, const Reading& first)
    : m_begin(begin), m_until(begin), m_lacksStarts(first.page.lacksStarts), m_deleted(first)
{
    for (const JobAttempt& attempt : first.page.attempts) {
        if (attempt.outcome == JobAttempt::Outcome::Waiting
                ? first.repeatedTime == 0s
                : attempt.ended.value_or(begin) < begin - lateRows - first.repeatedTime)
            continue;
        for (const Event event : {Event::Arrival, Event::Start, Event::End}) {
            if (const auto at = timeOf(event, attempt); at && *at < begin)
                isNews(event, attempt, begin);
        }
    }
    remember(first);
}

AttemptQuery Follower::nextQuery(bool keepsFinished) const
{
    return {.ended = {rereadFrom(), Instant::max()},
            .openSince = rereadFrom(),
            .wereRunning = m_running.keys(),
            .lastId = keepsFinished ? std::nullopt : std::optional(m_deleted.lastId())};
}

void Follower::remember(const Reading& reading)
{
    m_running.clear();
    m_coming.clear();
    for (const JobAttempt& attempt : reading.page.attempts) {
        if (attempt.outcome == JobAttempt::Outcome::Running)
            m_running.insert(attempt.job, attempt);
        else if (attempt.arrival && attempt.firstDue >= m_until && !reading.keepsFinished)
            m_coming << attempt;
    }
}

/// Some systems forget when an attempt began as soon as it ends, and others do not note when it failed.
void Follower::completeFromSighting(JobAttempt& attempt) const
{
    const auto seen = m_running.constFind(attempt.job);
    if (seen == m_running.cend() || seen->number != attempt.number || !attempt.ended)
        return;
    const bool undated = attempt.guessed || attempt.ended <= seen->began;
    if (!attempt.began || attempt.guessed)
        std::tie(attempt.began, attempt.worker) = std::pair(seen->began, seen->worker);
    if (undated && attempt.outcome != JobAttempt::Outcome::Done)
        std::tie(attempt.ended, attempt.guessed) = std::pair(m_until, false);
}

bool Follower::isNews(Event event, const JobAttempt& attempt, Instant now)
{
    Seen& seen = m_seen[{attempt.job, event == Event::Arrival ? 0 : attempt.number}];
    // A retry by hand, or a recurring job, can bring the same id and number again.
    if (event == Event::Start && !attempt.ended &&
        (seen.counted.back() || (attempt.number == 1 && seen.firstDue && attempt.firstDue > seen.firstDue)))
        seen.counted = {};
    seen.last = now;
    seen.firstDue = attempt.firstDue;
    return !std::exchange(seen.counted.at(static_cast<size_t>(event)), true);
}

void Follower::countEvents(Flow& flow, const JobAttempt& attempt, const TimeRange& fresh, Changes& changes)
{
    for (const Event event : {Event::Arrival, Event::Start, Event::End}) {
        const auto at = timeOf(event, attempt);
        // The earlier attempts of an older job were seen as they failed, whenever they are guessed to have been.
        if (!at || *at >= fresh.to || !isNews(event, attempt, fresh.to) || *at < fresh.from ||
            (attempt.guessed && attempt.firstDue < fresh.from))
            continue;
        count(event, attempt, flow.step(keyOf(attempt), *at).figures);
        if (event == Event::Arrival)
            ++changes.arrived[keyOf(attempt)];
        if (event == Event::End)
            changes.ended << attempt;
    }
}

QList<JobAttempt> Follower::follow(Flow& flow, Reading reading)
{
    const Instant since = std::max(rereadFrom(), reading.page.completeFrom);
    Changes changes{{std::max(m_until, since), std::max(m_until, reading.now + 1us)}};
    const TimeRange& range = changes.range;
    const bool workedOut = !reading.keepsFinished && range.from == m_until && !reading.capped;
    m_begin = std::max(m_begin, reading.page.completeFrom);
    m_lacksStarts = m_lacksStarts || reading.page.lacksStarts;
    m_seen.removeIf([&](decltype(m_seen)::iterator each) { return each->last < since - reading.repeatedTime; });

    QSet<QString> present;
    for (JobAttempt& attempt : reading.page.attempts) {
        present << attempt.job;
        completeFromSighting(attempt);
        countEvents(flow, attempt, {since, range.to}, changes);
    }
    for (const JobAttempt& attempt : std::as_const(m_coming)) {
        if (!present.contains(attempt.job))
            countEvents(flow, attempt, {since, range.to}, changes);
    }
    for (const JobAttempt& attempt : std::as_const(m_running)) {
        if (!present.contains(attempt.job))
            changes.vanished << attempt;
    }
    addBusy(flow, reading, range);
    if (m_lacksStarts)
        addUnseenRuns(flow, changes);
    if (workedOut)
        m_deleted.follow(flow, reading, changes);
    else
        m_deleted = DeletedJobs(reading);
    setWaiting(flow, reading.loads, range);
    flow.known().add(range, {.exact = reading.keepsFinished && !reading.page.partial && !m_lacksStarts,
                             .successes = reading.keepsFinished || workedOut});
    m_until = range.to;
    remember(reading);
    return changes.ended;
}

void Follower::addUnseenRuns(Flow& flow, const Changes& changes)
{
    const Duration pause = changes.range.length();
    for (const JobAttempt& attempt : changes.ended) {
        if (attempt.outcome != JobAttempt::Outcome::Done || !attempt.ended)
            continue;
        const Key key = keyOf(attempt);
        if (attempt.began) {
            m_briefRuns.add(key, *attempt.ended - *attempt.began < pause ? 1 : 0, 0, pause);
            continue;
        }
        m_briefRuns.add(key, 0, 1, pause);
        const Duration most = *attempt.ended - attempt.due.value_or(*attempt.ended - pause);
        flow.step(key, *attempt.ended).figures.run.add(std::min(most, m_briefRuns.meanOf(key, pause)));
    }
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

} // namespace qs::flow
