#pragma once

#include "tests/support/simulator/truth.h"

namespace qs::sim {

/// In cakephp-queue and Laravel, how long a claim lasts before another worker may take the job.
inline constexpr Micros claimTimeout = 10 * minute;

/// How a healthy installation is set up.
struct Plan {
    System system = System::SolidQueue;
    std::uint64_t seed = 0;
    std::vector<Sort> sorts;
    /// Midnight before a Monday, by the clock that its rhythms follow.
    Micros origin = 0;
    Micros begin = 0;
    /// The day before this is the one to judge. All earlier ones are its past.
    Micros end = 0;
    std::vector<Pool> pools;
    std::vector<Task> tasks;
    /// So many tasks, from the first on, are plain streams with much traffic, which a fault may strike.
    int mainTasks = 0;

    std::vector<Micros> deploys;
    /// Whether a deploy replaces workers one by one, gives the hosts new names, and leaves the old workers' rows.
    bool rollingDeploys = false;
    bool renamesHosts = false;
    bool leavesRows = false;

    bool has(Sort sort) const;
    bool isPhp() const { return system == System::Cakephp || system == System::Laravel; }
    std::string hostName(int host, int deploysSoFar) const;
};

/// With 0 for `jobs` or `days`, the sort and the seed choose.
Plan makePlan(System system, Sort sort, std::uint64_t seed, int jobs, int days, Micros origin);

/// The jobs that are created before `until`. A later `until` only adds to them.
std::vector<Job> makeJobs(const Plan& plan, Micros until);
Job makeJob(int task, Micros created, std::uint64_t luck);
void sortByCreation(std::vector<Job>& jobs);

} // namespace qs::sim
