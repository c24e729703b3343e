#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/queues/backlog_causes.h"
#include "model/domain/diagnosis/queues/queue_advice.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"
#include "model/domain/flow/capacity.h"

namespace qs {

namespace {

constexpr Threshold lateWait{shortestLateWait, "A job has waited %1, and twice as long as is routine at that time.",
                             "A burst or a deploy delays jobs by less, and load alone varies by less."};
constexpr Threshold lateByDefault{defaultLateWait, "With too little past, or while the backlog shrinks, it takes %1.",
                                  "A burst is worked off sooner."};
constexpr Threshold pastForBatches{24h, "A backlog that shrinks counts only once %1 of the past are known.",
                                   "Until then it may be a daily batch."};
constexpr Threshold ownPast{100, "A task with %1 past jobs is compared with itself, and any other with its queue.",
                            "Fewer do not show how long it gets to wait."};
constexpr Threshold shortestGrowth{3min, "It has risen in each third of at least %1.", "A burst arrives in less."};
constexpr Threshold smallestGrowth{20, "It rose by at least %1 jobs.", "Less comes and goes by chance."};
constexpr Threshold overtakenAfter{10min, "The jobs that start became due over %1 later.",
                                   "A priority may put a job back for a few minutes."};
constexpr Threshold sameAge{1min, "No job of the task that is within %1 of its oldest was taken.",
                            "Otherwise the task merely has a lower priority."};

/// The jobs of one task that have waited longest in a queue.
struct Waiting {
    QString task;
    Duration age{};
    qint64 count = 0;
    bool held = false;
    flow::UsualWait usual;
    /// Its own jobs show what is usual for it.
    bool hasPast = false;
};

flow::UsualWait usualWaitOf(const QString& task, const flow::QueueStudy& queue)
{
    const flow::UsualWait own = queue.waitOfTask.value(task);
    return own.jobs >= *ownPast ? own : flow::UsualWait{std::max(own.longest, queue.wait.longest), own.jobs};
}

/// A hold that waits for a person, or for a job that has yet to run, ends when it is meant to.
bool takesTurns(const Hold& hold)
{
    return hold.kind != HoldKind::Pause && hold.kind != HoldKind::Parent && hold.kind != HoldKind::Role;
}

QHash<QString, QList<Waiting>> waitingByQueue(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    QHash<QString, QList<Waiting>> found;
    const auto add = [&](const QString& queue, const QString& task, Instant due, qint64 count, bool held) {
        const flow::UsualWait usual = usualWaitOf(task, studyOf(assessment).queues.value(queue));
        found[queue] << Waiting{task, summary.takenAt - due, count, held, usual, usual.jobs >= *ownPast / 5};
    };
    for (const TaskLoad& load : summary.jobs.loads) {
        if (load.oldestDue)
            add(load.queue, load.task, *load.oldestDue, load.waiting, false);
    }
    for (const HeldJobs& each : summary.holds.groups) {
        if (each.oldestDue && takesTurns(each.hold) && each.count >= *smallestGrowth / 4)
            add(each.queue, each.task, *each.oldestDue, each.count, true);
    }
    return found;
}

/// How many waited at the beginning of the range, and at the end of each of its parts.
QList<qint64> levelsOf(const JudgedQueue& queue, const TimeRange& range, int parts, const flow::Flow& all)
{
    QList<qint64> levels;
    for (int part = 0; part < parts; ++part) {
        const Instant end = all.stepAt(range.from + range.length() * part / parts).from;
        const flow::Steps steps = all.stepsOf({queue.name}, all.stepAt(end - 1us));
        levels << (steps.isEmpty() ? 0 : steps.first().waiting);
    }
    return levels << queue.waiting.value + queue.held;
}

/// It is being worked off. Where that cannot be seen, its jobs came at once, and do not keep coming.
bool shrinks(const JudgedQueue& queue, const Assessment& assessment)
{
    const Instant now = assessment.now();
    const Duration age = queue.oldestWait.value_or(0s);
    const flow::Flow& all = assessment.history.flow;
    if (queue.waiting.capped)
        return queue.finishedPerMinute > static_cast<double>(queue.waiting.value) / 120;
    if (const TimeRange lately{now - std::clamp<Duration>(age / 2, 2min, 15min), now};
        all.known().lengthWithSuccesses(lately) >= lately.length() * 9 / 10)
        return queue.emptyIn || levelsOf(queue, lately, 1, all).first() > queue.waiting.value + queue.held;
    const QList<qint64> levels = levelsOf(queue, {now - age, now}, 4, all);
    return std::ranges::adjacent_find(
               levels, [&](qint64 one, qint64 next) { return next - one < levels.last() / 10; }) != levels.end();
}

/// The latest of the queue's jobs, if any are late.
std::optional<Waiting> latestJobs(const JudgedQueue& queue, QList<Waiting> waiting, const Assessment& assessment)
{
    waiting.removeIf([](const Waiting& each) {
        return each.age <= lateAfter(each.usual) || (each.held && (!each.hasPast || each.age <= 2 * *lateByDefault));
    });
    if (waiting.isEmpty() || assessment.context().zoneAssumed || queue.limits != QueueLimits())
        return {};
    // A batch of a task that is not known for short waits harms nobody by being worked off.
    if (shrinks(queue, assessment))
        waiting.removeIf([&](const Waiting& each) {
            return !each.hasPast || each.age <= *lateByDefault ||
                   studyOf(assessment).queues.value(queue.name).past < *pastForBatches - 1h;
        });
    const auto latest = std::ranges::max_element(waiting, {}, &Waiting::age);
    return latest != waiting.end() ? std::optional(*latest) : std::nullopt;
}

Phrase paceOf(const JudgedQueue& queue)
{
    if (!queue.arrivalsPerMinute || !queue.finishedPerMinute)
        return {};
    const Phrase in = Phrase::number(*queue.arrivalsPerMinute, 1);
    const Phrase out = Phrase::number(*queue.finishedPerMinute, 1);
    if (!queue.emptyIn)
        return Tr::phrase("Each minute %1 arrive and %2 finish, so it will not empty by itself.").arg(in, out);
    return Tr::phrase("Each minute %1 arrive and %2 finish, so it is empty in about %3.")
        .arg(in, out, Phrase::span(std::chrono::ceil<std::chrono::minutes>(*queue.emptyIn)));
}

Instant beginningOf(const JudgedQueue& queue, Duration age, const Assessment& assessment)
{
    const Instant oldest = assessment.observation.summary.takenAt - age;
    const auto studied = studyOf(assessment).queues.constFind(queue.name);
    return studied != studyOf(assessment).queues.cend() ? std::min(studied->backlogSince, oldest) : oldest;
}

Finding aboutBacklog(const JudgedQueue& queue, Instant since, const Phrase& title, const Phrase& figures,
                     BacklogCauses& causes, const Assessment& assessment)
{
    const BacklogCause cause = causes.of(queue, since, assessment);
    Finding finding = aboutQueue(queue, assessment);
    finding.title = cause.because.isEmpty() ? title : Tr::phrase("%1, because %2").arg(title, cause.because);
    finding.evidence = Phrase::join({figures, cause.evidence, paceOf(queue)}, " ");
    finding.since = cause.since.value_or(since);
    finding.measured = true;
    finding.ruledOut = cause.ruledOut;
    if (!cause.task.isEmpty()) {
        finding.concerns.tasks.removeAll(cause.task);
        finding.concerns.tasks.prepend(cause.task);
    }
    const Phrase general =
        Phrase::join({cause.advice, queue.capacity.slotsNeeded ? flow::capacityAdvice(queue)
                                                               : infoOf(FindingKind::QueueBehind).advice},
                     " ");
    if (queue.capacity.bottleneck == Capacity::Bottleneck::None)
        finding.advice = adviceForQueue(situation::serveQueue, general, queue.name, assessment);
    else
        finding.advice.text = general;
    return finding;
}

Finding lateQueue(const JudgedQueue& queue, const Waiting& latest, BacklogCauses& causes, const Assessment& assessment)
{
    const Count count{queue.waiting.value + (latest.held ? queue.held : 0), queue.waiting.capped};
    const Phrase oldest = Tr::phrase("%1 {job waits|jobs wait}, the oldest of %2 for %3.", nullptr, count.value)
                              .arg(count.phrase(), latest.task, Phrase::span(latest.age));
    const Phrase usual =
        latest.usual.longest
            ? Tr::phrase("At this time they usually take up to %1.").arg(Phrase::briefSpan(*latest.usual.longest))
            : Tr::phrase("Too little of its past is known to say what is usual, so %1 counts as late.")
                  .arg(Phrase::span(*lateByDefault));
    Finding finding = aboutBacklog(
        queue, beginningOf(queue, latest.age, assessment),
        Tr::phrase("The queue %1 is %2 behind")
            .arg(queueLabel(queue.name), Phrase::span(std::chrono::floor<std::chrono::minutes>(latest.age))),
        Phrase::join({oldest, usual}, " "), causes, assessment);
    finding.affected = count.value;
    if (latest.held)
        finding.rows = Filter::heldIn(queue.name);
    return finding;
}

Finding waitingTooLong(const JudgedQueue& queue, BacklogCauses& causes, const Assessment& assessment)
{
    const Duration allowed = queue.maxWait.value_or(0s);
    Finding finding = aboutBacklog(queue, beginningOf(queue, queue.oldestWait.value_or(0s), assessment),
                                   Tr::phrase("Jobs in the queue %1 wait too long").arg(queueLabel(queue.name)),
                                   Tr::phrase("The oldest has waited %1, and its max-wait is %2.")
                                       .arg(Phrase::span(queue.oldestWait.value_or(0s)), Phrase::span(allowed)),
                                   causes, assessment);
    finding.since = queue.oldestDue.value_or(assessment.now()) + allowed;
    return finding;
}

bool isBeingServed(const JudgedQueue& queue)
{
    return queue.stall == Stall::None && queue.state != QueueState::Paused;
}

QList<Finding> queuesBehind(const Assessment& assessment)
{
    const auto waiting = waitingByQueue(assessment);
    BacklogCauses causes;
    QList<Finding> findings;
    for (const JudgedQueue& queue : assessment.queues) {
        if (!isBeingServed(queue))
            continue;
        if (queue.waitsTooLong())
            findings << waitingTooLong(queue, causes, assessment);
        else if (const auto latest =
                     queue.maxWait ? std::nullopt : latestJobs(queue, waiting.value(queue.name), assessment))
            findings << lateQueue(queue, *latest, causes, assessment);
    }
    // Those with a cause come first, so that the others are told under them.
    std::ranges::stable_partition(findings, [](const Finding& each) { return each.ruledOut.size() < 3; });
    return findings;
}

/// Its jobs are not late yet, but one that comes now will be.
std::optional<Finding> growingBacklog(const JudgedQueue& queue, const QList<Waiting>& waiting, BacklogCauses& causes,
                                      const Assessment& assessment)
{
    if (!isBeingServed(queue) || queue.waiting.value < *smallestGrowth || queue.waitsTooLong() || queue.emptyIn ||
        !queue.finishedPerMinute || queue.limits != QueueLimits() || assessment.context().zoneAssumed)
        return {};
    Duration allowed = queue.lateAfter;
    for (const Waiting& each : queue.maxWait ? QList<Waiting>() : waiting)
        allowed = std::max(allowed, lateAfter(each.usual));
    const TimeRange growth{beginningOf(queue, 0s, assessment), assessment.now()};
    const QList<qint64> levels = levelsOf(queue, growth, 3, assessment.history.flow);
    // Workers that cron starts take nothing for a while, and then much.
    if (growth.length() <= usualStandstill(queue.name, assessment) * 2)
        return {};
    const double takenPerMinute =
        std::max({0.01, *queue.finishedPerMinute,
                  60 * static_cast<double>(assessment.history.flow.sum({queue.name}, growth).ended()) /
                      toSeconds(growth.length())});
    const double minutesInLine = static_cast<double>(queue.waiting.value) / takenPerMinute;
    // One large batch that is being worked off also ends higher than it began, so each third must rise.
    const auto levelsOff = [&](qint64 one, qint64 next) { return next - one <= (levels.last() - levels.first()) / 10; };
    if (growth.length() < *shortestGrowth || levels.last() - levels.first() < *smallestGrowth ||
        std::ranges::adjacent_find(levels, levelsOff) != levels.end() || 60 * minutesInLine <= toSeconds(allowed) ||
        (!queue.maxWait && latestJobs(queue, waiting, assessment)))
        return {};
    Finding finding = aboutBacklog(
        queue, growth.from, Tr::phrase("The backlog of the queue %1 is growing").arg(queueLabel(queue.name)),
        Tr::phrase("From %1 to %2 waiting jobs in %3.")
            .arg(Count{levels.first()}.phrase(), queue.waiting.phrase(), Phrase::span(growth.length())),
        causes, assessment);
    finding.figure = {Figure::Measure::Waiting, queue.name};
    return finding;
}

QList<Finding> growingBacklogs(const Assessment& assessment)
{
    const auto waiting = waitingByQueue(assessment);
    BacklogCauses causes;
    QList<Finding> findings;
    for (const JudgedQueue& queue : assessment.queues)
        findings << present({growingBacklog(queue, waiting.value(queue.name), causes, assessment)});
    return findings;
}

/// As `listSome`, with no list of them all.
Phrase tasksOfFirst(qsizetype count, const QList<const TaskLoad*>& loads)
{
    constexpr qsizetype named = 4;
    QStringList tasks;
    for (qsizetype place = 0; place < std::min(count, named); ++place)
        tasks << loads[place]->task;
    tasks.sort();
    return count <= named ? listSome(tasks)
                          : Tr::phrase("%1 and %Ln more", nullptr, count - named).arg(listSome(tasks));
}

QList<Finding> overtakenJobs(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    QHash<QString, QList<const TaskLoad*>> takenByQueue;
    for (const TaskLoad& load : summary.jobs.loads) {
        if (load.youngestTaken)
            takenByQueue[load.queue] << &load;
    }
    for (QList<const TaskLoad*>& taken : takenByQueue)
        std::ranges::stable_sort(taken, std::greater(), &TaskLoad::youngestTaken);
    QList<Finding> findings;
    for (const TaskLoad& load : summary.jobs.loads) {
        if (!load.oldestDue || (load.oldestTaken && *load.oldestTaken <= *load.oldestDue + *sameAge) ||
            summary.takenAt - *load.oldestDue <=
                lateAfter(usualWaitOf(load.task, studyOf(assessment).queues.value(load.queue))))
            continue;
        const QList<const TaskLoad*> taken = takenByQueue.value(load.queue);
        const auto isAhead = [&](const TaskLoad* other) {
            return other->youngestTaken > *load.oldestDue + *overtakenAfter;
        };
        const qsizetype ahead = std::ranges::partition_point(taken, isAhead) - taken.begin();
        if (const JudgedQueue* queue = ahead == 0 ? nullptr : assessment.queue(load.queue);
            queue == nullptr || !isBeingServed(*queue) || queue->maxWait)
            continue;
        findings << Finding{
            .subject = load.queue + '/' + load.task,
            .title = Tr::phrase("Jobs of %1 are passed over").arg(load.task),
            .evidence =
                Tr::phrase("%Ln {waits|wait} in the queue %1, the oldest for %2, while younger jobs start there: %3",
                           nullptr, load.waiting)
                    .arg(queueLabel(load.queue), Phrase::span(summary.takenAt - *load.oldestDue),
                         tasksOfFirst(ahead, taken)),
            .since = load.oldestDue,
            .rows = Filter::waiting(load.held > 0, load.queue, load.task),
            .measured = true,
            .concerns = {.queues = {load.queue}, .tasks = {load.task}},
            .affected = load.waiting,
            .figure = Figure{Figure::Measure::Waiting, load.queue, load.task}};
    }
    return findings;
}

/// A queue that has a max-wait is one that somebody wants to hear about by itself.
bool fellBehindTogether(const Finding& one, const Finding& other, const Assessment& assessment)
{
    const JudgedQueue* queue = assessment.queue(other.subject);
    return queue != nullptr && !queue->maxWait && scope::beganTogether(one, other, assessment);
}

/// Until a slow task is cured, it is slots that help.
void lendSlotAdvice(Finding& root, const Finding& own)
{
    if (root.kind == FindingKind::SlowTask && own.concerns.tasks.value(0) == root.subject)
        root.advice = own.advice;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::QueueBehind>()
{
    return {
        .id = "queue-behind",
        .topic = Topic::Queues,
        .meaning =
            "Jobs that workers are taking have waited far longer than such jobs usually do, or longer than the queue's `max-wait`. It says which changed: arrivals, run time or slots.",
        .is = Symptom::Late,
        .explains = {Symptom::Late, Symptom::RunningOut},
        .thresholds = {lateWait, lateByDefault, pastForBatches, ownPast},
        .advice = Tr::phrase("Add workers for this queue, or slow down what fills it."),
        .rules = {queuesBehind},
        .causes = {{FindingKind::JobsExpiring, scope::sameQueue, Fit::Possible},
                   {FindingKind::BacklogGrowing, scope::beganBefore({})},
                   {FindingKind::NoProgress}},
        .covers = {{FindingKind::QueueBehind, fellBehindTogether},
                   {FindingKind::UnclaimedJobs, scope::beganBefore(scope::workersAreBusy)}},
        .amendsRemedy = lendSlotAdvice,
        .holdsQueues = true};
}

template <>
KindInfo declareKind<FindingKind::BacklogGrowing>()
{
    return {.id = "backlog-growing",
            .topic = Topic::Queues,
            .meaning = "No job of a queue is late yet, but its backlog grows so that one that arrives now will be.",
            .is = Symptom::Late,
            .thresholds = {shortestGrowth, smallestGrowth},
            .advice = Tr::phrase("Add workers for this queue, or slow down what fills it."),
            .rules = {growingBacklogs},
            .covers = {{FindingKind::BacklogGrowing, scope::beganTogether}},
            .amendsRemedy = lendSlotAdvice,
            .holdsQueues = true};
}

template <>
KindInfo declareKind<FindingKind::Overtaken>()
{
    return {
        .id = "overtaken",
        .topic = Topic::Queues,
        .meaning = "A task's jobs are late, while younger jobs start in the same queue.",
        .is = Symptom::Late,
        .explains = {Symptom::Late, Symptom::Missing, Symptom::RunningOut},
        .thresholds = {overtakenAfter, sameAge},
        .advice = Tr::phrase(
            "Check that the workers know this task. If they do, jobs with a higher priority crowd it out: raise its priority, or give it a queue of its own."),
        .rules = {overtakenJobs},
        .causes = {{FindingKind::QueueBehind, scope::sameQueue, Fit::Possible},
                   {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)},
                   {FindingKind::JobsExpiring, scope::sameQueue},
                   {FindingKind::BacklogGrowing, scope::sameQueue},
                   {FindingKind::NoProgress}},
        .covers = {{FindingKind::Overtaken, scope::sameQueue}},
        .taskState = TaskState::Overtaken,
        .holdsQueues = true};
}

} // namespace qs
