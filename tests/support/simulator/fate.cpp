#include "tests/support/simulator/fate.h"

#include "tests/support/simulator/random.h"

#include <algorithm>

namespace qs::sim {

namespace {

// Salts for what holds for a whole job. Those of its attempts are positive.
constexpr int longSalt = -3;
constexpr int invalidSalt = -4;
constexpr int struckSalt = -5;

constexpr Micros obanRescue = hour;

Fate healthyFate(const Task& task, const Job& job, const Attempt& attempt)
{
    const std::uint64_t luck = scramble(job.luck, attempt.number);
    const bool isLong = task.longShare > 0 && draw(job.luck, longSalt) < task.longShare;
    Fate fate{.run = microsOf((isLong ? task.longSeconds : task.meanSeconds) * skewedFactor(luck, task.sigma))};
    if (task.invalid > 0 && draw(job.luck, invalidSalt) < task.invalid)
        fate.trouble = Trouble::Invalid;
    else if (task.flaky > 0 && draw(luck, 1) < task.flaky)
        fate.trouble = Trouble::Flaky;
    return fate;
}

Fate faultyFate(const Plan& plan, const Injection& fault, const Job& job, const Attempt& attempt, int host, Fate usual)
{
    const bool struck = job.task == fault.task && draw(job.luck, struckSalt) < fault.share;
    const Micros early = usual.run / 5;
    // Solid Queue retries only the errors that a job names.
    const bool unhandled = plan.system == System::SolidQueue;
    if (fault.sort == FaultSort::BadHost && host == fault.host)
        return {early, Trouble::DiskFull, unhandled || plan.system == System::Laravel};
    if (fault.sort == FaultSort::BadTenant && job.tenant == fault.tenant && job.task < plan.mainTasks)
        return {early, Trouble::Unauthorized, unhandled};
    switch (struck ? fault.sort : FaultSort::None) {
    case FaultSort::Hang:
        // Only Laravel stops a job at its timeout.
        return {plan.system == System::Laravel ? claimTimeout : fault.end - attempt.start, Trouble::TimedOut};
    case FaultSort::Slowdown: return {microsOf(secondsOf(usual.run) * fault.amount), usual.trouble};
    case FaultSort::NewError: return {early, Trouble::Bug, unhandled};
    case FaultSort::EndlessBackoff: return {std::min(early, second), Trouble::RateLimited};
    case FaultSort::KillsWorker: return {usual.run, Trouble::Killed};
    default: return usual;
    }
}

} // namespace

Fate fateOf(const Plan& plan, const Injection& fault, const Job& job, const Attempt& attempt, int host)
{
    const Task& task = plan.tasks[job.task];
    if (plan.system == System::Laravel && attempt.number > task.maxAttempts)
        return {5000, Trouble::TooManyAttempts, true};
    Fate fate = healthyFate(task, job, attempt);
    if (attempt.start >= fault.start && attempt.start < fault.end)
        fate = faultyFate(plan, fault, job, attempt, host, fate);
    // An application sets its timeout above its longest run.
    if (plan.isPhp() && fate.trouble != Trouble::TimedOut && fate.run > claimTimeout * 9 / 10)
        fate.run = claimTimeout * 8 / 10 + fate.run % (claimTimeout / 10);
    return fate;
}

Micros retryTime(const Plan& plan, const Job& job, const Attempt& attempt)
{
    const double jitter = draw(scramble(job.luck, attempt.number), 2);
    const double n = attempt.number;
    const double doubled = std::ldexp(1, std::min(attempt.number, 20));
    double seconds = n * n * n * n * (1 + 0.15 * jitter) + 2;
    if (plan.system == System::Cakephp)
        return (attempt.start + claimTimeout) / second * second + second;
    if (attempt.outcome == Outcome::Throttled)
        seconds = 30 + 90 * jitter;
    else if (plan.system == System::Laravel)
        seconds = std::min(15 * doubled, 900.0);
    else if (plan.system == System::Oban)
        seconds = std::floor((15 + doubled) * (1 + 0.1 * jitter));
    const Micros at = attempt.end + microsOf(seconds);
    return plan.isPhp() ? at / second * second : at;
}

Micros lose(const Plan& plan, Job& job, Attempt& attempt, const Worker& worker, bool supervised)
{
    const bool hasMore = attempt.number < plan.tasks[job.task].maxAttempts;
    const Micros now = attempt.end;
    attempt.outcome = Outcome::Lost;
    attempt.trouble = supervised ? Trouble::Killed : Trouble::Pruned;
    switch (plan.system) {
    case System::SolidQueue: job.ended = attempt.settled = supervised ? now : worker.rowDeleted; break;
    case System::Cakephp: return hasMore ? retryTime(plan, job, attempt) : never;
    case System::Laravel: return attempt.start + claimTimeout + 5 * second;
    case System::GoodJob: attempt.settled = worker.rowDeleted; return now + someSpan(plan, now, second, 10 * second, 5);
    case System::Oban:
        attempt.settled = std::max(now, attempt.start + obanRescue) + someSpan(plan, now, 0, minute, 5);
        if (hasMore)
            return attempt.settled;
        job.ended = attempt.settled;
        break;
    }
    return never;
}

Micros pruneTime(const Plan& plan, Micros now)
{
    if (plan.system == System::Cakephp)
        return now + claimTimeout + someSpan(plan, now, 0, minute, 3);
    return now + 5 * minute + someSpan(plan, now, 0, plan.system == System::SolidQueue ? 5 * minute : 30 * second, 3);
}

Micros someSpan(const Plan& plan, Micros now, Micros least, Micros most, int salt)
{
    const std::uint64_t bits = scramble(plan.seed + static_cast<std::uint64_t>(now - plan.origin), salt);
    return least + static_cast<Micros>(bits % static_cast<std::uint64_t>(most - least + 1));
}

} // namespace qs::sim
