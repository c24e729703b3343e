#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include <ranges>

namespace qs {

namespace {

/// After so many steps, the jobs up to the end of the chain are told as one.
constexpr qsizetype stepsToldSingly = 12;

Severity severityOf(JobState state)
{
    return state == JobState::Stuck || state == JobState::Failed ? Severity::Critical : Severity::Fine;
}

Severity severityOf(Verdict verdict)
{
    if (verdict == Verdict::Alive)
        return Severity::Fine;
    return verdict <= Verdict::Suspect ? Severity::Critical : Severity::Notice;
}

Phrase aboutItsTimes(const Job& job, const Assessment& assessment)
{
    const Instant now = assessment.now();
    if (job.isClaimed() && job.claimed.at) {
        const auto task = std::ranges::find(assessment.tasks, job.task, &JudgedTask::name);
        const auto usual = task != assessment.tasks.end() ? (task->usual ? task->usual : task->median)
                                                          : studyOf(assessment).tasks.value(job.task).usualRun;
        return (usual ? Tr::phrase("Claimed %1 ago; jobs of this task usually take %2.")
                      : Tr::phrase("Claimed %1 ago."))
            .arg(Phrase::span(now - *job.claimed.at), Phrase::briefSpan(usual.value_or(0s)));
    }
    if (const auto due = job.due.at ? job.due.at : job.created.at; due && job.state == JobState::Pending)
        return Tr::phrase("It has waited %1.").arg(Phrase::span(now - *due));
    if (job.due.at && *job.due.at > now && !job.finished.at)
        return Tr::phrase("It is due in %1.").arg(Phrase::span(*job.due.at - now));
    return job.finished.at ? Tr::phrase("It ended %1 ago.").arg(Phrase::span(now - *job.finished.at)) : Phrase();
}

class ChainBuilder {
public:
    ChainBuilder(const Assessment& assessment, const HolderLookup& find) : m_assessment(assessment), m_find(find) {}

    QList<Step> steps() const { return m_steps; }

    void add(const Job& job)
    {
        const bool seen =
            std::ranges::any_of(m_steps, [&](const Step& each) { return each.kind == "job" && each.id == job.id; });
        m_steps << Step{
            "job",
            job.id,
            idOf(job.state),
            job.label(),
            Phrase::join(
                {job.hold || job.reason.isEmpty() ? Phrase() : withAssumptions(job.reason, job.assumptions) + ".",
                 aboutItsTimes(job, m_assessment)},
                " "),
            isFarTooSlow(job, m_assessment) ? Severity::Warning : severityOf(job.state)};
        if (seen)
            return;
        if (job.hold)
            add(*job.hold);
        else if (job.isClaimed())
            addWorkerOf(job);
        else if (const JudgedQueue* queue = m_assessment.queue(job.queue);
                 queue != nullptr && job.state == JobState::Pending)
            m_steps << Step{"queue",
                            queue->name,
                            idOf(queue->state),
                            Tr::phrase("the queue %1").arg(queueLabel(queue->name)),
                            queue->reason,
                            queue->state <= QueueState::Behind ? Severity::Warning : Severity::Fine};
    }

    void add(const Hold& hold)
    {
        m_steps << Step{"hold", hold.key, idOf(hold.kind), hold.label(), hold.says + "."};
        if (hold.kind == HoldKind::Role) {
            addRole(hold.key);
            return;
        }
        const auto holder = find(hold.holder);
        const auto& chains = m_assessment.observation.summary.holds.chains;
        const auto end = chains.constFind(hold.holder);
        const bool endsHere = end == chains.cend() || end->last.holder == hold.holder;
        if (!endsHere && (!holder || m_steps.size() >= stepsToldSingly))
            addRestOfChain(*end);
        else if (holder)
            add(*holder);
        else if (hold.tellsHolder && hold.holder.isEmpty())
            m_steps << Step{"job",
                            {},
                            "gone",
                            Tr::phrase("no job"),
                            Tr::phrase("Nothing holds it, so nothing will give it back."),
                            Severity::Critical};
    }

private:
    std::optional<Job> find(const QString& id) const { return m_find ? m_find(id) : holderNamed(id, m_assessment); }

    void addRestOfChain(const ChainEnd& end)
    {
        m_steps << Step{"job",
                        {},
                        idOf(JobState::Pending),
                        Tr::phrase("%Ln more {job|jobs}", nullptr, end.jobs),
                        Tr::phrase("Each waits for the next.")};
        add(end.last);
    }

    void addWorkerOf(const Job& job)
    {
        if (const JudgedWorker* holder = job.holderUnknown ? nullptr : m_assessment.worker(job.workerKey)) {
            const Phrase heard =
                holder->lastHeard
                    ? Tr::phrase("Last heard %1 ago.").arg(Phrase::span(m_assessment.now() - *holder->lastHeard))
                    : Phrase();
            m_steps << Step{"worker",
                            holder->worker.key,
                            idOf(holder->verdict),
                            holder->worker.label(),
                            Phrase::join({withAssumptions(holder->reason, holder->assumptions) + ".", heard}, " "),
                            severityOf(holder->verdict)};
        } else if (!job.holderUnknown && m_assessment.knowsWorkers()) {
            m_steps << Step{"worker",
                            job.workerKey,
                            "gone",
                            Tr::phrase("a worker that is gone"),
                            Tr::phrase("It has no row any more."),
                            severityOf(job.state)};
        }
    }

    void addRole(const QString& name)
    {
        // A recorded assessment has its findings, and not the facts behind them.
        for (const Finding& each : m_assessment.findings.isEmpty()
                                       ? findingsOf(infoOf(FindingKind::RoleMissing), m_assessment)
                                       : m_assessment.findings) {
            if (each.kind == FindingKind::RoleMissing && each.subject == name)
                m_steps << Step{"role", name, "missing", each.title, each.evidence, Severity::Critical};
        }
    }

    const Assessment& m_assessment;
    const HolderLookup& m_find;
    QList<Step> m_steps;
};

/// The finding that says most about the end of the chain, or else about any link before it.
const Finding* findingBehind(const Job& job, const QList<Step>& steps, const Assessment& assessment)
{
    for (const Step& step : std::views::reverse(steps)) {
        const auto found = std::ranges::find_if(assessment.findings, [&](const Finding& each) {
            const Concerns& about = each.concerns;
            if (step.kind == "queue" && each.kind == FindingKind::NoWorkers)
                return about.queues.isEmpty() || about.queues.contains(step.id);
            if (step.kind == "queue")
                return about.queues.contains(step.id) &&
                       (each.kind != FindingKind::Overtaken || about.tasks.contains(job.task)) &&
                       (each.kind == FindingKind::Overtaken || each.kind == FindingKind::UnclaimedJobs ||
                        each.kind == FindingKind::QueueBehind);
            return (step.kind == "job" && about.jobs.contains(step.id)) ||
                   (step.kind == "hold" && !step.id.isEmpty() && about.holdKeys.contains(step.id)) ||
                   (step.kind == "role" && each.kind == FindingKind::RoleMissing && each.subject == step.id);
        });
        if (found != assessment.findings.end())
            return &*found;
    }
    return nullptr;
}

Phrase whileItRuns(const Job& job, const Assessment& assessment)
{
    const Duration ran = assessment.now() - job.claimed.at.value_or(assessment.now());
    const auto longest = assessment.observation.past.tasks.value(job.task).longest;
    const auto task = std::ranges::find(assessment.tasks, job.task, &JudgedTask::name);
    if (!longest)
        return Tr::phrase("No finished run tells how long it should take. If %1 is too long, look at its worker.")
            .arg(Phrase::span(ran));
    // A quick job is seen a moment after it has ended.
    if (ran > *longest + 5s)
        return Tr::phrase(
                   "It has run for %1, and no finished run took over %2. See whether its worker still works on it.")
            .arg(Phrase::span(ran), Phrase::briefSpan(*longest));
    const auto usual = task != assessment.tasks.end() ? task->usual : std::nullopt;
    return (usual ? Tr::phrase("Nothing to do but wait: such a job usually takes %2, and has taken up to %1.")
                  : Tr::phrase("Nothing to do but wait: such a job has taken up to %1."))
        .arg(Phrase::briefSpan(*longest), Phrase::briefSpan(usual.value_or(0s)));
}

/// Empty while it is within the usual wait of its queue.
Phrase ifItWaitsTooLong(const Job& job, const Assessment& assessment)
{
    const JudgedQueue* queue = assessment.queue(job.queue);
    const Duration waited = assessment.now() - (job.due.at ? job.due.at : job.created.at).value_or(assessment.now());
    if (job.state != JobState::Pending || queue == nullptr || queue->lateAfter == 0s || waited <= queue->lateAfter)
        return {};
    return (job.hold
                ? Tr::phrase(
                      "It has waited %1, and should start within %2. See why its hold lasts so long; more workers would not help.")
                : Tr::phrase("It has waited %1, and should start within %2. See what its queue's workers are doing."))
        .arg(Phrase::span(waited), Phrase::span(queue->lateAfter));
}

/// For a job that nothing is known to be wrong with.
Phrase whetherToWait(const Job& job, const Assessment& assessment)
{
    const Instant now = assessment.now();
    if (job.isClaimed())
        return whileItRuns(job, assessment);
    if (const Phrase late = ifItWaitsTooLong(job, assessment); !late.isEmpty())
        return late;
    const Phrase left = Phrase::span(std::max<Duration>(0s, job.due.at.value_or(now) - now));
    const int usualAttempts = assessment.observation.past.tasks.value(job.task).mostAttempts;
    if (job.state == JobState::Retrying && job.attempts >= std::max(2, usualAttempts))
        return Tr::phrase(
                   "It has had %Ln {attempt|attempts}, which is more than usual, and the next is due in %1. See why they do not succeed.",
                   nullptr, job.attempts)
            .arg(left);
    if (job.state != JobState::Pending)
        return job.due.at > now ? Tr::phrase("Nothing to do but wait: it is due in %1.").arg(left)
                                : Tr::phrase("It runs once its hold is lifted.");
    const JudgedQueue* queue = assessment.queue(job.queue);
    if (queue == nullptr || queue->lateAfter == 0s)
        return Tr::phrase("It waits for a worker, and nothing tells how long that usually takes.");
    return (queue->usualWait ? Tr::phrase("Nothing to do but wait: jobs here usually start after %2, and within %1.")
                             : Tr::phrase("Nothing to do but wait: jobs here should start within %1."))
        .arg(Phrase::span(queue->lateAfter), Phrase::briefSpan(queue->usualWait.value_or(0s)));
}

/// A finding about the whole task tells why one of its jobs runs long, or is tried again.
const Finding* findingAboutItsTask(const Job& job, const Assessment& assessment)
{
    const bool begun = job.isClaimed() || job.attempts > 0;
    if (job.state == JobState::Done || job.state == JobState::Cancelled || !begun)
        return nullptr;
    const auto found = std::ranges::find_if(assessment.findings, [&](const Finding& each) {
        return !each.easing && each.concerns.tasks.contains(job.task) && each.concerns.jobs.isEmpty() &&
               infoOf(each).taskState == (job.isClaimed() ? TaskState::Slow : TaskState::Failing);
    });
    return found != assessment.findings.end() ? &*found : nullptr;
}

Finding remedyForState(const Job& job, bool inCircle, const Assessment& assessment)
{
    Finding remedy{.concerns = {.jobs = {job.id}}};
    const auto offer = [&](Action action, const Phrase& label, const Phrase& text) {
        remedy.remedy = Intent::on(action, {job.id});
        remedy.remedyLabel = label;
        remedy.advice.text = text;
    };
    if (job.state == JobState::Failed)
        offer(Action::Retry, Tr::phrase("Retry %Ln {job|jobs}…", nullptr, 1),
              Tr::phrase("Fix the cause of its error, and retry it."));
    else if (job.state == JobState::Stuck && job.superseded)
        offer(Action::Cancel, Tr::phrase("Cancel %Ln {job|jobs}…", nullptr, 1),
              Tr::phrase("Cancel it: a waiting job has the same unique key, and does its work."));
    else if (job.state == JobState::Stuck)
        offer(Action::Release, Tr::phrase("Release %Ln {job|jobs}…", nullptr, 1),
              Tr::phrase("Release it, so that it runs again."));
    else if (job.state == JobState::Done || job.state == JobState::Cancelled)
        remedy.advice.text = Tr::phrase("Nothing to do: it has ended.");
    else if (job.hold && !job.hold->holder.isEmpty())
        remedy.advice.text =
            inCircle
                ? adviceOnCircles()
                : Tr::phrase(
                      "It waits behind other jobs, and the end of that chain was not read. Ask why about the job %1.")
                      .arg(job.hold->holder);
    else if (job.hold && !job.hold->tellsHolder && !job.hold->advice.text.isEmpty())
        remedy.advice = job.hold->advice.filled({{{"key", job.hold->key}, {"queue", job.queue}, {"job", job.id}}});
    else
        remedy.advice.text = job.hold && !job.hold->tellsHolder && job.hold->kind != HoldKind::Role
                                 ? Tr::phrase("It runs once its hold is lifted.")
                                 : whetherToWait(job, assessment);
    completeRemedy(remedy, assessment);
    return remedy;
}

} // namespace

std::optional<Job> holderNamed(const QString& id, const Assessment& assessment)
{
    const auto& holders = assessment.observation.summary.holds.holders;
    if (const auto holder = holders.find(id); holder != holders.end()) {
        // It may have ended since, along with its worker.
        if (!holder->isClaimed() || assessment.observation.summary.takenAt == assessment.now())
            return judgeJob(*holder, assessment);
    }
    const Job* claim = claimWithId(id, assessment);
    return claim != nullptr ? std::optional(*claim) : std::nullopt;
}

QList<Step> chainFrom(const Job& job, const Assessment& assessment, const HolderLookup& find)
{
    ChainBuilder chain(assessment, find);
    chain.add(job);
    return chain.steps();
}

QList<Step> chainFrom(const Hold& hold, const Assessment& assessment, const HolderLookup& find)
{
    ChainBuilder chain(assessment, find);
    chain.add(hold);
    return chain.steps();
}

Explanation explainJob(const JobDetail& detail, const Assessment& assessment)
{
    const auto find = [&](const QString& id) {
        const auto read = std::ranges::find(detail.holders, id, &Job::id);
        const auto current = holderNamed(id, assessment);
        return current || read == detail.holders.end() ? current : std::optional(*read);
    };
    Explanation explanation{chainFrom(detail.job, assessment, find)};
    Job last = detail.job;
    for (const Step& step : std::as_const(explanation.steps).sliced(1))
        last = step.kind == "job" ? find(step.id).value_or(last) : last;
    const Finding* behind = findingBehind(last, explanation.steps, assessment);
    behind = behind != nullptr ? behind : findingAboutItsTask(last, assessment);
    // A finding's action may reach many jobs; the one at the end of this chain is enough.
    if (behind == nullptr || last.state == JobState::Stuck || last.state == JobState::Failed) {
        const auto isLast = [&](const Step& step) { return step.kind == "job" && step.id == last.id; };
        Job subject = behind == nullptr && last.state == JobState::Done ? detail.job : last;
        // A holder that has only just ended is about to release the key.
        if (subject.id != last.id && subject.hold)
            subject.hold->holder.clear();
        explanation.remedy = remedyForState(subject, std::ranges::count_if(explanation.steps, isLast) > 1, assessment);
        // Its holder may be in good time, and yet only the latest of many.
        if (const Phrase late = ifItWaitsTooLong(detail.job, assessment);
            last.id != detail.job.id && last.state == JobState::Running && !late.isEmpty())
            explanation.remedy.advice.text = late;
        return explanation;
    }
    const auto root = std::ranges::find(assessment.findings, behind->cause, &Finding::key);
    const Finding& cause = explanation.remedy = root != assessment.findings.end() ? *root : *behind;
    if ((root != assessment.findings.end() || cause.kind == FindingKind::NoWorkers) &&
        explanation.steps.last().kind == "queue")
        explanation.steps << Step{"finding",   cause.key(),    idOf(cause.severity),
                                  cause.title, cause.evidence, cause.severity};
    return explanation;
}

Phrase adviceOnCircles()
{
    return Tr::phrase(
        "Break the circle: take away what one of them waits for, or delete it and enqueue it anew. More workers would not help.");
}

QString headingOf(const QList<Step>& steps, qsizetype place)
{
    const Step& step = steps[place];
    const QString heading = step.heading.text();
    if (step.kind == "hold")
        return (place == 0 ? Tr::tr("Waiting for %1") : Tr::tr("waits for %1")).arg(heading);
    if (step.kind == "worker")
        return Tr::tr("on %1").arg(heading);
    if (step.kind == "queue")
        return Tr::tr("waits in %1").arg(heading);
    return step.kind == "job" && place > 0 && steps[place - 1].state != idOf(HoldKind::Parent)
               ? Tr::tr("held by %1").arg(heading)
               : heading;
}

QString stateLabelOf(const Step& step)
{
    if (step.state == "gone")
        return {};
    if (step.kind == "job")
        return labelOf(stateWithId(step.state, JobState::Pending));
    if (step.kind == "worker")
        return labelOf(stateWithId(step.state, Verdict::Unknown));
    return step.kind == "queue" ? labelOf(stateWithId(step.state, QueueState::Idle)) : QString();
}

} // namespace qs
