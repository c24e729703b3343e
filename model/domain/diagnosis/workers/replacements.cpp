#include "model/domain/diagnosis/workers/replacements.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include <QSet>
#include <map>

namespace qs {

namespace {

bool shareAQueue(const Worker& one, const Worker& other)
{
    const auto serves = [](const Worker& worker, const Worker& queuesOf) {
        return std::ranges::any_of(queuesOf.queues.value_or(QStringList()),
                                   [&](const QString& queue) { return worker.mayServe(queue); });
    };
    return one.queues.value_or(QStringList()).isEmpty() || !other.queues || serves(one, other) || serves(other, one);
}

bool othersServeItsQueues(const Worker& dead, const Assessment& assessment)
{
    return std::ranges::all_of(dead.queues.value_or(QStringList()), [&](const QString& queue) {
        return dead.takesJobs() && serversOf(queue, assessment).living > 0;
    });
}

using ByStart = std::multimap<Instant, const Worker*>;

/// Each worker takes the place of one other at most, and may itself have been replaced since.
bool takeSuccessor(const JudgedWorker& dead, ByStart& candidates)
{
    // Among so many, one that serves its queues is there if there is any.
    constexpr int mostTried = 100;
    const Instant heard = dead.lastHeard.value_or(Instant());
    // One that started along with it is no successor.
    const Duration overlap =
        std::clamp<Duration>((heard - dead.worker.started.at.value_or(heard)) / 2, 0s, *longestOverlap);
    auto next = candidates.upper_bound(heard - overlap);
    for (int tried = 0; next != candidates.end() && tried < mostTried; ++next, ++tried) {
        if (next->second != &dead.worker && shareAQueue(dead.worker, *next->second)) {
            candidates.erase(next);
            return true;
        }
    }
    return false;
}

} // namespace

QSet<QString> replacedWorkers(const Assessment& assessment)
{
    QList<const JudgedWorker*> dead;
    QHash<QString, ByStart> candidates;
    QSet<QString> livingRoles;
    for (const JudgedWorker& each : assessment.workers) {
        if (each.worker.started.at)
            candidates[each.worker.role].emplace(*each.worker.started.at, &each.worker);
        if (each.verdict == Verdict::Stale && each.lastHeard)
            dead << &each;
        else if (each.mayBeAlive())
            livingRoles << each.worker.role;
    }
    std::ranges::sort(dead, std::greater(), &JudgedWorker::lastHeard);
    QSet<QString> replaced;
    for (const JudgedWorker* each : std::as_const(dead)) {
        const Worker& worker = each->worker;
        const bool settled = each->lastHeard < assessment.now() - *settledFleet;
        if (worker.role == "client" ||
            (livingRoles.contains(worker.role) &&
             (takeSuccessor(*each, candidates[worker.role]) || (settled && othersServeItsQueues(worker, assessment)))))
            replaced << worker.key;
    }
    return replaced;
}

} // namespace qs
