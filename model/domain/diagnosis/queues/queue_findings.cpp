#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {

namespace {

constexpr Threshold overtakenAfter{10min, "The jobs that start became due over %1 later.",
                                   "A priority may put a job back for a few minutes."};
constexpr Threshold sameAge{1min, "No job of the task that is within %1 of its oldest was taken.",
                            "Otherwise the task merely has a lower priority."};
constexpr Threshold longBacklog{10min, "The oldest job has waited %1.", "A burst is worked off sooner."};
constexpr Threshold fewestWaiting{20, "At least %1 jobs wait.", "Fewer show no trend."};

/// For that queue, or for all in which jobs wait.
Advice adviceFor(const char* usual, const Phrase& general, const std::optional<QString>& queue,
                 const Assessment& assessment)
{
    bool namesTasks = false;
    QList<QMap<QString, QString>> values;
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads) {
        if (load.waiting == 0 || (queue && load.queue != queue))
            continue;
        namesTasks = namesTasks || load.needs == ':' + load.task;
        values << QMap<QString, QString>{{"queue", load.queue}};
    }
    const Advice own = assessment.traits().advice.value(namesTasks ? situation::serveTasks : usual).filled(values);
    return {Phrase::join({general, own.text}, " "), own.command};
}

Advice startWorkers(const std::optional<QString>& queue, const Assessment& assessment)
{
    return adviceFor(situation::startWorker, infoOf(FindingKind::NoWorkers).advice, queue, assessment);
}

QStringList waitingTasksIn(const QString& queue, const Assessment& assessment)
{
    QStringList tasks;
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads) {
        if (load.queue == queue && load.waiting > 0)
            tasks << load.task;
    }
    return tasks;
}

Finding aboutQueue(const JudgedQueue& queue, const Assessment& assessment)
{
    return {.subject = queue.name,
            .since = queue.oldestDue,
            .rows = Filter::waiting(queue.held > 0, queue.name),
            .concerns = {.queues = {queue.name}, .tasks = waitingTasksIn(queue.name, assessment)}};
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
            adviceFor(situation::serveQueue,
                      Tr::phrase("Add a worker for this queue, or move the long jobs to a queue of their own."),
                      queue.name, assessment);
    else
        finding.advice = adviceFor(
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
    for (const TaskLoad& load : assessment.observation.summary.jobs.loads) {
        if (load.queue == queue.name && tasks.contains(load.task)) {
            waiting += load.waiting;
            finding.since = earlier(finding.since, load.oldestDue);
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

std::optional<Finding> fallingBehind(const JudgedQueue& queue, const Assessment& assessment)
{
    if (queue.oldestWait < *longBacklog || queue.waiting.value < *fewestWaiting || !queue.arrivalsPerMinute ||
        !queue.finishedPerMinute || queue.emptyIn || assessment.context().zoneAssumed)
        return {};
    // One large batch also arrives faster than it leaves, but not in every part of the time.
    if (std::ranges::adjacent_find(queue.course, std::greater_equal()) != queue.course.end())
        return {};
    Finding finding = aboutQueue(queue, assessment);
    finding.title = Tr::phrase("The queue %1 is falling behind").arg(queueLabel(queue.name));
    finding.evidence = Tr::phrase("%1 jobs wait. Each minute %2 arrive and %3 finish, so it will not empty by itself.")
                           .arg(queue.waiting.phrase(), Phrase::number(*queue.arrivalsPerMinute, 1),
                                Phrase::number(*queue.finishedPerMinute, 1));
    finding.measured = true;
    finding.advice = adviceFor(situation::serveQueue, infoOf(FindingKind::QueueBehind).advice, queue.name, assessment);
    return finding;
}

Finding waitingTooLong(const JudgedQueue& queue, const Assessment& assessment)
{
    Finding finding = aboutQueue(queue, assessment);
    const Duration allowed = queue.maxWait.value_or(0s);
    finding.title = Tr::phrase("Jobs in the queue %1 wait too long").arg(queueLabel(queue.name));
    finding.evidence = Tr::phrase("The oldest has waited %1, and its max-wait is %2.")
                           .arg(Phrase::span(queue.oldestWait.value_or(0s)), Phrase::span(allowed));
    finding.since = queue.oldestDue.value_or(assessment.now()) + allowed;
    finding.measured = true;
    finding.advice = adviceFor(situation::serveQueue, infoOf(FindingKind::QueueBehind).advice, queue.name, assessment);
    return finding;
}

QList<Finding> overtakenJobs(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    QHash<QString, QList<const TaskLoad*>> takenByQueue;
    for (const TaskLoad& load : summary.jobs.loads) {
        if (load.youngestTaken)
            takenByQueue[load.queue] << &load;
    }
    QList<Finding> findings;
    for (const TaskLoad& load : summary.jobs.loads) {
        if (!load.oldestDue || (load.oldestTaken && *load.oldestTaken <= *load.oldestDue + *sameAge))
            continue;
        QStringList ahead;
        for (const TaskLoad* other : takenByQueue.value(load.queue)) {
            if (other->youngestTaken > *load.oldestDue + *overtakenAfter)
                ahead << other->task;
        }
        if (const JudgedQueue* queue = ahead.isEmpty() ? nullptr : assessment.queue(load.queue);
            queue == nullptr || queue->stall != Stall::None || queue->maxWait || queue->state == QueueState::Paused)
            continue;
        findings << Finding{
            .subject = load.queue + '/' + load.task,
            .title = Tr::phrase("Jobs of %1 are passed over").arg(load.task),
            .evidence =
                Tr::phrase("%Ln {waits|wait} in the queue %1, the oldest for %2, while younger jobs start there: %3",
                           nullptr, load.waiting)
                    .arg(queueLabel(load.queue), Phrase::span(summary.takenAt - *load.oldestDue), listSome(ahead)),
            .since = load.oldestDue,
            .rows = Filter::waiting(load.held > 0, load.queue, load.task),
            .measured = true,
            .concerns = {.queues = {load.queue}, .tasks = {load.task}}};
    }
    return findings;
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
    if (!none || waiting == 0 || unclaimed.size() == 1 ||
        (unclaimed.isEmpty() && (!assessment.knowsWorkers() || takenLately)))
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
    for (const HeldJobs& each : assessment.observation.summary.holds.groups) {
        if (each.hold.kind == HoldKind::Pause && each.hold.key == queue.name && !each.hold.advice.command.isEmpty() &&
            !assessment.traits().changes.actions.contains(Action::ResumeQueue)) {
            finding.remedy = {};
            finding.advice = each.hold.advice.filled({{{"key", queue.name}, {"queue", queue.name}}});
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

QList<Finding> queuesBehind(const Assessment& assessment)
{
    QList<std::optional<Finding>> found;
    for (const JudgedQueue& queue : assessment.queues) {
        if (queue.stall == Stall::None && queue.state == QueueState::Behind && !queue.waitsAsAllowed())
            found << (queue.maxWait ? waitingTooLong(queue, assessment) : fallingBehind(queue, assessment));
    }
    return present(found);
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

} // namespace

template <>
KindInfo declareKind<FindingKind::NoWorkers>()
{
    return {.id = "no-workers",
            .topic = Topic::Queues,
            .meaning =
                "Jobs wait, and no worker is alive. It is a notice until they have waited for the stale threshold.",
            .explains = {Symptom::Late, Symptom::Missing},
            .advice = Tr::phrase("Start a worker, and look in the logs for why the others stopped."),
            .rules = {noWorkers},
            .causes = {{FindingKind::UnclaimedJobs, lacksAnyWorker},
                       {FindingKind::RoleMissing, scope::roleOfAFleetThatIsDown},
                       {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::allWorkersDown), Fit::Possible},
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
            "No job of a queue was taken for longer than an idle worker needs: 30 s or two of its polls, up to the stale threshold if no worker is idle, and 10 minutes if all are busy. In the runtime it is also raised when no living worker has a waiting job's task.",
        .is = Symptom::Late,
        .explains = {Symptom::Late, Symptom::Missing, Symptom::RunningOut},
        .advice =
            Tr::phrase("Check that a worker is set up for this queue and knows its tasks. If one is, restart it."),
        .rules = {stalledQueues, queuesWithUnknownTasks},
        .causes = {{FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)},
                   {FindingKind::SchedulesOverdue, scope::nobodyToFire},
                   {FindingKind::JobsExpiring, scope::sameQueue, Fit::Strong},
                   {FindingKind::BacklogGrowing},
                   {FindingKind::NoProgress}},
        .covers = {{FindingKind::RoleMissing, scope::roleOfAFleetThatIsDown}},
        .amendsRemedy = lendStartCommand};
}

template <>
KindInfo declareKind<FindingKind::QueueBehind>()
{
    return {.id = "queue-behind",
            .topic = Topic::Queues,
            .meaning =
                "A queue has grown steadily lately, or its oldest job has waited longer than the queue's `max-wait`.",
            .is = Symptom::Late,
            .explains = {Symptom::Late, Symptom::RunningOut},
            .thresholds = {fewestWaiting, longBacklog},
            .advice = Tr::phrase("Add workers for this queue, or slow down what fills it."),
            .rules = {queuesBehind},
            .causes = {{FindingKind::JobsExpiring, scope::sameQueue, Fit::Possible},
                       {FindingKind::BacklogGrowing},
                       {FindingKind::NoProgress}}};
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

template <>
KindInfo declareKind<FindingKind::Overtaken>()
{
    return {
        .id = "overtaken",
        .topic = Topic::Queues,
        .meaning = "A task's jobs wait while younger jobs start in the same queue.",
        .is = Symptom::Late,
        .explains = {Symptom::Late, Symptom::Missing, Symptom::RunningOut},
        .thresholds = {overtakenAfter, sameAge},
        .advice = Tr::phrase(
            "Check that the workers know this task. If they do, jobs with a higher priority crowd it out: raise its priority, or give it a queue of its own."),
        .rules = {overtakenJobs},
        .causes = {{FindingKind::QueueBehind, scope::sameQueue, Fit::Possible},
                   {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)},
                   {FindingKind::JobsExpiring, scope::sameQueue},
                   {FindingKind::BacklogGrowing},
                   {FindingKind::NoProgress}},
        .covers = {{FindingKind::Overtaken, scope::sameQueue}},
        .taskState = TaskState::Overtaken};
}

} // namespace qs
