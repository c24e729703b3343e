#include "tests/support/simulator/engine.h"

#include "tests/support/simulator/fate.h"

#include <algorithm>
#include <deque>
#include <queue>
#include <utility>

namespace qs::sim {

namespace {

enum class Happening { Due, Poll, End, Start, Restart, Stop, Idle, Cron, Deploy, FaultBegins, FaultEnds };

/// An event, or a job in its queue. The lowest rank comes first, and of those the lowest `tie`.
struct Entry {
    std::int64_t rank;
    std::int64_t tie;
    int index;
    Happening what = Happening::Due;

    bool operator<(const Entry& other) const { return rank != other.rank ? rank > other.rank : tie > other.tie; }
};

/// The place of one process in a pool, which one worker after another fills.
struct Seat {
    int pool = 0;
    int host = 0;
    int worker = -1;
    int eldest = 0;
    bool down = false;
    bool booting = false;
};

struct Activity {
    int seat = 0;
    int busy = 0;
    bool polling = false;
    bool leaving = false;
    Micros idleSince = 0;
};

struct Gate {
    Micros opens = 0;
    bool taken = false;
    std::deque<int> blocked;
};

/// How long an idle worker takes at most to notice a job, for each system.
constexpr std::array<Micros, 5> pollIntervals{second / 10, 10 * second, 3 * second, second / 25, second / 25};

class Engine {
public:
    Engine(const Plan& plan, std::vector<Job> jobs, const Injection& fault)
        : m_plan(plan), m_fault(fault), m_truth{.jobs = std::move(jobs)}, m_lastAttempt(m_truth.jobs.size(), -1),
          m_ready(plan.pools.size()), m_gates(plan.tasks.size()), m_now(plan.begin)
    {
        m_truth.attempts.reserve(m_truth.jobs.size() * 5 / 4);
        for (int index = 0; index < std::ssize(plan.pools); ++index) {
            const Pool& pool = plan.pools[index];
            m_firstSeat.push_back(static_cast<int>(m_seats.size()));
            for (int i = 0; i < pool.processes; ++i) {
                if (pool.idleExit == 0)
                    schedule(m_now, Happening::Start, static_cast<int>(m_seats.size()));
                m_seats.push_back({.pool = index, .host = pool.firstHost + i % pool.hosts});
            }
            if (pool.cronEvery > 0)
                schedule(m_now, Happening::Cron, index);
        }
        m_firstSeat.push_back(static_cast<int>(m_seats.size()));
        for (const Micros at : plan.deploys)
            schedule(at, Happening::Deploy, 0);
        if (fault.sort == FaultSort::WorkersDie || fault.sort == FaultSort::WorkersLeave) {
            schedule(fault.start, Happening::FaultBegins, plan.tasks[fault.task].pool);
            schedule(fault.end, Happening::FaultEnds, plan.tasks[fault.task].pool);
        }
    }

    Truth run(Micros until)
    {
        std::erase_if(m_truth.jobs, [until](const Job& job) { return job.created > until; });
        const auto count = static_cast<int>(m_truth.jobs.size());
        for (int next = 0; next <= count; ++next) {
            const Micros created = next < count ? m_truth.jobs[next].created : until;
            while (!m_events.empty() && m_events.top().rank <= created) {
                const Entry event = m_events.top();
                m_events.pop();
                m_now = event.rank;
                handle(event.what, event.index);
            }
            m_now = created;
            if (next < count && m_truth.jobs[next].due > created)
                schedule(m_truth.jobs[next].due, Happening::Due, next);
            else if (next < count)
                fallDue(next);
        }
        return std::move(m_truth);
    }

private:
    void schedule(Micros at, Happening what, int index)
    {
        if (at < never)
            m_events.push({at, ++m_scheduled, index, what});
    }

    Micros someTime(Micros least, Micros most, int salt) const { return someSpan(m_plan, m_now, least, most, salt); }

    void handle(Happening what, int index)
    {
        switch (what) {
        case Happening::Due: fallDue(index); break;
        case Happening::Poll: poll(index); break;
        case Happening::End: finish(index); break;
        case Happening::Start:
        case Happening::Restart: startWorker(index, what == Happening::Restart); break;
        case Happening::Stop: stopWorker(index); break;
        case Happening::Idle:
            if (const Activity& its = m_activity[index];
                its.busy == 0 && !its.polling && m_now >= its.idleSince + poolOf(index).idleExit)
                stopWorker(index);
            break;
        case Happening::Cron:
            startPool(index, second, 3 * second);
            schedule(m_now + m_plan.pools[index].cronEvery, Happening::Cron, index);
            break;
        case Happening::Deploy: deploy(); break;
        case Happening::FaultBegins: takeDown(index); break;
        case Happening::FaultEnds:
            for (Seat& seat : m_seats)
                seat.down = false;
            startPool(index, 0, 5 * second);
            break;
        }
    }

    const Pool& poolOf(int worker) const { return m_plan.pools[m_truth.workers[worker].pool]; }

    void fallDue(int index)
    {
        Job& job = m_truth.jobs[index];
        const Task& task = m_plan.tasks[job.task];
        if (task.exclusive && job.admitted == never) {
            Gate& gate = m_gates[job.task];
            if (std::exchange(gate.taken, true)) {
                gate.blocked.push_back(index);
                return;
            }
            job.admitted = m_now;
        }
        // A job keeps its place unless its retry is a new row, or has a new time that the order goes by.
        const int last = m_lastAttempt[index];
        const bool keepsPlace = last < 0 || m_truth.attempts[last].outcome == Outcome::Lost ||
                                m_plan.system == System::Cakephp || m_plan.system == System::GoodJob;
        m_ready[task.pool].push({task.priority * (1000 * day) + (keepsPlace ? job.due : m_now), index, index});
        wake(task.pool);
    }

    /// Has one of the pool's idle workers look for a job soon.
    void wake(int pool)
    {
        const Pool& setup = m_plan.pools[pool];
        int present = 0;
        m_idle.clear();
        for (int seat = m_firstSeat[pool]; seat < m_firstSeat[pool + 1]; ++seat) {
            const int worker = m_seats[seat].worker;
            present += worker >= 0 ? 1 : 0;
            if (worker >= 0 && !m_activity[worker].polling && m_activity[worker].busy < setup.threads)
                m_idle.push_back(worker);
        }
        if (present == 0 && setup.boot > 0)
            startPool(pool, setup.boot * 8 / 10, setup.boot * 12 / 10);
        const auto idle = static_cast<Micros>(m_idle.size());
        if (idle == 0)
            return;
        const int worker = m_idle[someTime(0, idle - 1, 1)];
        m_activity[worker].polling = true;
        const Micros interval = pollIntervals[static_cast<std::size_t>(m_plan.system)];
        schedule(m_now + someTime(2000, 2000 + 2 * interval / (idle + 1), 2), Happening::Poll, worker);
    }

    void poll(int worker)
    {
        m_activity[worker].polling = false;
        takeJobs(worker);
    }

    void takeJobs(int worker)
    {
        Activity& its = m_activity[worker];
        const int pool = m_truth.workers[worker].pool;
        const Pool& setup = m_plan.pools[pool];
        auto& ready = m_ready[pool];
        while (!its.leaving && its.busy < setup.threads && !ready.empty()) {
            begin(ready.top().index, worker);
            ready.pop();
        }
        if (!ready.empty())
            wake(pool);
        if (its.busy == 0 && its.leaving) {
            leave(worker);
        } else if (its.busy == 0 && setup.idleExit > 0) {
            its.idleSince = m_now;
            schedule(m_now + setup.idleExit, Happening::Idle, worker);
        }
    }

    void begin(int jobIndex, int worker)
    {
        Job& job = m_truth.jobs[jobIndex];
        const Task& task = m_plan.tasks[job.task];
        const auto index = static_cast<int>(m_truth.attempts.size());
        Attempt attempt{.job = jobIndex, .worker = worker, .due = job.due, .start = m_now};
        if (const int last = std::exchange(m_lastAttempt[jobIndex], index); last >= 0) {
            Attempt& before = m_truth.attempts[last];
            before.next = index;
            attempt.number = before.number + 1;
            attempt.due = before.retryAt;
        } else {
            job.firstAttempt = index;
        }
        Fate fate = fateOf(m_plan, m_fault, job, attempt, m_seats[m_activity[worker].seat].host);
        if (task.spacing > 0 && m_now < m_gates[job.task].opens)
            fate = {8000, Trouble::Throttled};
        else if (task.spacing > 0)
            m_gates[job.task].opens = m_now + task.spacing;
        // GoodJob runs such a job again at once and for ever, so one is enough.
        if (fate.trouble == Trouble::Killed && m_plan.system == System::GoodJob) {
            m_killer = m_killer < 0 ? jobIndex : m_killer;
            fate.trouble = m_killer == jobIndex ? Trouble::Killed : Trouble::None;
        }
        // In cakephp-queue another worker takes a job that outlasts its timeout.
        if (m_plan.system == System::Cakephp && fate.run > claimTimeout + second && attempt.number < task.maxAttempts)
            retry(attempt, retryTime(m_plan, job, attempt));
        m_truth.attempts.push_back(attempt);
        m_fates.push_back(fate);
        ++m_activity[worker].busy;
        schedule(m_now + fate.run, Happening::End, index);
    }

    void retry(Attempt& attempt, Micros at)
    {
        if (attempt.retryAt != never)
            return;
        attempt.retryAt = std::max(at, m_now);
        schedule(attempt.retryAt, Happening::Due, attempt.job);
    }

    void finish(int index)
    {
        Attempt& attempt = m_truth.attempts[index];
        const Fate fate = m_fates[index];
        const int worker = attempt.worker;
        if (attempt.outcome != Outcome::Open)
            return;
        if (fate.trouble == Trouble::Killed) {
            kill(worker, true);
            return;
        }
        Job& job = m_truth.jobs[attempt.job];
        const Task& task = m_plan.tasks[job.task];
        attempt.end = attempt.settled = m_now;
        attempt.trouble = fate.trouble;
        attempt.outcome = fate.trouble == Trouble::Throttled ? Outcome::Throttled : Outcome::Failed;
        if (fate.trouble == Trouble::None)
            attempt.outcome = Outcome::Done;
        if (attempt.outcome == Outcome::Done || fate.fatal || attempt.number >= task.maxAttempts)
            job.ended = m_now;
        else
            retry(attempt, retryTime(m_plan, job, attempt));
        if (task.exclusive && job.ended != never)
            admitNext(m_gates[job.task]);
        --m_activity[worker].busy;
        takeJobs(worker);
    }

    void admitNext(Gate& gate)
    {
        gate.taken = false;
        if (gate.blocked.empty())
            return;
        const int next = gate.blocked.front();
        gate.blocked.pop_front();
        fallDue(next);
    }

    void startPool(int pool, Micros soonest, Micros latest)
    {
        for (int seat = m_firstSeat[pool]; seat < m_firstSeat[pool + 1]; ++seat) {
            if (m_seats[seat].worker < 0 && !std::exchange(m_seats[seat].booting, true))
                schedule(m_now + someTime(soonest, latest, seat), Happening::Start, seat);
        }
    }

    void startWorker(int index, bool bySupervisor)
    {
        Seat& seat = m_seats[index];
        seat.booting = false;
        if (seat.down || seat.worker >= 0)
            return;
        seat.worker = static_cast<int>(m_truth.workers.size());
        seat.eldest = bySupervisor ? seat.eldest : seat.worker;
        m_truth.workers.push_back({.pool = seat.pool,
                                   .host = m_plan.hostName(seat.host, m_deploys),
                                   .pid = 1200 + seat.worker * 7 % 60'000,
                                   .eldest = seat.eldest,
                                   .started = m_now});
        m_activity.push_back({.seat = index});
        takeJobs(seat.worker);
    }

    /// It finishes the jobs that it has.
    void stopWorker(int worker)
    {
        Activity& its = m_activity[worker];
        if (std::exchange(its.leaving, true))
            return;
        m_seats[its.seat].worker = -1;
        takeJobs(worker);
    }

    void leave(int index)
    {
        Worker& worker = m_truth.workers[index];
        if (worker.ended != never)
            return;
        worker.ended = m_now;
        const bool untidy = m_plan.leavesRows && poolOf(index).idleExit == 0 && m_now < m_fault.start;
        worker.rowDeleted = untidy ? pruneTime(m_plan, m_now) : m_now;
    }

    void kill(int index, bool supervised)
    {
        Worker& worker = m_truth.workers[index];
        Activity& its = m_activity[index];
        const bool othersLive =
            supervised || m_plan.pools.size() > 1 || m_fault.survivors > 0 || m_plan.system == System::SolidQueue;
        worker.ended = m_now;
        worker.rowDeleted = othersLive ? pruneTime(m_plan, m_now) : std::max(pruneTime(m_plan, m_now), m_fault.end);
        if (!std::exchange(its.leaving, true))
            m_seats[its.seat].worker = -1;
        for (auto attempt = m_truth.attempts.rbegin(); its.busy > 0; ++attempt) {
            if (attempt->worker == index && attempt->outcome == Outcome::Open) {
                attempt->end = m_now;
                const Micros again = lose(m_plan, m_truth.jobs[attempt->job], *attempt, worker, supervised);
                retry(*attempt, again);
                --its.busy;
            }
        }
        if (supervised && poolOf(index).cronEvery == 0)
            schedule(m_now + someTime(2 * second, 15 * second, 4), Happening::Restart, its.seat);
        if (!m_ready[worker.pool].empty())
            wake(worker.pool);
    }

    void deploy()
    {
        ++m_deploys;
        const Micros gap =
            m_plan.rollingDeploys ? someTime(3 * second, 15 * second, 6) : someTime(20 * second, 80 * second, 6);
        for (int index = 0; index < std::ssize(m_seats); ++index) {
            const Seat& seat = m_seats[index];
            if (seat.worker < 0 || m_plan.pools[seat.pool].idleExit > 0)
                continue;
            const Micros at =
                m_now + (m_plan.rollingDeploys ? (index - m_firstSeat[seat.pool]) % 4 * (30 * second) : 0);
            schedule(at, Happening::Stop, seat.worker);
            schedule(at + gap + someTime(0, 2 * second, index), Happening::Start, index);
        }
    }

    void takeDown(int pool)
    {
        for (int index = m_firstSeat[pool] + m_fault.survivors; index < m_firstSeat[pool + 1]; ++index) {
            Seat& seat = m_seats[index];
            seat.down = true;
            if (seat.worker >= 0 && m_fault.sort == FaultSort::WorkersDie)
                kill(seat.worker, false);
            else if (seat.worker >= 0)
                stopWorker(seat.worker);
        }
    }

    const Plan& m_plan;
    const Injection& m_fault;
    Truth m_truth;
    std::vector<int> m_lastAttempt;
    std::vector<std::priority_queue<Entry>> m_ready;
    std::vector<Gate> m_gates;
    Micros m_now;
    std::priority_queue<Entry> m_events;
    std::vector<Fate> m_fates;
    std::vector<Seat> m_seats;
    std::vector<int> m_firstSeat;
    std::vector<Activity> m_activity;
    std::vector<int> m_idle;
    std::int64_t m_scheduled = 0;
    int m_deploys = 0;
    int m_killer = -1;
};

} // namespace

Truth simulate(const Plan& plan, std::vector<Job> jobs, const Injection& fault, Micros until)
{
    return Engine(plan, std::move(jobs), fault).run(until);
}

} // namespace qs::sim
