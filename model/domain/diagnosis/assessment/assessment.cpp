#include "model/domain/diagnosis/assessment/assessment.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"

#include <algorithm>

namespace qs {

QList<JudgedWorker> Assessment::workersWith(Verdict verdict) const
{
    QList<JudgedWorker> matching;
    std::ranges::copy_if(workers, std::back_inserter(matching),
                         [&](const JudgedWorker& each) { return each.verdict == verdict; });
    return matching;
}

QList<const JudgedWorker*> Assessment::living(const QString& role) const
{
    QList<const JudgedWorker*> found;
    for (const JudgedWorker& each : workers) {
        if (each.worker.role == role && each.mayBeAlive())
            found << &each;
    }
    return found;
}

bool Assessment::anyAlive() const
{
    // Those that are alive come last.
    return std::any_of(workers.crbegin(), workers.crend(), std::mem_fn(&JudgedWorker::isAlive));
}

bool Assessment::takenLately(const TaskLoad& load) const
{
    // Workers that have jobs to do take or end one far more often than this.
    constexpr Duration lately = 1min;
    return load.lastTaken > observation.summary.takenAt - lately;
}

bool Assessment::anyTakenLately() const
{
    return std::ranges::any_of(observation.summary.jobs.loads, [&](const TaskLoad& load) { return takenLately(load); });
}

qint64 Assessment::waitingAsAllowed() const
{
    qint64 count = 0;
    for (const JudgedQueue& each : queues)
        count += each.waitsAsAllowed() ? each.waiting.value : 0;
    return count;
}

bool Assessment::knowsWorkers() const
{
    return traits().workers.storesHeartbeats && !traits().workers.onlyDaemons &&
           !(traits().workers.registrationOptional && workers.isEmpty());
}

QList<Finding> Assessment::rootCauses() const
{
    QList<Finding> roots = findings;
    roots.removeIf([](const Finding& each) { return !each.cause.isEmpty(); });
    return roots;
}

qint64 Assessment::count(Verdict verdict) const
{
    return std::ranges::count(workers, verdict, &JudgedWorker::verdict);
}

Count Assessment::count(JobState state) const
{
    if (state == JobState::Running || state == JobState::Stuck)
        return {std::ranges::count(claims, state, &Job::state), !observation.fleet.claimsGap.isEmpty()};
    return observation.summary.jobs.counts.value(state);
}

QString Assessment::workerCounts() const
{
    if (traits().workers.areClients)
        return Tr::tr("none; %Ln {client is|clients are} connected", nullptr, workers.size());
    if (!traits().workers.storesHeartbeats)
        return Tr::tr("not stored");
    QStringList counts;
    for (const auto& verdict : stateNames<Verdict>()) {
        if (const qint64 found = count(verdict.state); found > 0)
            counts << Count{found}.text() + ' ' + labelOf(verdict.state).toLower();
    }
    return counts.isEmpty() ? Tr::tr("none") : counts.join(", ");
}

QString Assessment::jobCounts() const
{
    QStringList counts;
    for (const auto& state : stateNames<JobState>()) {
        if (const Count found = count(state.state); found.value > 0)
            counts << found.text() + ' ' + labelOf(state.state).toLower();
    }
    return counts.isEmpty() ? Tr::tr("none") : counts.join(", ");
}

QString Assessment::timerCounts() const
{
    if (traits().timers.callFunctions)
        return Tr::tr("%1 set, %L2 overdue").arg(observation.summary.timers.pending.text()).arg(overdueOneShots());
    const auto& timerScan = observation.summary.timerScan;
    if (!timerScan)
        return Tr::tr("%1 pending").arg(observation.summary.timers.pending.text());
    QStringList counts;
    for (const auto& state : stateNames<TimerState>())
        counts << Count{timerScan->count(state.state), !timerScan->complete}.text() + ' ' +
                      labelOf(state.state).toLower();
    return counts.join(", ");
}

qint64 Assessment::overdueOneShots() const
{
    qint64 sum = 0;
    for (const JudgedFunction& each : functions)
        sum += each.overdue;
    return sum;
}

Severity Assessment::health() const
{
    const bool troubled = !findings.isEmpty() && findings.first().severity < Severity::Notice;
    return troubled ? findings.first().severity : Severity::Fine;
}

void requireScopeSupport(const TimerScope& scope, const Assessment& assessment)
{
    if (!scope.isEmpty() && !assessment.traits().timers.sharded)
        throw Error(
            ErrorKind::Unsupported,
            Tr::tr("The timers of %1 have no domain or shard to be narrowed by").arg(assessment.traits().about.system));
}

} // namespace qs
