#include "tests/support/simulator/plan.h"

#include "tests/support/simulator/random.h"

#include <algorithm>
#include <cstdio>

namespace qs::sim {

namespace {

constexpr std::array<double, 24> trafficByHour{0.2, 0.14, 0.1, 0.1, 0.1, 0.14, 0.25, 0.45, 0.7,  0.9,  1,    1,
                                               0.9, 0.95, 1,   1,   0.9, 0.8,  0.65, 0.6,  0.55, 0.45, 0.35, 0.25};
constexpr double meanDailyTraffic = 0.56;
constexpr double weekendTraffic = 0.15;
/// No two hours are quite alike: each has up to this share less than its rhythm says.
constexpr double hourlyNoise = 0.2;

/// From 0 to 1.
double trafficAt(const Plan& plan, bool daily, bool weekly, Micros at)
{
    const Micros since = at - plan.origin;
    double traffic = 1 - hourlyNoise * draw(plan.seed, since / hour);
    if (daily) {
        const Micros ofDay = since % day / hour;
        const double part = secondsOf(since % hour) / 3600;
        traffic *= trafficByHour[ofDay] * (1 - part) + trafficByHour[(ofDay + 1) % 24] * part;
    }
    return weekly && since / day % 7 >= 5 ? traffic * weekendTraffic : traffic;
}

class Planner {
public:
    Planner(Plan& plan, Random& random, int jobs) : m_plan(plan), m_random(random), m_jobs(jobs) {}

    void addTiny()
    {
        const int pool = addPool("default");
        addStream("SendReceipt", pool, 0.75, m_random.between(1, 15));
        addStream("SyncAccount", pool, 0.25, m_random.between(0.3, 5));
        m_plan.mainTasks = 1;
    }

    void addCommon()
    {
        const int first = addPool("default");
        const int mail = addPool("mailers");
        addStream("SyncAccount", first, 0.32, m_random.between(5, 30));
        addStream("ChargeCard", first, 0.2, m_random.between(3, 12));
        addStream("SendReceipt", mail, 0.25, m_random.between(2, 8));
        m_plan.mainTasks = 3;
        addStream("IndexProduct", first, 0.08, m_random.between(0.1, 1));
        const Micros delay = m_random.whole(1, 6) * (10 * minute);
        addStream("SendReminder", mail, 0.05, m_random.between(0.5, 3)).delay = delay;
        Task& regular = addTask("ExpireCarts", first, m_random.between(0.5, 10));
        regular.batch = 1;
        regular.every = m_random.chance(0.5) ? 15 * minute : hour;
    }

    void add(Sort sort)
    {
        switch (sort) {
        case Sort::Weekly: {
            // It falls in the day that is judged, and so also a week before that.
            Task& digest = addBatch("WeeklyDigest", addPool("digests"), 7 * day, 0.04, m_random.between(10, 40));
            const Micros at = m_plan.end - m_random.whole(2, 22) * hour - m_plan.origin;
            digest.phase = at / hour * hour % digest.every;
            break;
        }
        case Sort::Batches: {
            const Micros every = m_random.chance(0.7) ? day : 6 * hour;
            addBatch("BuildStatement", addPool("reports"), every, 0.2, m_random.between(20, 80));
            break;
        }
        case Sort::CronWorkers:
            m_plan.pools[0].cronEvery = m_random.whole(1, 3) * (5 * minute);
            m_plan.pools[0].idleExit = second;
            break;
        case Sort::ColdStarts: {
            const int pool = addPool("media");
            m_plan.pools[pool].boot = m_random.whole(45, 200) * second;
            m_plan.pools[pool].idleExit = m_random.whole(2, 5) * minute;
            addStream("EncodeVideo", pool, 0.03, m_random.between(10, 60));
            break;
        }
        case Sort::Priorities: addLowPriority(); break;
        case Sort::Throttling: addThrottled(); break;
        case Sort::UsualRetries: {
            Task& task = addStream("DeliverWebhook", addPool("webhooks"), 0.12, m_random.between(0.5, 5));
            task.flaky = m_random.between(0.2, 0.5);
            task.maxAttempts = 8;
            break;
        }
        case Sort::UsualFailures: {
            Task& task = addStream("VerifyAddress", 0, 0.1, m_random.between(0.5, 4));
            task.invalid = m_random.between(0.08, 0.3);
            task.maxAttempts = 1;
            break;
        }
        case Sort::TwoRunTimes: {
            Task& task = addStream("ExportOrders", addPool("exports"), 0.12, m_random.between(0.3, 2));
            task.longShare = m_random.between(0.05, 0.3);
            task.longSeconds = m_random.between(60, 200);
            break;
        }
        case Sort::Deploys: addDeploys(); break;
        default: break;
        }
    }

    /// Gives each pool enough slots that its streams never keep them much more than half busy.
    void sizePools()
    {
        std::vector<double> loads(m_plan.pools.size());
        for (const Task& task : m_plan.tasks)
            loads[task.pool] +=
                task.perSecond * (task.meanSeconds + task.longShare * task.longSeconds) / (1 - task.flaky);
        int nextHost = 1;
        for (std::size_t i = 0; i < loads.size(); ++i) {
            Pool& pool = m_plan.pools[i];
            const double needed = loads[i] / 0.55 + 1;
            pool.processes = std::max(pool.processes, static_cast<int>(std::ceil(needed / pool.threads)));
            pool.hosts = std::min(pool.processes, 3);
            pool.firstHost = nextHost;
            nextHost += pool.hosts;
        }
    }

private:
    int addPool(const char* queue)
    {
        // With a generator of its own, a call to this can stand beside an argument that draws.
        Random random(m_plan.seed, 10 + std::ssize(m_plan.pools));
        Pool pool{.queues = queue, .processes = random.whole(2, 3)};
        const int threads = random.whole(1, 3);
        pool.threads = m_plan.isPhp() ? 1 : threads;
        m_plan.pools.push_back(pool);
        return static_cast<int>(m_plan.pools.size()) - 1;
    }

    Task& addTask(const std::string& name, int pool, double meanSeconds)
    {
        const std::array names{name + "Job", name, "App\\Jobs\\" + name, name + "Job", "Shop.Workers." + name};
        constexpr std::array attempts{5, 2, 3, 5, 20};
        const auto system = static_cast<std::size_t>(m_plan.system);
        const std::string& queues = m_plan.pools[pool].queues;
        Task task{.name = names.at(system),
                  .queue = queues.substr(0, queues.find(',')),
                  .pool = pool,
                  .maxAttempts = attempts.at(system),
                  .meanSeconds = meanSeconds};
        task.sigma = m_random.between(0.2, 0.55);
        return m_plan.tasks.emplace_back(task);
    }

    Task& addStream(const char* name, int pool, double share, double meanSeconds)
    {
        const double traffic = (1 - hourlyNoise / 2) * (m_plan.has(Sort::Daily) ? meanDailyTraffic : 1) *
                               (m_plan.has(Sort::Weekly) ? (5 + 2 * weekendTraffic) / 7 : 1);
        Task& task = addTask(name, pool, meanSeconds);
        task.perSecond = share * m_jobs / secondsOf(m_plan.end - m_plan.begin) / traffic;
        task.flaky = m_random.chance(0.5) ? 0.003 : 0;
        return task;
    }

    Task& addBatch(const char* name, int pool, Micros every, double share, double minutesToDrain)
    {
        const double size = std::max(5.0, share * m_jobs * secondsOf(every) / secondsOf(m_plan.end - m_plan.begin));
        const int slotCount = m_plan.pools[pool].processes * m_plan.pools[pool].threads;
        Task& task = addTask(name, pool, std::min(90.0, minutesToDrain * 60 * slotCount / size));
        task.batch = static_cast<int>(size);
        task.every = every;
        task.phase = m_random.whole(0, 9) * (30 * minute) % every;
        return task;
    }

    void addLowPriority()
    {
        const Micros every = m_random.whole(2, 4) * hour;
        Task& task = addBatch("RefreshFeed", 0, every, 0.2, m_random.between(8, 20));
        task.meanSeconds = std::min(task.meanSeconds, 40.0);
        task.priority = 3;
        // Laravel has no priorities, only an order of queues.
        if (m_plan.system == System::Laravel) {
            task.queue = "low";
            m_plan.pools[0].queues += ",low";
        }
    }

    void addThrottled()
    {
        Task& task = addBatch("PushToCrm", addPool("partners"), 2 * hour, 0.06, 1);
        const double gap = std::min(30.0, m_random.between(240, 480) / task.batch);
        task.exclusive = m_plan.system == System::SolidQueue || m_plan.system == System::Cakephp;
        task.meanSeconds = task.exclusive ? gap : std::min(gap / 2, 2.0);
        task.spacing = task.exclusive ? 0 : microsOf(gap);
        task.maxAttempts = task.exclusive ? task.maxAttempts : 100;
    }

    void addDeploys()
    {
        m_plan.rollingDeploys = m_random.chance(0.5);
        m_plan.renamesHosts = m_random.chance(0.5);
        m_plan.leavesRows = m_random.chance(0.3);
        for (Micros midnight = m_plan.origin; midnight < m_plan.end; midnight += day) {
            for (Micros from = 9 * hour; from < 18 * hour; from += 2 * hour) {
                const Micros at = midnight + from + m_random.whole(0, 5400) * second;
                if (m_random.chance(0.6) && at > m_plan.begin)
                    m_plan.deploys.push_back(at);
            }
        }
    }

    Plan& m_plan;
    Random& m_random;
    int m_jobs;
};

std::vector<Sort> sortsIn(Sort sort, Random& random)
{
    std::vector<Sort> sorts{sort};
    const int more = sort == Sort::Mixed ? random.whole(3, 5) : 0;
    while (std::ssize(sorts) <= more) {
        const auto other =
            static_cast<Sort>(random.whole(static_cast<int>(Sort::Weekly), static_cast<int>(Sort::Deploys)));
        if (std::ranges::find(sorts, other) == sorts.end())
            sorts.push_back(other);
    }
    const bool weekly = std::ranges::find(sorts, Sort::Weekly) != sorts.end();
    if (sort != Sort::Steady && sort != Sort::Daily && (random.chance(0.5) || weekly))
        sorts.push_back(Sort::Daily);
    return sorts;
}

} // namespace

bool Plan::has(Sort sort) const
{
    return std::ranges::find(sorts, sort) != sorts.end();
}

std::string Plan::hostName(int host, int deploysSoFar) const
{
    std::array<char, 32> name{};
    if (renamesHosts)
        std::snprintf(name.data(), name.size(), "app-%05x-%02d",
                      static_cast<unsigned>(scramble(seed, deploysSoFar) >> 44), host);
    else
        std::snprintf(name.data(), name.size(), "app-%02d", host);
    return name.data();
}

Plan makePlan(System system, Sort sort, std::uint64_t seed, int jobs, int days, Micros origin)
{
    Plan plan{.system = system, .seed = scramble(seed, static_cast<int>(sort)), .origin = origin};
    Random random(plan.seed, 0);
    plan.sorts = sortsIn(sort, random);
    const int usualDays = plan.has(Sort::Weekly) ? 9 : 3;
    const int usualJobs = sort == Sort::Tiny ? random.whole(150, 450) : random.whole(6000, 14000);
    plan.begin = origin + random.whole(0, 7 * 24 - 1) * hour;
    // The extra hours let the first judged batch of a day have two whole ones before it.
    plan.end = plan.begin + (days > 0 ? days : usualDays) * day + 2 * hour;

    Planner planner(plan, random, jobs > 0 ? jobs : usualJobs);
    if (sort == Sort::Tiny)
        planner.addTiny();
    else
        planner.addCommon();
    for (const Sort each : plan.sorts)
        planner.add(each);
    planner.sizePools();
    return plan;
}

Job makeJob(int task, Micros created, std::uint64_t luck)
{
    // A few tenants have most of the jobs.
    const double rank = draw(luck, -2);
    return {.task = task,
            .tenant = static_cast<int>(rank * rank * static_cast<double>(tenants.size())),
            .order = 100'000 + static_cast<int>(luck % 900'000),
            .created = created,
            .due = created,
            .luck = luck};
}

void sortByCreation(std::vector<Job>& jobs)
{
    std::sort(jobs.data(), jobs.data() + jobs.size(), [](const Job& a, const Job& b) {
        return a.created != b.created ? a.created < b.created : a.luck < b.luck;
    });
}

std::vector<Job> makeJobs(const Plan& plan, Micros until)
{
    std::vector<Job> jobs;
    const bool daily = plan.has(Sort::Daily);
    const bool weekly = plan.has(Sort::Weekly);
    for (int index = 0; index < std::ssize(plan.tasks); ++index) {
        const Task& task = plan.tasks[index];
        Random random(plan.seed, 100 + index);
        for (Micros at = plan.begin; task.perSecond > 0;) {
            at += microsOf(random.exponential(1 / task.perSecond));
            if (at >= until)
                break;
            if (!random.chance(trafficAt(plan, daily, weekly, at)))
                continue;
            jobs.push_back(makeJob(index, at, random.bits()));
            if (task.delay > 0)
                jobs.back().due = (plan.isPhp() ? at / second * second : at) + task.delay;
        }
        for (Micros slot = plan.origin + task.phase; task.batch > 0 && slot < until; slot += task.every) {
            const auto size = std::lround(task.batch * random.between(0.88, 1.12));
            Micros at = slot + microsOf(random.between(0.05, 1.5));
            for (int i = 0; i < size && slot >= plan.begin && at < until; ++i) {
                jobs.push_back(makeJob(index, at, random.bits()));
                at += random.whole(2000, 9000);
            }
        }
    }
    sortByCreation(jobs);
    for (int index = 0; index < std::ssize(jobs); ++index)
        jobs[index].twin = index;
    return jobs;
}

} // namespace qs::sim
