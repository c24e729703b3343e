#include "model/domain/flow/deleted_jobs.h"
#include <QSet>
#include <cmath>

namespace qs::flow {

namespace {

Counts openJobs(const Reading& reading)
{
    Counts open;
    for (const TaskLoad& load : reading.loads)
        open[{load.queue, load.task}] += load.waiting + load.held + load.running + load.retrying;
    return open;
}

/// Takes what is above zero, and leaves the rest.
qint64 takeSurplus(qint64& balance)
{
    const qint64 surplus = std::max<qint64>(0, balance);
    balance -= surplus;
    return surplus;
}

} // namespace

void BriefRuns::add(const Key& key, qint64 caught, qint64 missed, Duration pause)
{
    /// Older jobs fade, so that it follows a change.
    constexpr double mostJobs = 300;
    if (m_sums.size() > 2 * Flow::mostKeys)
        m_sums.clear();
    auto& [seconds, jobs] = m_sums[key];
    const double kept = std::min(1.0, mostJobs / std::max(1.0, jobs));
    seconds = (seconds * kept) + (static_cast<double>(caught) * toSeconds(pause));
    jobs = (jobs * kept) + static_cast<double>(caught + missed);
}

Duration BriefRuns::meanOf(const Key& key, Duration pause) const
{
    // Until one is caught, half a catch keeps it above zero.
    const auto [seconds, jobs] = m_sums.value(key);
    const double mean = (seconds > 0 ? seconds : toSeconds(pause) / 2) / std::max(1.0, jobs);
    return std::min(pause, Duration(std::llround(mean * 1e6)));
}

DeletedJobs::DeletedJobs(const Reading& first)
{
    if (first.keepsFinished)
        return;
    m_open = openJobs(first);
    m_successCount = first.page.successCount;
    countUnseen(first, {});
}

/// Ids that were given out since the last reading, and whose rows have gone already.
qint64 DeletedJobs::countUnseen(const Reading& reading, const Changes& changes)
{
    /// A task whose jobs stay for several readings hardly has any that none sees.
    constexpr double lastingWeight = 0.01;
    const AttemptPage& page = reading.page;
    QHash<qint64, Sighting> rows;
    qint64 last = std::max(m_lastId, page.lastId.value_or(0));
    qint64 seen = page.laterJobs;
    for (const JobAttempt& attempt : page.attempts) {
        const qint64 id = attempt.job.toLongLong();
        if (id <= 0 || rows.contains(id))
            continue;
        // A row can be committed after a higher id was seen.
        const bool late = id <= m_lastId && !m_rows.contains(id) && attempt.created >= changes.range.from - 10s &&
                          attempt.firstDue == attempt.created && attempt.number == 1;
        const bool isNew = id > m_lastId || late;
        const bool scheduled =
            attempt.outcome == JobAttempt::Outcome::Waiting && attempt.arrival && attempt.firstDue > reading.now;
        seen += isNew && !scheduled ? 1 : 0;
        m_balances[keyOf(attempt)].weight += isNew ? lastingWeight : 0;
        rows.insert(id, {keyOf(attempt), isNew});
        last = std::max(last, id);
    }
    for (const auto& [id, row] : m_rows.asKeyValueRange())
        m_balances[row.key].weight += row.isFirst && !rows.contains(id) ? 1 : 0;
    m_rows = rows;
    // A counter that is far lower than it was has been reset, as by emptying the table.
    if (page.lastId && *page.lastId < m_lastId / 2)
        last = m_lastId = *page.lastId;
    else if (m_lastId > 0)
        m_unseen += (last - m_lastId + page.idStep / 2) / page.idStep - seen;
    m_lastId = last;
    return takeSurplus(m_unseen);
}

/// The successes that the system has counted since the last reading, beyond those that the rows showed.
qint64 DeletedJobs::countByCounter(const Reading& reading, qint64 seenToFinish)
{
    /// A counter lags by some seconds. A lasting shortfall comes from jobs that were deleted, and has to fade.
    constexpr qint64 shortfallFadesIn = 100;
    if (!reading.page.recentSuccesses.isEmpty()) {
        for (Balance& each : m_balances)
            each.weight = 0;
    }
    for (const auto& [queue, task, count] : reading.page.recentSuccesses)
        m_balances[{queue, task}].weight += static_cast<double>(count);
    const qint64 count = reading.page.successCount.value_or(0);
    if (const auto earlier = std::exchange(m_successCount, count); earlier && *earlier <= count)
        m_unseen += count - *earlier - seenToFinish - m_unseen / shortfallFadesIn;
    return takeSurplus(m_unseen);
}

Counts DeletedJobs::share(qint64 unseen, const Reading& reading, Instant since)
{
    /// A sighting counts for half after this long, so that a task which has stopped soon gets no share.
    constexpr Duration halfLife = 5min;
    const double kept = std::exp2(-toSeconds(reading.now - since) / toSeconds(halfLife));
    Counts shares;
    // A job that has failed or is retried, and was not seen to arrive, is one of them.
    for (auto [key, balance] : m_balances.asKeyValueRange()) {
        balance.weight *= kept;
        if (const qint64 taken = std::min(unseen, -balance.finished); taken > 0) {
            shares[key] = taken;
            unseen -= taken;
        }
    }
    // A job cannot have come and gone in a queue where an older one has waited all along.
    QSet<QString> backedUp;
    for (const TaskLoad& load : reading.loads) {
        if (load.oldestDue && *load.oldestDue < since - 1s)
            backedUp << load.queue;
    }
    double weights = 0;
    for (const auto& [key, balance] : m_balances.asKeyValueRange())
        weights += backedUp.contains(key.queue) ? 0 : balance.weight;
    if (weights == 0) {
        shares[Key::unseen()] += unseen;
        return shares;
    }
    for (auto [key, balance] : m_balances.asKeyValueRange()) {
        if (backedUp.contains(key.queue))
            continue;
        balance.owed += static_cast<double>(unseen) * balance.weight / weights;
        const qint64 whole = std::llround(std::max(0.0, balance.owed));
        balance.owed -= static_cast<double>(whole);
        shares[key] += whole;
    }
    return shares;
}

void DeletedJobs::addRuns(Flow& flow, const Key& key, qint64 finished, const QList<JobAttempt>& vanished,
                          const TimeRange& range)
{
    const Instant end = range.from + range.length() / 2;
    const auto runOf = [&](const JobAttempt& attempt) {
        const Instant began = attempt.began.value_or(end);
        // A time in whole seconds is half a second early, on average.
        return end - began - (began == floorTo(began, 1s) ? 500ms : 0ms);
    };
    const auto isBrief = [&](const JobAttempt& attempt) { return runOf(attempt) < range.length() * 3 / 2; };
    const qint64 missed = std::max<qint64>(0, finished - vanished.size());
    // A system that only counts its successes may list its running jobs just at each heartbeat.
    constexpr Duration betweenHeartbeats = 15s;
    if (m_successCount && (missed > 0 || std::ranges::any_of(vanished, [&](const JobAttempt& each) {
                               return runOf(each) < betweenHeartbeats;
                           })))
        return;
    m_briefRuns.add(key, std::ranges::count_if(vanished, isBrief), missed, range.length());
    const Duration mean = m_briefRuns.meanOf(key, range.length());
    Figures& figures = flow.step(key, end).figures;
    for (const JobAttempt& attempt : std::span(vanished).first(std::min<qint64>(finished, vanished.size()))) {
        const Duration run = isBrief(attempt) && mean < range.length() * 4 / 5 ? mean : runOf(attempt);
        figures.run.add(run);
        figures.age.add(run + (attempt.began && attempt.firstDue ? *attempt.began - *attempt.firstDue : 0s));
    }
    if (missed > 0)
        figures.run.add(Histogram::Bin{static_cast<qint32>(missed), static_cast<float>(toSeconds(mean))});
}

void DeletedJobs::follow(Flow& flow, const Reading& reading, const Changes& changes)
{
    const TimeRange& range = changes.range;
    const Counts open = openJobs(reading);
    const auto allFinished = [this] {
        qint64 sum = 0;
        for (const Balance& each : std::as_const(m_balances))
            sum += each.finished;
        return sum;
    };
    const qint64 finishedBefore = allFinished();
    for (const auto& [key, count] : m_open.asKeyValueRange())
        m_balances[key].finished += count;
    for (const auto& [key, count] : changes.arrived.asKeyValueRange())
        m_balances[key].finished += count;
    for (const auto& [key, count] : open.asKeyValueRange())
        m_balances[key].finished -= count;
    for (const JobAttempt& attempt : changes.ended)
        m_balances[keyOf(attempt)].finished -= attempt.outcome == JobAttempt::Outcome::Failed ? 0 : 1;
    m_open = open;
    QHash<Key, QList<JobAttempt>> vanished;
    for (const JobAttempt& attempt : changes.vanished) {
        vanished[keyOf(attempt)] << attempt;
        --m_balances[keyOf(attempt)].started;
    }
    const Counts unseen = share(reading.page.successCount ? countByCounter(reading, allFinished() - finishedBefore)
                                                          : countUnseen(reading, changes),
                                reading, range.from);
    for (const auto& [key, count] : unseen.asKeyValueRange()) {
        spreadCount(flow, key, range, count, &Figures::arrived);
        m_balances[key].finished += count;
    }
    for (auto [key, balance] : m_balances.asKeyValueRange()) {
        const qint64 finished = takeSurplus(balance.finished);
        balance.started += finished;
        spreadCount(flow, key, range, finished, &Figures::finished);
        spreadCount(flow, key, range, takeSurplus(balance.started), &Figures::started);
        if (finished > 0 && key != Key::unseen())
            addRuns(flow, key, finished, vanished.value(key), range);
    }
    m_balances.removeIf([](decltype(m_balances)::iterator each) {
        return each->finished == 0 && each->started == 0 && each->weight < 1e-4;
    });
}

} // namespace qs::flow
