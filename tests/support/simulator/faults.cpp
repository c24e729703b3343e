#include "tests/support/simulator/faults.h"

#include "tests/support/simulator/random.h"

#include <algorithm>
#include <stdexcept>

namespace qs::sim {

namespace {

/// Any longer, and a surge would be most of the installation's jobs.
constexpr Micros longestSurge = 90 * minute;
constexpr int faultTries = 12;

/// For each task, the age and the run time beyond which a job is late.
struct Limits {
    std::vector<Micros> age;
    std::vector<Micros> run;
};

Micros limitAbove(std::vector<Micros>& spans, Micros margin)
{
    if (spans.empty())
        return never;
    Micros* high = spans.data() + spans.size() * 99 / 100;
    std::nth_element(spans.data(), high, spans.data() + spans.size());
    return std::max(2 * *high, *high + margin);
}

Limits limitsOf(const Plan& plan, const Truth& healthy)
{
    std::vector<std::vector<Micros>> ages(plan.tasks.size());
    auto runs = ages;
    for (const Attempt& attempt : healthy.attempts) {
        const Job& job = healthy.jobs[attempt.job];
        if (attempt.outcome == Outcome::Done) {
            ages[job.task].push_back(attempt.end - job.due);
            runs[job.task].push_back(attempt.end - attempt.start);
        }
    }
    Limits limits;
    for (std::size_t task = 0; task < ages.size(); ++task) {
        limits.age.push_back(limitAbove(ages[task], 2 * minute));
        limits.run.push_back(limitAbove(runs[task], minute));
    }
    return limits;
}

Harm harmTo(const Truth& truth, int index, const Limits& limits)
{
    const Job& job = truth.jobs[index];
    Harm harm{.job = index};
    if (job.ended > job.due + limits.age[job.task])
        harm.late = job.due + limits.age[job.task];
    for (int each = job.firstAttempt; each >= 0; each = truth.attempts[each].next) {
        const Attempt& attempt = truth.attempts[each];
        if (attempt.end > attempt.start + limits.run[job.task])
            harm.late = std::min(harm.late, attempt.start + limits.run[job.task]);
        if (attempt.trouble >= Trouble::Bug)
            harm.failed = std::min(harm.failed, attempt.end);
    }
    return harm;
}

bool isDropped(const Injection& fault, const Job& job)
{
    return fault.sort == FaultSort::ProducerStops && job.task == fault.task && job.created >= fault.start &&
           job.created < fault.end;
}

/// The fewer the jobs, as at a weekend, the longer a fault takes to hurt.
Micros patienceFor(const Plan& plan)
{
    if (plan.has(Sort::Tiny))
        return 36 * hour;
    return plan.has(Sort::Weekly) ? 24 * hour : 5 * hour;
}

class FaultSearch {
public:
    FaultSearch(const Plan& plan, FaultSort sort, Micros lasts)
        : m_plan(plan), m_sort(sort), m_tiny(plan.has(Sort::Tiny)), m_patience(patienceFor(plan)),
          m_jobs(makeJobs(plan, horizon(lasts))), m_healthy(simulate(plan, m_jobs, {}, horizon(lasts))),
          m_limits(limitsOf(plan, m_healthy))
    {
    }

    Injection choose(int round) const
    {
        Random random(m_plan.seed, 1000 + 100 * static_cast<int>(m_sort) + round);
        Injection fault{.sort = m_sort, .start = m_plan.end - random.whole(3600, 24 * 3600) * second};
        fault.task = random.whole(0, m_plan.mainTasks - 1);
        const Task& task = m_plan.tasks[fault.task];
        const Pool& pool = m_plan.pools[task.pool];
        fault.host = pool.firstHost + random.whole(0, pool.hosts - 1);
        fault.tenant = m_tiny ? 0 : random.whole(0, 2);
        const double share = random.between(0.3, 0.8);
        const bool partly = random.chance(0.5) && round < faultTries / 2;
        if (m_sort == FaultSort::Hang || m_sort == FaultSort::NewError)
            fault.share = partly ? share : 1;
        if (m_sort == FaultSort::KillsWorker)
            fault.share = share / 3;
        if (m_sort == FaultSort::Slowdown) {
            const double times = random.between(6, 12);
            fault.amount = std::max(times, random.between(90, 300) / task.meanSeconds);
        }
        if (m_sort == FaultSort::Surge) {
            fault.amount = random.between(1.4, 2.5) * pool.processes * pool.threads / task.meanSeconds;
            fault.end = fault.start + longestSurge;
        }
        if (m_sort == FaultSort::WorkersDie || m_sort == FaultSort::WorkersLeave)
            fault.survivors = partly ? static_cast<int>(0.8 * loadAfter(task.pool, fault.start) / pool.threads) : 0;
        return fault;
    }

    FaultyRun run(const Injection& fault, Micros until) const
    {
        FaultyRun run{.plan = m_plan, .injection = fault, .until = until};
        // Nobody deploys during an incident.
        std::erase_if(run.plan.deploys, [&](Micros at) { return at > fault.start - 10 * minute; });
        if (m_sort == FaultSort::EndlessBackoff)
            run.plan.tasks[fault.task].maxAttempts = 100;
        run.truth = simulate(run.plan, jobsWith(fault), fault, until);
        for (int index = 0; index < std::ssize(run.truth.jobs); ++index) {
            const Job& job = run.truth.jobs[index];
            if (job.ended < fault.start)
                continue;
            Harm harm = harmTo(run.truth, index, m_limits);
            const bool lateAnyway = job.twin >= 0 && harmTo(m_healthy, job.twin, m_limits).late != never;
            if (lateAnyway || harm.late < fault.start || harm.late > until)
                harm.late = never;
            harm.touched = harm.late == never ? harm.failed : std::max(job.due, fault.start);
            if (harm.touched != never)
                run.harms.push_back(harm);
        }
        for (const Job& job : m_jobs) {
            if (isDropped(fault, job) && job.due <= until)
                run.harms.push_back({.touched = job.due, .missing = job.due});
        }
        return run;
    }

    /// Empty if it does not hurt soon enough.
    std::vector<Micros> momentsOf(const FaultyRun& run) const
    {
        const Injection& fault = run.injection;
        const std::vector<Micros> times = harmTimes(run);
        std::size_t enough = m_tiny ? 5 : 10;
        if (m_sort == FaultSort::ProducerStops)
            enough = m_tiny ? 15 : 25;
        if (m_sort == FaultSort::KillsWorker)
            enough = 4;
        if (times.size() < enough)
            return {};
        const Micros first = std::max(times[enough - 1] / second * second + 30 * second, fault.start + 10 * minute);
        if (first > std::min(fault.start + m_patience - hour, fault.end))
            return {};
        std::vector<Micros> moments{first};
        for (const Micros later : {first + 10 * minute, first + 30 * minute}) {
            const bool grew =
                std::ranges::upper_bound(times, later) != std::ranges::upper_bound(times, later - 10 * minute);
            const bool lingers = std::ranges::any_of(run.harms, [&](const Harm& harm) {
                return harm.missing <= later || (harm.late <= later && run.truth.jobs[harm.job].ended > later);
            });
            if (later <= fault.end && (grew || lingers))
                moments.push_back(later);
        }
        return moments;
    }

    Micros patience() const { return m_patience; }

private:
    Micros horizon(Micros lasts) const { return m_plan.end + 2 * m_patience + (lasts == never ? 0 : lasts); }

    /// How many slots the pool needs in the hour after `from`.
    double loadAfter(int pool, Micros from) const
    {
        Micros busy = 0;
        for (const Attempt& attempt : m_healthy.attempts) {
            if (attempt.start >= from && attempt.end < from + hour && m_healthy.workers[attempt.worker].pool == pool)
                busy += attempt.end - attempt.start;
        }
        return secondsOf(busy) / 3600;
    }

    std::vector<Job> jobsWith(const Injection& fault) const
    {
        std::vector<Job> jobs = m_jobs;
        if (m_sort == FaultSort::ProducerStops)
            std::erase_if(jobs, [&](const Job& job) { return isDropped(fault, job); });
        if (m_sort == FaultSort::Surge) {
            Random random(m_plan.seed, 99);
            for (Micros at = fault.start; at < fault.end; at += microsOf(random.exponential(1 / fault.amount)))
                jobs.push_back(makeJob(fault.task, at, random.bits()));
            sortByCreation(jobs);
        }
        return jobs;
    }

    /// Of each harmed job, or of each killed worker where that is the harm.
    std::vector<Micros> harmTimes(const FaultyRun& run) const
    {
        std::vector<Micros> times;
        if (m_sort == FaultSort::KillsWorker) {
            for (const Attempt& attempt : run.truth.attempts) {
                if (attempt.outcome == Outcome::Lost)
                    times.push_back(attempt.end);
            }
        } else {
            for (const Harm& harm : run.harms)
                times.push_back(std::min({harm.late, harm.failed, harm.missing}));
        }
        std::ranges::sort(times);
        if (m_sort == FaultSort::KillsWorker)
            times.erase(std::unique(times.begin(), times.end()), times.end());
        return times;
    }

    const Plan& m_plan;
    FaultSort m_sort;
    bool m_tiny;
    /// How long a fault is followed.
    Micros m_patience;
    std::vector<Job> m_jobs;
    Truth m_healthy;
    Limits m_limits;
};

} // namespace

FaultyRun runWithFault(const Plan& plan, FaultSort sort, Micros lasts)
{
    const FaultSearch search(plan, sort, lasts);
    for (int round = 0; round < faultTries; ++round) {
        Injection fault = search.choose(round);
        FaultyRun run = search.run(fault, fault.start + search.patience());
        std::vector<Micros> moments = search.momentsOf(run);
        if (moments.empty())
            continue;
        if (lasts != never) {
            fault.end = std::min(fault.end, std::max(fault.start + lasts, moments.front() + second));
            std::erase_if(moments, [&](Micros moment) { return moment >= fault.end && moment != moments.front(); });
            run = search.run(fault, fault.end + search.patience());
        }
        run.moments = std::move(moments);
        return run;
    }
    throw std::runtime_error("The installation has too few jobs for this fault to hurt. Give it more.");
}

} // namespace qs::sim
