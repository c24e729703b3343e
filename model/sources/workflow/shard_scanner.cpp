#include "model/sources/workflow/shard_scanner.h"

#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include <QScopeGuard>

#include <future>

namespace qs::workflow {

namespace {

using Outlier = TimerScan::Outlier;

constexpr int timersPerPage = 2000;
constexpr qsizetype mostCounted = 50'000;

constexpr qsizetype mostTaskLists = 5000;

/// With only that activity on it.
TimerScan::TaskList taskListOf(const PendingActivity& activity, const Outlier& owner, Instant now)
{
    TimerScan::TaskList list{.domain = owner.domain, .name = activity.taskList};
    if (activity.isStarted) {
        list.running = 1;
        list.lastStarted = activity.started;
    } else if (activity.due && *activity.due <= now) {
        list.waiting = 1;
        list.oldestDue = activity.due;
        list.waitingWorkflow = owner.workflow;
    }
    if (activity.attempt >= TaskLoad::manyAttempts && activity.due) {
        list.looping = 1;
        list.mostAttempts = activity.attempt;
        list.loopingSince = activity.firstDue;
        list.loopingWorkflow = owner.workflow;
    }
    return list;
}

/// Stretches grow longer with their distance, so that there are about a thousand at most.
std::optional<std::pair<Instant, Duration>> stretchOf(Instant due, Instant now)
{
    static constexpr auto lengths = std::to_array<Duration>({10s, 1min, 15min, 2h, 24h});
    const auto floored = [](Instant at, Duration length) { return at - at.time_since_epoch() % length; };
    for (size_t tier = 0; tier + 1 < lengths.size(); ++tier) {
        // By whole stretches of the next length, so that none lies within another.
        const Duration longer = lengths.at(tier + 1);
        if (abs(floored(due, longer) - floored(now, longer)) <= 10 * longer)
            return std::pair(floored(due, lengths.at(tier)), lengths.at(tier));
    }
    if (abs(due - now) > std::chrono::days(400))
        return {};
    return std::pair(floored(due, lengths.back()), lengths.back());
}

void keepWorst(QList<Outlier>& worst, const Outlier& candidate)
{
    if (candidate.count == 0)
        return;
    worst.insert(std::ranges::upper_bound(worst, candidate.count, std::greater(), &Outlier::count), candidate);
    worst = worst.mid(0, TimerScan::mostListed);
}

template <typename Counted>
QList<Counted> commonest(const QHash<QByteArray, Counted>& counts)
{
    QList<Counted> top(std::min<qsizetype>(counts.size(), TimerScan::mostListed));
    std::partial_sort_copy(
        counts.begin(), counts.end(), top.begin(), top.end(), [](const Counted& one, const Counted& other) {
            return one.count != other.count ? one.count > other.count : one.key.workflow < other.key.workflow;
        });
    return top;
}

} // namespace

ShardScanner::ShardScanner(const System& system, Tables& tables, Instant now)
    : m_system(system), m_tables(tables), m_judge(system, tables), m_shards(tables.shards()), m_here{now},
      m_timerScan{.takenAt = now}
{
}

Outlier ShardScanner::outlierOf(const RunKey& key, qint64 count) const
{
    return {key.shard, m_judge.domainName(key.domain), QString::fromUtf8(key.workflow), count};
}

/// When there are too many to count, the rarest are forgotten, so the counts of the commonest can be low.
void ShardScanner::countIn(QHash<QByteArray, Counted>& counts, const QByteArray& name, const RunKey& key)
{
    m_here.countedRoughly = m_here.countedRoughly || counts.size() >= mostCounted;
    for (qint64 rare = 1; counts.size() >= mostCounted; rare *= 2)
        counts.removeIf([&](QHash<QByteArray, Counted>::iterator each) { return each->count <= rare; });
    Counted& counted = counts[name];
    counted = {key, counted.count + 1};
}

void ShardScanner::step(const ReadContext& context)
{
    const auto read = attempt([&] { readPage(context); });
    if (read)
        return;
    // One shard that the server cannot read, as under too many tombstones, must not hide all those after it.
    if (read.error().kind() != ErrorKind::Other && read.error().kind() != ErrorKind::Timeout)
        throw Error(read.error());
    keepWorst(m_timerScan.failedShards, {.shard = m_shards[m_shard++], .count = 1, .detail = read.error().message()});
    m_here = {context.now};
    ++m_totals.failedShards;
}

void ShardScanner::finishOnTwoConnections(const ReadContext& context)
{
    const QList<int> all = m_shards;
    const qsizetype ours = (m_shard + all.size() + 1) / 2;
    if (ours == all.size())
        return;
    const auto restore = qScopeGuard([&] { m_shards = all; });
    m_shards.resize(ours);
    std::promise<void> oursEnded;
    std::atomic_bool oursFailed = false;
    // Its connection must also end on its own thread, so it waits there to hand over what it found.
    auto helper = std::async(std::launch::async, [&, turn = oursEnded.get_future()] {
        const std::unique_ptr<Tables> tables = m_tables.reopened();
        ShardScanner rest(m_system, *tables, context.now);
        rest.m_shards = all.mid(ours);
        while (!rest.isDone() && !oursFailed)
            rest.step(context);
        turn.wait();
        if (!oursFailed)
            absorb(rest);
    });
    const auto scanned = attempt([&] {
        while (!isDone())
            step(context);
    });
    oursFailed = !scanned;
    oursEnded.set_value();
    const bool helped = attempt([&] { helper.get(); }).has_value();
    if (!scanned)
        throw Error(scanned.error());
    if (helped)
        m_shard = all.size();
}

void ShardScanner::absorb(const ShardScanner& other)
{
    for (const auto& [state, bars] : other.m_timerScan.histogram.asKeyValueRange())
        std::ranges::transform(bars, m_timerScan.histogram[state], m_timerScan.histogram[state].begin(), std::plus());
    for (const auto& [state, counts] : other.m_timerScan.fallingDue.asKeyValueRange()) {
        for (const auto& [stretch, count] : counts.asKeyValueRange())
            m_timerScan.fallingDue[state][stretch] += count;
    }
    m_timerScan.protectedOrphans += other.m_timerScan.protectedOrphans;
    m_timerScan.unreadable += other.m_timerScan.unreadable;
    m_removable += other.m_removable;
    for (const auto list : {&TimerScan::orphansByShard, &TimerScan::orphansByWorkflow, &TimerScan::timersByRun,
                            &TimerScan::laggingShards, &TimerScan::missingTimers, &TimerScan::failedShards}) {
        for (const Outlier& each : other.m_timerScan.*list)
            keepWorst(m_timerScan.*list, each);
    }
    m_soonest.unite(other.m_soonest);
    while (m_soonest.size() > TimerTotals::mostSoonest)
        m_soonest.erase(std::prev(m_soonest.end()));
    for (const auto total :
         {&Totals::failedShards, &Totals::laggingShards, &Totals::missingTimers, &Totals::roughlyCountedShards})
        m_totals.*total += other.m_totals.*total;
    m_workers.absorb(other.m_workers);
    for (const TimerScan::TaskList& list : other.m_taskLists)
        m_taskLists[list.key()].add(list);
}

void ShardScanner::readPage(const ReadContext& context)
{
    const int shard = m_shards[m_shard];
    m_minTtl = context.settings.minTtl();
    if (m_here.stage == Stage::Timers) {
        if (!m_here.lastTimer)
            m_judge.rememberRuns();
        const QList<TimerRow> rows = m_tables.timers({shard, m_here.lastTimer}, timersPerPage, context);
        for (const JudgedTimer& judged : m_judge.judge(rows, context.now))
            takeTimer(judged, context);
        m_here.lastTimer = rows.size() == timersPerPage ? std::optional(rows.last().place) : std::nullopt;
    } else {
        const bool activities = m_here.stage == Stage::Activities;
        const auto page =
            m_tables.pendingItems(activities ? Tables::PendingKind::Activities : Tables::PendingKind::UserTimers, shard,
                                  m_here.cursor, context);
        if (activities)
            takeActivities(page.items, context);
        else
            takeUserTimers(page.items);
        m_here.cursor = page.next;
    }
    if (m_here.lastTimer || !m_here.cursor.isEmpty())
        return;
    if (m_here.stage != Stage::Activities) {
        m_here.stage = m_here.stage == Stage::Timers ? Stage::UserTimers : Stage::Activities;
        return;
    }
    finishShard();
    m_here = {context.now};
    ++m_shard;
}

void ShardScanner::takeTimer(const JudgedTimer& judged, const ReadContext& context)
{
    const Instant due = judged.row->due.at.value_or(Span::open);
    const auto* const bar = std::ranges::lower_bound(TimerScan::horizons, due - context.now);
    ++m_timerScan.histogram[judged.state].at(bar - TimerScan::horizons.begin());
    if (const auto stretch = stretchOf(due, m_timerScan.takenAt))
        ++m_timerScan.fallingDue[judged.state][*stretch];
    m_timerScan.protectedOrphans += judged.spared ? 1 : 0;
    m_timerScan.unreadable += judged.owner == RunState::Unreadable ? 1 : 0;
    if (due < context.now - m_judge.overdueAfter()) {
        ++m_here.lag.count;
        m_here.lag.since = std::min(due, m_here.lag.since.value_or(due));
    } else if (judged.state != TimerState::Orphan && due >= context.now - TimerScan::usualClearing &&
               (m_soonest.size() < TimerTotals::mostSoonest || due < m_soonest.lastKey())) {
        m_soonest.insert(due, m_judge.describe(judged));
        if (m_soonest.size() > TimerTotals::mostSoonest)
            m_soonest.erase(std::prev(m_soonest.end()));
    }
    if (!judged.task)
        return;
    const RunKey& owner = judged.task->owner;
    if (judged.state == TimerState::Orphan) {
        m_removable += due - context.now > m_minTtl ? 1 : 0;
        // Every busy workflow leaves a few that fire within moments, and fired rows linger; those do not pile up.
        if (due - context.now > TimerScan::usualClearing) {
            ++m_here.orphans.count;
            countIn(m_here.orphansByWorkflow, owner.domain + owner.workflow, owner);
        }
    } else if (judged.task->isUserTimer) {
        m_here.runsWithAUserTimerRow << qHash(owner.identity());
    } else if (judged.owner == RunState::Open && judged.task->ownerLink == TimerTask::OwnerLink::ToRun) {
        countIn(m_here.timersByRun, owner.identity(), owner);
    }
}

/// Only a run's earliest user timer has a row, so these are counted from the run's own list.
void ShardScanner::takeUserTimers(const QList<PendingItem>& timers)
{
    QHash<QByteArray, RunKey> owners;
    QSet<QByteArray> withoutRow;
    for (const PendingItem& timer : timers) {
        owners.insert(timer.owner.identity(), timer.owner);
        if (!m_here.runsWithAUserTimerRow.contains(qHash(timer.owner.identity())) && m_system.expectsARow(timer.record))
            withoutRow << timer.owner.identity();
    }
    const QHash<QByteArray, Run> runs = m_tables.runs(owners.values(), Tables::Depth::State);
    owners.removeIf([&](QHash<QByteArray, RunKey>::iterator each) {
        return runs.value(each.key()).runState != RunState::Open || !withoutRow.contains(each.key());
    });
    const QHash<QByteArray, Run> details = m_tables.runs(owners.values(), Tables::Depth::Details);
    for (const RunKey& owner : owners) {
        // A run that has changed since we began on this shard may have a row that we passed too early to see.
        if (const Run run = details.value(owner.identity());
            run.runState != RunState::Open || run.updated.value_or(Span::open) > m_here.began - skewTolerance)
            continue;
        if (m_here.runsWithAMissingTimer.contains(owner.identity()))
            continue;
        m_here.runsWithAMissingTimer << owner.identity();
        ++m_totals.missingTimers;
        Outlier missing = outlierOf(owner, 1);
        missing.detail =
            m_system.repairCommand(shellWord(missing.domain), shellWord(missing.workflow), idToText(owner.run));
        keepWorst(m_timerScan.missingTimers, missing);
    }
    for (const PendingItem& timer : timers) {
        if (runs.value(timer.owner.identity()).runState == RunState::Open)
            countIn(m_here.timersByRun, timer.owner.identity(), timer.owner);
    }
}

void ShardScanner::takeActivities(const QList<PendingItem>& activities, const ReadContext& context)
{
    QList<std::pair<RunKey, PendingActivity>> pending;
    QList<RunKey> owners;
    for (const PendingItem& each : activities) {
        if (auto activity = m_system.activity(each.record)) {
            activity->heard = std::max(activity->heard, each.heard);
            pending << std::pair(each.owner, *activity);
            owners << each.owner;
        }
    }
    // Closed runs keep the rows of their activities.
    const QHash<QByteArray, Run> runs = m_tables.runs(owners, Tables::Depth::State);
    for (const auto& [owner, activity] : pending) {
        if (runs.value(owner.identity()).runState != RunState::Open)
            continue;
        if (activity.isStarted)
            m_workers.add(activity, QString::fromUtf8(owner.workflow), context);
        const TimerScan::TaskList list = taskListOf(activity, outlierOf(owner, 1), context.now);
        if (m_taskLists.size() < mostTaskLists || m_taskLists.contains(list.key()))
            m_taskLists[list.key()].add(list);
    }
}

void ShardScanner::finishShard()
{
    QList<Outlier> workflows;
    for (const Counted& each : commonest(m_here.orphansByWorkflow)) {
        if (m_timerScan.orphansByWorkflow.size() == TimerScan::mostListed &&
            each.count <= m_timerScan.orphansByWorkflow.last().count)
            break;
        workflows << outlierOf(each.key, each.count);
        RunKey current = each.key;
        current.run = each.count > 1 ? m_tables.currentRun(current) : QByteArray();
        if (!current.run.isEmpty())
            workflows.last().detail = m_tables.runs({current}, Tables::Depth::Details).value(current.identity()).cron;
    }
    for (const Outlier& each : workflows)
        keepWorst(m_timerScan.orphansByWorkflow, each);
    for (const Counted& each : commonest(m_here.timersByRun))
        keepWorst(m_timerScan.timersByRun, outlierOf(each.key, each.count));
    m_here.orphans.shard = m_here.lag.shard = m_shards[m_shard];
    keepWorst(m_timerScan.orphansByShard, m_here.orphans);
    keepWorst(m_timerScan.laggingShards, m_here.lag);
    m_totals.laggingShards += m_here.lag.count > 0 ? 1 : 0;
    m_totals.roughlyCountedShards += m_here.countedRoughly ? 1 : 0;
}

Phrases ShardScanner::gaps() const
{
    Phrases gaps;
    const auto add = [&](qint64 count, const Phrase& gap) {
        if (count > 0)
            gaps << gap;
    };
    add(m_shards.size() - m_shard, Tr::phrase("The shards that the scan has not reached yet."));
    add(m_totals.failedShards,
        Tr::phrase("%Ln {shard|shards} that the server could not read to the end.", nullptr, m_totals.failedShards));
    const qint64 missing = m_totals.missingTimers - TimerScan::mostListed;
    add(missing,
        Tr::phrase("%Ln more {run waits|runs wait} for a timer that has no row. Repair those named to see the next.",
                   nullptr, missing));
    const qint64 lagging = m_totals.laggingShards - TimerScan::mostListed;
    add(lagging,
        Tr::phrase(
            "%Ln more {shard holds|shards hold} timers that are long past due. List the overdue timers to see which.",
            nullptr, lagging));
    add(m_totals.roughlyCountedShards,
        Tr::phrase("Which workflows have the most timers in %Ln {shard|shards}: there are too many to count each.",
                   nullptr, m_totals.roughlyCountedShards));
    if (m_taskLists.size() >= mostTaskLists)
        gaps << Tr::phrase("Task lists beyond the first %L1: counting stops there.").arg(mostTaskLists);
    if (m_workers.isCapped())
        gaps << Tr::phrase("Workers beyond the first %L1: counting stops there.").arg(ActivityWorkers::mostNamed);
    return gaps;
}

Summary ShardScanner::summary() const
{
    TimerScan timerScan = m_timerScan;
    timerScan.complete = isDone();
    timerScan.taskLists = m_taskLists.values();
    timerScan.shardsDone = static_cast<int>(m_shard);
    timerScan.shards = static_cast<int>(m_shards.size());
    if (!isDone())
        keepWorst(timerScan.orphansByShard, {.shard = m_shards[m_shard], .count = m_here.orphans.count});
    return {.takenAt = timerScan.takenAt,
            .timers = {.pending = {timerScan.count(TimerState::Pending), !isDone()},
                       .next = m_soonest.isEmpty() ? std::nullopt : std::optional(m_soonest.firstKey()),
                       .removableOrphans = {m_removable, !isDone()},
                       .soonest = m_soonest.values()},
            .timerScan = timerScan,
            .gaps = gaps()};
}

} // namespace qs::workflow
