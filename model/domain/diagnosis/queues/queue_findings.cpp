#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/queues/queue_advice.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {

namespace {

constexpr Threshold mostQueuesApart{3, "More than %1 such queues are told as one.",
                                    "So many share a cause, and each would be an alert."};

Advice startWorkers(const std::optional<QString>& queue, const Assessment& assessment)
{
    return adviceForQueue(situation::startWorker, infoOf(FindingKind::NoWorkers).advice, queue, assessment);
}

Finding unclaimedJobs(const JudgedQueue& queue, const Assessment& assessment)
{
    Finding finding = aboutQueue(queue, assessment);
    const qint64 count = queue.waiting.value;
    if (queue.stall == Stall::NoWorker || queue.stall == Stall::NotServed)
        finding.severity = Severity::Critical;
    finding.title =
        (queue.name.isEmpty() ? Tr::phrase("Nobody takes %1 due {job|jobs}", nullptr, count)
                              : Tr::phrase("Nobody takes %1 due {job|jobs} in the queue %2", nullptr, count))
            .arg(queue.waiting.phrase(), queue.name);
    finding.evidence =
        withAssumptions(Tr::phrase("The oldest has waited %1. %2 Waiting: %3")
                            .arg(Phrase::span(assessment.now() - queue.oldestDue.value_or(assessment.now())),
                                 queue.reason, listSome(finding.concerns.tasks)),
                        withAssumedZone({}, assessment.context()));
    if (queue.stall == Stall::NoWorker)
        finding.advice = startWorkers(queue.name, assessment);
    else if (queue.stall == Stall::WorkersBusy)
        finding.advice =
            adviceForQueue(situation::serveQueue,
                           Tr::phrase("Add a worker for this queue, or move the long jobs to a queue of their own."),
                           queue.name, assessment);
    else
        finding.advice = adviceForQueue(
            situation::serveQueue,
            queue.stall == Stall::NotServed
                ? Tr::phrase(
                      "Add this queue to a worker's configuration, or enqueue its jobs to a queue that is served.")
                : infoOf(FindingKind::UnclaimedJobs).advice,
            queue.name, assessment);
    return finding;
}

Finding unknownTasks(const JudgedQueue& queue, const Assessment& assessment)
{
    Finding finding = aboutQueue(queue, assessment);
    const QStringList& tasks = queue.unknownTasks;
    qint64 waiting = 0;
    finding.since.reset();
    const QSet<QString> unknown(tasks.begin(), tasks.end());
    for (const TaskLoad* load : loadsInQueue(queue.name, assessment)) {
        if (unknown.contains(load->task)) {
            waiting += load->waiting;
            finding.since = earlier(finding.since, load->oldestDue);
        }
    }
    finding.title = Tr::phrase("No worker has the {task|tasks} %1", nullptr, tasks.size()).arg(listSome(tasks));
    finding.evidence =
        Tr::phrase("%Ln {job waits|jobs wait} in the queue %1, whose workers are alive and run only other tasks.",
                   nullptr, waiting)
            .arg(queueLabel(queue.name));
    finding.concerns.tasks = tasks;
    finding.rows = Filter::waiting(queue.held > 0, queue.name, tasks.size() == 1 ? tasks.first() : QString());
    finding.advice = {Tr::phrase(
        "Give a worker that task and restart it. If the name is a mistake, cancel the jobs. More of the same workers would not help.")};
    return finding;
}

QList<Finding> stalledQueues(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const JudgedQueue& queue : assessment.queues) {
        if (queue.stall != Stall::None && queue.stall != Stall::TaskUnknown)
            findings << unclaimedJobs(queue, assessment);
    }
    return findings;
}

/// One finding for all queues, where none has a worker.
std::optional<Finding> noWorkers(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    const bool takenLately = assessment.anyTakenLately();
    const bool none = assessment.knowsWorkers() ? assessment.living("worker").isEmpty()
                                                : !takenLately && assessment.count(JobState::Running).value == 0;
    const qint64 waiting = summary.jobs.waiting() - assessment.waitingAsAllowed();
    const QList<Finding> unclaimed = none ? stalledQueues(assessment) : QList<Finding>();
    const bool seemGone =
        assessment.knowsWorkers() || std::ranges::any_of(assessment.queues, [&](const JudgedQueue& each) {
            return each.oldestWait > assessment.context().settings.staleThreshold();
        });
    if (!none || waiting == 0 || unclaimed.size() == 1 || (unclaimed.isEmpty() && (!seemGone || takenLately)))
        return {};
    Finding finding{
        .severity = unclaimed.isEmpty() ? Severity::Notice : unclaimed.first().severity,
        .title = assessment.knowsWorkers() ? Tr::phrase("No worker is alive") : Tr::phrase("No worker takes jobs"),
        .evidence =
            unclaimed.isEmpty()
                ? Tr::phrase("%Ln {job is|jobs are} due, and will wait until a worker starts.", nullptr, waiting)
                : Tr::phrase("%Ln due {job waits|jobs wait}, in %1 queues.", nullptr, waiting).arg(unclaimed.size()),
        .rows = JobState::Pending,
        .advice = startWorkers({}, assessment)};
    for (const Finding& each : unclaimed) {
        finding.since = earlier(finding.since, each.since);
        finding.concerns.queues << each.subject;
    }
    finding.affected = waiting;
    finding.figure = {Figure::Measure::Waiting};
    if (summary.jobs.held > 0)
        finding.rows = Filter::waiting(true);
    return finding;
}

Finding pausedQueue(const JudgedQueue& queue, const Assessment& assessment)
{
    Finding finding{.subject = queue.name,
                    .severity = Severity::Notice,
                    .title = Tr::phrase("The queue %1 is paused").arg(queueLabel(queue.name)),
                    .evidence = Tr::phrase("%Ln due {job waits|jobs wait} until it is resumed.", nullptr, queue.held),
                    .rows = Filter::heldIn(queue.name),
                    .remedy = Intent::on(Action::ResumeQueue, {queue.name}),
                    .remedyLabel = Tr::phrase("Resume…"),

                    .concerns = {.queues = {queue.name}, .holdKeys = {queue.name}}};
    // A pause that has its own remedy is not lifted by resuming the one queue.
    for (const HeldJobs* each : holdsInQueue(queue.name, assessment)) {
        const Hold& hold = each->hold;
        if (hold.kind == HoldKind::Pause && hold.key == queue.name && !hold.advice.command.isEmpty() &&
            !assessment.traits().changes.actions.contains(Action::ResumeQueue)) {
            finding.remedy = {};
            finding.advice = hold.advice.filled({{{"key", queue.name}, {"queue", queue.name}}});
        }
    }
    return finding;
}

QList<Finding> queuesWithUnknownTasks(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const JudgedQueue& queue : assessment.queues) {
        if (queue.stall == Stall::TaskUnknown)
            findings << unknownTasks(queue, assessment);
    }
    return findings;
}

QList<Finding> pausedQueues(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const JudgedQueue& queue : assessment.queues) {
        if (queue.stall == Stall::None && queue.state == QueueState::Paused && queue.held > 0)
            findings << pausedQueue(queue, assessment);
    }
    return findings;
}

bool lacksAnyWorker(const Finding&, const Finding& unclaimed, const Assessment& assessment)
{
    const Stall stall = scope::stallOf(unclaimed, assessment);
    return stall == Stall::NoWorker || stall == Stall::NotTaken || stall == Stall::WorkersBusy;
}

std::optional<Finding> manyUnclaimed(const QList<Finding>& unexplained)
{
    Finding all{.subject = "*",
                .severity = Severity::Warning,
                .rows = JobState::Pending,
                .affected = 0,
                .figure = Figure{Figure::Measure::Waiting}};
    for (const Finding& each : unexplained) {
        if (each.kind != FindingKind::UnclaimedJobs || each.easing)
            continue;
        all.severity = std::min(all.severity, each.severity);
        all.since = earlier(all.since, each.since);
        all.affected = all.affected.value_or(0) + each.affected.value_or(0);
        all.concerns.queues << each.subject;
        all.advice = all.concerns.queues.size() == 1 ? each.advice : all.advice;
    }
    if (all.concerns.queues.size() <= *mostQueuesApart)
        return {};
    all.title = Tr::phrase("Nobody takes the due jobs of %Ln queues", nullptr, all.concerns.queues.size());
    all.evidence = Tr::phrase("%Ln {job waits|jobs wait} in them: %1.", nullptr, all.affected.value_or(0))
                       .arg(listSome(all.concerns.queues));
    // The system's own command is for one queue.
    all.advice.command.clear();
    return all;
}

bool standsForItsQueue(const Finding& all, const Finding& one, const Assessment&)
{
    return all.concerns.queues.size() > 1 && one.concerns.queues.size() == 1;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::NoWorkers>()
{
    return {
        .id = "no-workers",
        .topic = Topic::Queues,
        .meaning =
            "Jobs wait, and no worker is alive, or none takes any. It is a notice until a queue has `unclaimed-jobs`.",
        .explains = {Symptom::Late, Symptom::Missing},
        .advice = Tr::phrase("Start a worker, and look in the logs for why the others stopped."),
        .rules = {noWorkers},
        .causes = {{FindingKind::UnclaimedJobs, lacksAnyWorker},
                   {FindingKind::RoleMissing, scope::roleOfAFleetThatIsDown},
                   {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::allWorkersDown), Fit::Possible},
                   {FindingKind::JobsMissing, scope::beganTogether},
                   {FindingKind::SchedulesOverdue, scope::nobodyToFire}},
        .amendsRemedy = lendStartCommand};
}

template <>
KindInfo declareKind<FindingKind::UnclaimedJobs>()
{
    return {
        .id = "unclaimed-jobs",
        .topic = Topic::Queues,
        .meaning =
            "No job of a queue was taken for longer than an idle worker needs: 30 s or two of its polls, up to the stale threshold if no worker is idle, and 10 minutes if all are busy; and for longer than is routine there, as where cron starts the workers. Where neither heartbeats nor a past tell what is routine, it takes 10 minutes, unless `stale-threshold` is set. In the runtime it is also raised when no living worker has a waiting job's task.",
        .is = Symptom::Late,
        .explains = {Symptom::Late, Symptom::Missing, Symptom::RunningOut},
        .thresholds = {mostQueuesApart},
        .advice =
            Tr::phrase("Check that a worker is set up for this queue and knows its tasks. If one is, restart it."),
        .rules = {stalledQueues, queuesWithUnknownTasks},
        .sumsUp = manyUnclaimed,
        .causes = {{FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)},
                   {FindingKind::SchedulesOverdue, scope::nobodyToFire},
                   {FindingKind::JobsExpiring, scope::sameQueue, Fit::Strong},
                   {FindingKind::BacklogGrowing, scope::sameQueue},
                   {FindingKind::JobsMissing, scope::beganTogether},
                   {FindingKind::NoProgress}},
        .covers = {{FindingKind::UnclaimedJobs, standsForItsQueue},
                   {FindingKind::RoleMissing, scope::roleOfAFleetThatIsDown}},
        .amendsRemedy = lendStartCommand};
}

template <>
KindInfo declareKind<FindingKind::QueuePaused>()
{
    return {.id = "queue-paused",
            .topic = Topic::Queues,
            .meaning = "Due jobs wait in a paused queue. It is a notice.",
            .explains = {Symptom::Late},
            .advice = Tr::phrase("Resume it, once the reason for the pause is gone."),
            .rules = {pausedQueues}};
}

} // namespace qs
