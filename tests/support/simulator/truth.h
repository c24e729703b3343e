#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace qs::sim {

/// Microseconds, since 1970 where it is a point in time. Unoptimised, std::chrono would take most of a run's time.
using Micros = std::int64_t;
inline constexpr Micros second = 1'000'000;
inline constexpr Micros minute = 60 * second;
inline constexpr Micros hour = 60 * minute;
inline constexpr Micros day = 24 * hour;
/// Leaves room to add to it.
inline constexpr Micros never = std::numeric_limits<Micros>::max() / 4;

inline Micros microsOf(double seconds)
{
    return static_cast<Micros>(seconds * 1e6);
}

inline double secondsOf(Micros span)
{
    return static_cast<double>(span) / 1e6;
}

enum class System { SolidQueue, Cakephp, Laravel, GoodJob, Oban };
inline constexpr std::array systemNames{"solid-queue", "cakephp-queue", "laravel", "good-job", "oban"};

/// The ways of being healthy. `Mixed` has several of the others.
enum class Sort {
    Steady,
    Daily,
    Weekly,
    Batches,
    CronWorkers,
    ColdStarts,
    Priorities,
    Throttling,
    UsualRetries,
    UsualFailures,
    TwoRunTimes,
    Deploys,
    Tiny,
    Mixed
};
inline constexpr std::array sortNames{"steady",        "daily",      "weekly",     "batches",       "cron-workers",
                                      "cold-starts",   "priorities", "throttling", "usual-retries", "usual-failures",
                                      "two-run-times", "deploys",    "tiny",       "mixed"};

enum class FaultSort {
    None,
    WorkersDie,
    WorkersLeave,
    Hang,
    Slowdown,
    Surge,
    NewError,
    BadHost,
    BadTenant,
    ProducerStops,
    EndlessBackoff,
    KillsWorker
};
inline constexpr std::array faultNames{"none",       "workers-die",    "workers-leave",   "hang",
                                       "slowdown",   "surge",          "new-error",       "bad-host",
                                       "bad-tenant", "producer-stops", "endless-backoff", "kills-worker"};

/// Why an attempt did not succeed. Only a fault brings those from `Bug` on.
enum class Trouble {
    None,
    Flaky,
    Invalid,
    Throttled,
    Bug,
    DiskFull,
    Unauthorized,
    RateLimited,
    TimedOut,
    Killed,
    Pruned,
    TooManyAttempts
};

/// The error's class, in the system's language.
std::string errorClass(System system, Trouble trouble);
std::string errorMessage(Trouble trouble, int order);

inline constexpr std::array tenants{"northwind", "globex", "initech", "contoso", "hooli",    "umbrella",
                                    "vandelay",  "wonka",  "tyrell",  "soylent", "fabrikam", "monarch"};

/// Workers that serve the same queues.
struct Pool {
    /// With commas, the most urgent first.
    std::string queues;
    int processes = 2;
    /// Slots in each process.
    int threads = 1;
    /// Its hosts have the numbers from this one on.
    int firstHost = 1;
    int hosts = 2;
    /// If set, cron starts its workers.
    Micros cronEvery = 0;
    /// If set, its workers start on demand, and take this long to.
    Micros boot = 0;
    /// If set, a worker that has been idle this long exits.
    Micros idleExit = 0;
};

struct Task {
    /// As the system stores it.
    std::string name;
    std::string queue;
    int pool = 0;
    /// Low first.
    int priority = 0;
    int maxAttempts = 1;

    /// A stream of jobs, at the height of its rhythm.
    double perSecond = 0;
    /// How long after its creation a job of the stream falls due.
    Micros delay = 0;
    /// Or so many at once, at fixed times.
    int batch = 0;
    Micros every = 0;
    Micros phase = 0;

    double meanSeconds = 1;
    double sigma = 0.4;
    /// The share of its jobs that take `longSeconds` instead.
    double longShare = 0;
    double longSeconds = 0;
    /// The share of its attempts that fail by chance, and of its jobs that can never succeed.
    double flaky = 0;
    double invalid = 0;
    /// An attempt that starts sooner than this after the last is put off.
    Micros spacing = 0;
    /// Only one of its jobs runs at a time.
    bool exclusive = false;
};

struct Job {
    int task = 0;
    /// Its arguments: an index into `tenants`, and a number.
    int tenant = 0;
    int order = 0;
    Micros created = 0;
    Micros due = 0;
    /// Where its task is exclusive, when its turn came.
    Micros admitted = never;
    /// When it succeeded or was given up.
    Micros ended = never;
    int firstAttempt = -1;
    /// Its index in the same installation without the fault; -1 if the fault made it.
    int twin = -1;
    std::uint64_t luck = 0;
};

/// `Lost` is for an attempt whose worker was killed, and `Open` for one that outlasts the simulation.
enum class Outcome { Open, Done, Failed, Throttled, Lost };

struct Attempt {
    int job = 0;
    /// From 1.
    int number = 1;
    int worker = 0;
    /// The job's next attempt, or -1.
    int next = -1;
    Micros due = 0;
    Micros start = 0;
    Micros end = never;
    /// When the rows stop showing it as claimed, which for a lost attempt is after its end.
    Micros settled = never;
    /// When the next attempt falls due.
    Micros retryAt = never;
    Outcome outcome = Outcome::Open;
    Trouble trouble = Trouble::None;
};

/// One process.
struct Worker {
    int pool = 0;
    std::string host;
    int pid = 0;
    /// The first worker that its supervisor started.
    int eldest = 0;
    Micros started = 0;
    Micros ended = never;
    /// After its end, unless it left in good order.
    Micros rowDeleted = never;
};

/// All that happened. Jobs are in the order of their creation, attempts and workers in that of their start.
struct Truth {
    std::vector<Job> jobs;
    std::vector<Attempt> attempts;
    std::vector<Worker> workers;
};

} // namespace qs::sim
