#include "model/domain/diagnosis/assessment/worker_pools.h"

namespace qs {
namespace {

void addServers(Servers& sum, const Servers& more)
{
    sum.all += more.all;
    sum.living += more.living;
    sum.idle += more.idle;
    sum.anyIdleAndHeard = sum.anyIdleAndHeard || more.anyIdleAndHeard;
    sum.anyRunsAJob = sum.anyRunsAJob || more.anyRunsAJob;
    sum.anyWithUnknownQueues = sum.anyWithUnknownQueues || more.anyWithUnknownQueues;
    for (const QString& queue : more.heldQueues) {
        if (sum.heldQueues.size() < 2 && !sum.heldQueues.contains(queue))
            sum.heldQueues << queue;
    }
    sum.slotCount = sum.slotCount && more.slotCount ? std::optional(*sum.slotCount + *more.slotCount) : std::nullopt;
    sum.freeSlots += more.freeSlots;
}

Servers asServers(const JudgedWorker& judged)
{
    if (!judged.mayBeAlive())
        return {.all = 1};
    Servers one{.all = 1,
                .living = 1,
                .idle = judged.jobs.isEmpty() ? 1 : 0,
                .anyIdleAndHeard = judged.isAlive() && judged.jobs.isEmpty(),
                .anyRunsAJob = std::ranges::count(judged.jobs, JobState::Running, &Job::state) > 0,
                .anyWithUnknownQueues = !judged.worker.queues,
                .slotCount = judged.worker.slotCount,
                .freeSlots = std::max<qint64>(0, judged.worker.slotCount.value_or(0) - judged.jobs.size())};
    for (const Job& job : judged.jobs)
        one.heldQueues << job.queue;
    return one;
}

} // namespace

WorkerPools::WorkerPools(const QList<JudgedWorker>& workers)
{
    const QStringList everything{"*"};
    QHash<QStringList, qsizetype> places;
    for (const JudgedWorker& each : workers) {
        if (!each.worker.takesJobs())
            continue;
        const QStringList own = each.worker.queues.value_or(everything);
        const QStringList queues = own.contains("*") ? everything : own;
        if (!places.contains(queues)) {
            places.insert(queues, m_pools.size());
            m_pools << Pool{each.worker};
        }
        Pool& pool = m_pools[places[queues]];
        addServers(pool.servers, asServers(each));
        pool.anyWithUnknownAbilities = pool.anyWithUnknownAbilities || !each.worker.abilities;
        for (const QString& ability : each.worker.abilities.value_or(QStringList()))
            pool.abilities << ability;
    }
    for (const auto& [queues, place] : places.asKeyValueRange()) {
        for (const QString& pattern : queues) {
            const QStringList parts = pattern.split('*');
            if (parts.size() == 1) {
                m_byName.insert(pattern, place);
                continue;
            }
            m_byEnds.insert({parts.first(), parts.last()}, place);
            m_endLengths.insert({parts.first().size(), parts.last().size()});
        }
    }
}

QSet<qsizetype> WorkerPools::poolsOf(const QString& queue) const
{
    const auto [first, last] = m_byName.equal_range(queue);
    QSet<qsizetype> found(first, last);
    for (const auto& [before, after] : m_endLengths) {
        for (const qsizetype place : m_byEnds.values({queue.left(before), queue.right(after)})) {
            if (m_pools[place].example.mayServe(queue))
                found << place;
        }
    }
    return found;
}

Servers WorkerPools::serversOf(const QString& queue) const
{
    Servers sum;
    for (const qsizetype place : poolsOf(queue))
        addServers(sum, m_pools[place].servers);
    return sum;
}

bool WorkerPools::anyHas(const QString& queue, const QString& needs) const
{
    return std::ranges::any_of(poolsOf(queue), [&](qsizetype place) {
        return m_pools[place].anyWithUnknownAbilities || m_pools[place].abilities.contains(needs);
    });
}

bool WorkerPools::shareAWorker(const QString& one, const QString& other) const
{
    return std::ranges::any_of(poolsOf(one), [&](qsizetype place) {
        return m_pools[place].servers.living > 0 && m_pools[place].example.mayServe(other);
    });
}

} // namespace qs
