#include "model/domain/diagnosis/queues/backlog_causes.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/flow/surge.h"

namespace qs {

namespace {

/// Jobs take longer if they take this many times as long as usual. Load alone can come near to doubling that.
constexpr int slowerFactor = 2;

class BacklogJudge {
public:
    BacklogJudge(const JudgedQueue& queue, Instant since, const Assessment& assessment)
        : m_queue(queue), m_assessment(assessment), m_flow(assessment.history.flow),
          m_during{m_flow.stepAt(since).from, m_flow.known().extent().to}, m_before(flow::timeBefore(m_flow, m_during)),
          m_knownBefore(m_flow.known().lengthWithSuccesses(m_before))
    {
    }

    BacklogCause judge(QMap<Instant, QList<flow::Surge>>& knownSurges) const
    {
        if (m_knownBefore < 5min || m_during.length() <= 0s)
            return {.evidence = whatFillsItsSlots()};
        BacklogCause cause;
        const auto slowed = taskWithSlowRuns().or_else([this] { return slowedTask(); });
        if (!knownSurges.contains(m_during.from))
            knownSurges.insert(m_during.from, flow::findSurges(m_flow, m_during));
        const auto surge = largestSurge(knownSurges[m_during.from]);
        if (slowed && (!surge || surge->key.task != *slowed)) {
            cause = {Tr::phrase("jobs of %1 run far longer than usual").arg(*slowed),
                     {},
                     Tr::phrase("Find what slowed it down."),
                     {},
                     *slowed};
        } else if (surge) {
            cause = {Tr::phrase("more jobs of %1 arrive").arg(surge->key.task),
                     Tr::phrase("%1 of them came each minute, against %2 before.")
                         .arg(Phrase::number(surge->perMinute, 1), Phrase::number(surge->before, 1)),
                     Tr::phrase("Find what sends them, or give them a queue of their own."),
                     {},
                     surge->key.task,
                     flow::beginningOf(*surge, m_flow, m_during)};
        } else if (takesFewerJobs()) {
            cause = {Tr::phrase("too few workers take its jobs"),
                     Tr::phrase("Before, it got through %1 jobs a minute.").arg(Phrase::number(endedBefore(), 1)),
                     Tr::phrase("Find out where its workers went.")};
        }
        if (cause.evidence.isEmpty())
            cause.evidence = whatFillsItsSlots();
        if (!surge)
            cause.ruledOut << Tr::phrase("No more jobs arrive than before.");
        if (!slowed && m_queue.capacity.timePerJob)
            cause.ruledOut << Tr::phrase("Jobs run as long as usual.");
        if (m_queue.held == 0)
            cause.ruledOut << Tr::phrase("No job is held.");
        return cause;
    }

private:
    Phrase whatFillsItsSlots() const
    {
        QMap<QString, QList<Instant>> claims;
        for (const Job* job : claimsInQueue(m_queue.name, m_assessment)) {
            if (job->claimed.at)
                claims[job->task] << *job->claimed.at;
        }
        const auto most = std::ranges::max_element(claims, {}, &QList<Instant>::size);
        if (most == claims.end())
            return {};
        return Tr::phrase("%1 fills %L2 of the %L3 slots that are at work, for up to %4.")
            .arg(most.key(), most->size(), m_queue.running,
                 Phrase::span(std::max<Duration>(0s, m_assessment.now() - std::ranges::min(*most))));
    }

    double endedBefore() const
    {
        return 60 * static_cast<double>(m_flow.sum({m_queue.name}, m_before).ended()) / toSeconds(m_knownBefore);
    }

    /// Workers that hold none of its jobs may still be its own, so other queues count unless they are known apart.
    bool sharesWorkers(const QString& other) const
    {
        const AssessmentIndex& index = *m_assessment.index;
        return other == m_queue.name || index.living == 0 || index.pools.shareAWorker(other, m_queue.name);
    }

    /// By the slots' time that the extra jobs take, or by their number where that is not known.
    std::optional<flow::Surge> largestSurge(QList<flow::Surge> surges) const
    {
        surges.removeIf([&](const flow::Surge& each) {
            return 3 * each.extra < static_cast<double>(m_queue.waiting.value + m_queue.held) ||
                   !sharesWorkers(each.key.queue);
        });
        const auto largest = std::ranges::max_element(surges, {}, [&](const flow::Surge& each) {
            const flow::TaskStudy task = studyOf(m_assessment).tasks.value(each.key.task);
            return each.extra * toSeconds(task.usualRun.value_or(task.usualAge.value_or(1s)));
        });
        return largest != surges.end() ? std::optional(*largest) : std::nullopt;
    }

    /// Of its tasks whose finished runs have become slow, the one that has lost most time by that.
    std::optional<QString> taskWithSlowRuns() const
    {
        std::optional<QString> slowest;
        Duration most{};
        m_flow.forEach({m_queue.name}, [&](const flow::Key& key, const flow::Steps&) {
            const auto slow = studyOf(m_assessment).tasks.value(key.task).slow;
            if (!slow || slow->includesWait || slow->present < slowerFactor * slow->usual)
                return;
            if (const Duration lost = (slow->present - slow->usual) * slow->runs;
                lost > most && lost > m_during.length() / 10)
                std::tie(slowest, most) = std::pair(key.task, lost);
        });
        return slowest;
    }

    /// The task that fills most slots, if its jobs have been in them for far longer than usual. This needs no finished
    /// run, so it also holds where those do not tell when they began, and where none ends.
    std::optional<QString> slowedTask() const
    {
        QHash<QString, qint64> overdue;
        qint64 claims = 0;
        for (const Job& job : m_assessment.claims) {
            if (!job.claimed.at || !sharesWorkers(job.queue))
                continue;
            claims += job.queue == m_queue.name ? 1 : 0;
            const flow::TaskStudy task = studyOf(m_assessment).tasks.value(job.task);
            const auto usual = task.usualRun ? task.usualRun : task.usualAge;
            if (usual && m_assessment.now() - *job.claimed.at > std::max<Duration>(3 * slowerFactor * *usual, 10s))
                ++overdue[job.task];
        }
        const auto most = std::ranges::max_element(overdue);
        if (most == overdue.end() || 2 * *most < claims)
            return {};
        // One long run can be chance, so the queue must also be slower on the whole.
        const flow::Figures before = m_flow.sum({m_queue.name}, m_before);
        const auto usual = (before.run.isEmpty() ? before.age : before.run).mean();
        const auto present =
            m_queue.running > 0 && m_queue.finishedPerMinute > 0
                ? std::optional(static_cast<double>(m_queue.running) * 60 / m_queue.finishedPerMinute.value_or(1))
                : std::nullopt;
        return !present || !usual || *present > slowerFactor * toSeconds(*usual) ? std::optional(most.key())
                                                                                 : std::nullopt;
    }

    bool takesFewerJobs() const
    {
        return m_queue.held == 0 && m_queue.finishedPerMinute && *m_queue.finishedPerMinute < 0.9 * endedBefore();
    }

    const JudgedQueue& m_queue;
    const Assessment& m_assessment;
    const flow::Flow& m_flow;
    TimeRange m_during;
    TimeRange m_before;
    Duration m_knownBefore;
};

} // namespace

BacklogCause BacklogCauses::of(const JudgedQueue& queue, Instant since, const Assessment& assessment)
{
    constexpr int mostExplained = 50;
    return ++m_asked <= mostExplained ? BacklogJudge(queue, since, assessment).judge(m_surges) : BacklogCause();
}

} // namespace qs
