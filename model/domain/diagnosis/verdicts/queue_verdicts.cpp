#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {

namespace {

/// Jobs may wait this long behind workers that are all at work.
constexpr Duration busyPatience = 10min;
/// A shorter wait needs no word of explanation.
constexpr Duration noticeableWait = 1min;

/// The sum of a queue's tasks.
struct QueueLoad {
    TaskLoad sum;
    QList<const Job*> claims;
    /// Those of its tasks that not every worker can run.
    QList<const TaskLoad*> needy;
};

void addTo(TaskLoad& sum, const TaskLoad& load)
{
    sum.waiting += load.waiting;
    sum.held += load.held;
    sum.failed += load.failed;
    sum.oldestDue = earlier(sum.oldestDue, load.oldestDue);
    sum.lastTaken = std::max(sum.lastTaken, load.lastTaken);
    sum.youngestTaken = std::max(sum.youngestTaken, load.youngestTaken);
}

class QueueJudge {
public:
    explicit QueueJudge(const Assessment& assessment)
        : m_assessment(assessment), m_summary(assessment.observation.summary), m_living(assessment.living("worker"))
    {
        for (const QString& name : m_summary.jobs.pausedByQueue.keys())
            m_queues.insert(name, {});
        for (const TaskLoad& load : m_summary.jobs.loads) {
            addTo(m_queues[load.queue].sum, load);
            addTo(m_all, load);
            if (!load.needs.isEmpty() && load.waiting > 0)
                m_queues[load.queue].needy << &load;
        }
        for (const Job& job : assessment.claims) {
            QueueLoad& load = m_queues[job.queue];
            load.claims << &job;
            load.sum.lastTaken = std::max(load.sum.lastTaken, job.claimed.at);
            m_all.lastTaken = std::max(m_all.lastTaken, job.claimed.at);
        }
        for (auto [name, load] : m_queues.asKeyValueRange())
            load.sum.lastTaken = std::max(load.sum.lastTaken, assessment.history.queues.value(name).movedAt);
        for (const JudgedWorker* each : m_living) {
            m_fleetStarted = std::min(m_fleetStarted, each->worker.started.at.value_or(Instant()));
            m_anyStoresQueues = m_anyStoresQueues || each->worker.queues;
        }
        m_anyRuns = assessment.count(JobState::Running).value > 0;
        m_whyNotServed = whyNotServed();
    }

    QList<JudgedQueue> judge() const
    {
        QList<JudgedQueue> queues;
        const QHash<QString, flow::Flow> flows = flow::splitBy(m_assessment.history.flow, &flow::Key::queue);
        const flow::Flow quiet = flow::withoutSteps(m_assessment.history.flow);
        for (const auto& [name, load] : m_queues.asKeyValueRange()) {
            JudgedQueue queue = figuresOf(name, load);
            queue.maxWait = m_assessment.context().settings.duration(setting::queueMaxWait(name));
            queue.limits = m_summary.jobs.limitsByQueue.value(name);
            const Servers servers = serversOf(name, m_assessment);
            queue.unknownTasks = servers.living > 0 ? unknownTasksIn(name, load) : QStringList();
            const Stall stall = queue.unknownTasks.isEmpty() ? stallOf(name, load, servers) : Stall::TaskUnknown;
            queue.stall = queue.waitsAsAllowed() ? Stall::None : stall;
            const bool shared = servers.holdJobsOutside(name) || (servers.anyWithUnknownQueues && m_queues.size() > 1);
            queue.state = m_summary.jobs.pausedByQueue.value(name) ? QueueState::Paused : queue.state;
            addFlowFigures(queue, flows.value(name, quiet), servers.slotCount, shared, m_assessment);
            std::tie(queue.state, queue.reason) = stateOf(queue, load);
            queues << queue;
        }
        std::ranges::stable_sort(queues, {}, [](const JudgedQueue& each) { return each.state; });
        return queues;
    }

private:
    JudgedQueue figuresOf(const QString& name, const QueueLoad& load) const
    {
        const TaskLoad& sum = load.sum;
        JudgedQueue queue{.name = name,
                          .waiting = {sum.waiting, m_summary.jobs.counts.value(JobState::Pending).capped},
                          .held = sum.held,
                          .running = load.claims.size(),
                          .failed = sum.failed,
                          .oldestDue = sum.oldestDue};
        queue.stuck = std::ranges::count(load.claims, JobState::Stuck, &Job::state);
        if (sum.oldestDue)
            queue.oldestWait =
                std::max<Duration>(0s, std::chrono::floor<std::chrono::seconds>(m_summary.takenAt - *sum.oldestDue));
        return queue;
    }

    /// How long a due job may wait before an idle worker should have come for it.
    Duration patience(bool someoneIsIdle) const
    {
        const Duration threshold = std::min<Duration>(m_assessment.context().settings.staleThreshold(), 5min);
        // With no idle worker, cron may be about to start one.
        return std::max(someoneIsIdle ? std::max(threshold / 3, std::min<Duration>(threshold, 30s)) : threshold,
                        2 * m_assessment.traits().workers.pollInterval);
    }

    /// With no heartbeats and no past, workers that cron starts, or that start on demand, look like none at all.
    bool mayBeBetweenRuns(Instant oldestDue) const
    {
        return !m_assessment.knowsWorkers() && m_living.isEmpty() &&
               !m_assessment.context().settings.values().contains(setting::staleThreshold) &&
               m_assessment.history.flow.known().lengthWithSuccesses({Instant(), oldestDue}) < defaultLateWait;
    }

    QStringList unknownTasksIn(const QString& name, const QueueLoad& load) const
    {
        // A deploy may enqueue a new task a moment before its workers are up.
        const Instant dueBy =
            m_summary.takenAt - std::min<Duration>(m_assessment.context().settings.staleThreshold(), 10s);
        QStringList tasks;
        for (const TaskLoad* task : load.needy) {
            // A silent worker that has the task is the cause itself.
            if (task->oldestDue < dueBy && !m_assessment.index->pools.anyHas(name, task->needs))
                tasks << task->task;
        }
        return tasks;
    }

    Stall stallOf(const QString& name, const QueueLoad& load, const Servers& servers) const
    {
        const TaskLoad& sum = load.sum;
        if (!sum.oldestDue || m_summary.jobs.pausedByQueue.value(name))
            return Stall::None;
        const Instant now = m_summary.takenAt;
        const Duration stalled = now - std::max({*sum.oldestDue, sum.lastTaken.value_or(Instant()),
                                                 m_summary.jobs.finishedCountedSince.value_or(Instant())});
        const bool idle = servers.anyIdleAndHeard;
        const bool justStarted = !m_living.isEmpty() && now - m_fleetStarted < std::min<Duration>(patience(true), 1min);
        if (stalled <= std::max(patience(idle), usualStandstill(name, m_assessment)) || justStarted)
            return Stall::None;
        if (m_assessment.knowsWorkers() && servers.living == 0)
            return m_living.isEmpty() ? Stall::NoWorker : Stall::NotServed;
        if (m_summary.jobs.queuesWithoutWorker.contains(name))
            return Stall::NotServed;
        if (stalled <= defaultLateWait && mayBeBetweenRuns(*sum.oldestDue))
            return Stall::None;

        const bool passedOver = m_all.youngestTaken > *sum.oldestDue + patience(idle);
        const bool ownRuns = std::ranges::count(load.claims, JobState::Running, &Job::state) > 0;
        const bool allAtWork = !idle && (servers.living == 0 ? m_anyRuns : servers.anyRunsAJob);
        // Workers that take the oldest first are working their way towards it.
        const bool inLine = !passedOver && m_all.lastTaken > now - patience(idle) && (!idle || servers.living > 1);
        if (ownRuns && std::ranges::any_of(holdsInQueue(name, m_assessment),
                                           [](const HeldJobs* each) { return each->hold.blocksQueue; }))
            return Stall::None;
        if (ownRuns || allAtWork || inLine) {
            if (stalled <= (inLine && !ownRuns ? 3 * busyPatience : busyPatience))
                return Stall::None;
            return passedOver && !ownRuns ? Stall::NotTaken : Stall::WorkersBusy;
        }
        return Stall::NotTaken;
    }

    Phrase whyNotTaken(const QString& name) const
    {
        if (!m_assessment.knowsWorkers())
            return m_all.lastTaken > m_summary.takenAt - busyPatience
                       ? Tr::phrase("Jobs of other queues are being taken, so no worker seems to serve this one.")
                       : Tr::phrase(
                             "No job has been taken lately, and no heartbeats are stored, so the workers may be gone.");
        const qint64 idle = serversOf(name, m_assessment).idle;
        if (idle == 0)
            return Tr::phrase("Its workers hold other jobs, and come back for none of these.");
        return m_anyStoresQueues
                   ? Tr::phrase(
                         "%Ln {worker that serves it is|workers that serve it are} idle, and may be hung or not know the task.",
                         nullptr, idle)
                   : Tr::phrase("%Ln {worker is|workers are} idle, but may serve other queues or not know the task.",
                                nullptr, idle);
    }

    Phrase whyNotServed() const
    {
        QStringList served;
        for (const JudgedWorker* each : m_living)
            served << each->worker.queues.value_or(QStringList());
        served.removeDuplicates();
        if (served.isEmpty())
            return Tr::phrase("No living worker serves it.");
        return Tr::phrase("No living worker serves it. They serve only: %1.").arg(listSome(served));
    }

    std::pair<QueueState, Phrase> stateOf(const JudgedQueue& queue, const QueueLoad& load) const
    {
        using enum QueueState;
        if (m_summary.jobs.pausedByQueue.value(queue.name))
            return {Paused, Tr::phrase("Someone paused it.")};
        switch (queue.stall) {
        case Stall::NoWorker: return {Unserved, Tr::phrase("No worker is known to be alive.")};
        case Stall::NotServed: return {Unserved, m_whyNotServed};
        case Stall::TaskUnknown:
            return {Unserved,
                    Tr::phrase("None of its workers has the {task|tasks} %1.", nullptr, queue.unknownTasks.size())
                        .arg(listSome(queue.unknownTasks))};
        case Stall::NotTaken: return {Unserved, whyNotTaken(queue.name)};
        case Stall::WorkersBusy: return {Behind, Tr::phrase("Its workers are busy with other jobs.")};
        case Stall::None: break;
        }
        if (queue.held > 0 && queue.waiting.value == 0 && queue.limits != QueueLimits())
            return {Flowing, Tr::phrase("Its jobs wait their turn, at its limit of %1.").arg(queue.limits.phrase())};
        // Whether it is behind is for the findings to say.
        if (queue.waitsAsAllowed() && queue.oldestWait > noticeableWait)
            return {Flowing, Tr::phrase("No job has waited longer than the %1 that it may.")
                                 .arg(Phrase::span(queue.maxWait.value_or(0s)))};
        if (queue.oldestWait > queue.lateAfter)
            return {Flowing, Tr::phrase("It is working off a backlog.")};
        if (queue.oldestWait > noticeableWait)
            return {Flowing, Tr::phrase("No job is late before it has waited %1.").arg(Phrase::span(queue.lateAfter))};
        if (queue.waiting.value + queue.held + queue.running > 0 || queue.finishedPerMinute > 0 ||
            load.sum.lastTaken > m_summary.takenAt - TaskLoad::recentSpan)
            return {Flowing, Tr::phrase("No job has waited long.")};
        return {Idle, Tr::phrase("Nothing waits, and no job was seen to run lately.")};
    }

    const Assessment& m_assessment;
    const Summary& m_summary;
    QList<const JudgedWorker*> m_living;
    QMap<QString, QueueLoad> m_queues;
    TaskLoad m_all;
    Instant m_fleetStarted = Instant::max();
    bool m_anyStoresQueues = false;
    bool m_anyRuns = false;
    Phrase m_whyNotServed;
};

} // namespace

QList<JudgedQueue> judgeQueues(const Assessment& assessment)
{
    return QueueJudge(assessment).judge();
}

} // namespace qs
