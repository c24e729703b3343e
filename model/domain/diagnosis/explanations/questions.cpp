#include "model/domain/diagnosis/explanations/questions.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/workers/replacements.h"

namespace qs {

namespace {

void addEvidence(Finding& finding, const Phrase& sentence)
{
    // Evidence may end in a list or an error, which has no full stop.
    if (!sentence.isEmpty())
        finding.evidence = Phrase::join({sentence, finding.evidence}, " ");
}

/// Empty unless the queue was served until the present workers started.
Phrase droppedByADeploy(const Finding& finding, const JudgedQueue& queue, const Assessment& assessment)
{
    const QList<const JudgedWorker*> living = assessment.living("worker");
    std::optional<Instant> lastServed;
    std::optional<Instant> firstServed;
    for (const QString& task : finding.concerns.tasks) {
        for (const JobAttempt& each : assessment.observation.past.tasks.value(task).successes) {
            if (each.queue == queue.name)
                std::tie(firstServed, lastServed) =
                    std::pair(earlier(firstServed, each.ended), std::max(lastServed, each.ended));
        }
    }
    for (const JudgedWorker& each : assessment.workers) {
        if (!each.mayBeAlive() && each.worker.takesJobs() && each.worker.queues && each.worker.mayServe(queue.name))
            std::tie(firstServed, lastServed) =
                std::pair(earlier(firstServed, each.worker.started.at ? each.worker.started.at : each.lastHeard),
                          std::max(lastServed, each.lastHeard));
    }
    if (living.isEmpty() || !lastServed)
        return {};
    const auto started = std::ranges::min(living, {}, [](const JudgedWorker* each) {
                             return each->worker.started.at;
                         })->worker.started.at;
    if (!started || firstServed >= started || *lastServed > *started + *longestOverlap ||
        queue.oldestDue < *started - *longestOverlap)
        return {};
    return Tr::phrase("It was served until the workers were replaced %1 ago, so look at what that deploy changed.")
        .arg(Phrase::span(assessment.now() - *started));
}

Phrase whatFillsTheSlots(const JudgedQueue& queue, const Assessment& assessment)
{
    QMap<QString, QList<const Job*>> byTask;
    qint64 all = 0;
    for (const Job& job : assessment.claims) {
        const JudgedWorker* holder = job.holderUnknown ? nullptr : assessment.worker(job.workerKey);
        if (job.queue == queue.name ||
            (queue.stall == Stall::WorkersBusy && (holder == nullptr || holder->worker.mayServe(queue.name)))) {
            byTask[job.task] << &job;
            ++all;
        }
    }
    const auto most = std::ranges::max_element(byTask, {}, &QList<const Job*>::size);
    if (most == byTask.end() || 2 * most->size() <= all)
        return {};
    const auto oldest = std::ranges::min(*most, {}, [](const Job* job) { return job->claimed.at; })->claimed.at;
    return Tr::phrase("%1 fills %L2 of the %L3 slots in use, for up to %4.")
        .arg(most.key(), most->size(), all, Phrase::span(assessment.now() - oldest.value_or(assessment.now())));
}

Phrase whatIsFirstInLine(const JudgedQueue& queue, const Assessment& assessment)
{
    const auto& firsts = assessment.observation.summary.clues.firstInLine;
    const auto first = firsts.find(queue.name);
    if (first == firsts.end())
        return {};
    if (first->attempts == 0)
        return Tr::phrase("First in line is %1.").arg(first->label());
    return Tr::phrase("First in line is %1, which has had %Ln {attempt|attempts}; see whether claiming it fails.",
                      nullptr, first->attempts)
        .arg(first->label());
}

void askAboutStall(Finding& finding, const Assessment& assessment)
{
    const JudgedQueue* queue = assessment.queue(finding.subject);
    if (queue == nullptr || queue->stall == Stall::NoWorker)
        return;
    if (queue->stall == Stall::NotTaken)
        addEvidence(finding, whatIsFirstInLine(*queue, assessment));
    if (queue->stall == Stall::NotTaken || queue->stall == Stall::WorkersBusy)
        addEvidence(finding, whatFillsTheSlots(*queue, assessment));
    if (queue->stall != Stall::WorkersBusy)
        addEvidence(finding, droppedByADeploy(finding, *queue, assessment));
}

/// Empty unless its latest attempts all failed after the same time, which those that succeed stay below.
Phrase suspectedTimeLimit(const TaskPast& past, Instant since)
{
    constexpr qsizetype fewestAlike = 4;
    constexpr Duration shortestLimit = 5s;
    QList<Duration> runs;
    for (const JobAttempt& each : past.failures.mid(0, 3 * fewestAlike)) {
        if (each.hasFailed() && each.began && each.ended >= since)
            runs << each.ended.value_or(since) - *each.began;
    }
    if (runs.size() < fewestAlike)
        return {};
    const auto [shortest, longest] = std::ranges::minmax(runs);
    if (shortest < shortestLimit || longest - shortest > shortest / 30 || !past.p95 || *past.p95 > longest * 11 / 10)
        return {};
    return Tr::phrase("Each failed after about %1, which looks like a timeout.").arg(Phrase::span(shortest));
}

void askAboutFailures(Finding& finding, const Assessment& assessment)
{
    for (const Flaw& flaw : assessment.observation.summary.clues.flaws) {
        const auto parked =
            std::ranges::find_if(flaw.rows, [&](const Flaw::Row& row) { return row.task == finding.subject; });
        if (flaw.kind == Flaw::Kind::DeadLetters && parked != flaw.rows.end())
            addEvidence(finding,
                        Tr::phrase("Those that give up are parked in %1, which needs no worker.").arg(parked->label));
    }
    const TaskPast past = assessment.observation.past.tasks.value(finding.subject);
    const auto latest = std::ranges::find_if(past.failures, &JobAttempt::hasFailed);
    const KnownError* known =
        latest != past.failures.end() ? knownErrorFor(latest->error, assessment.traits().errors) : nullptr;
    if (known == nullptr) {
        addEvidence(finding, suspectedTimeLimit(past, finding.since.value_or(Instant())));
        return;
    }
    addEvidence(finding, known->means);
    if (!known->advice.text.isEmpty())
        finding.advice.text = Phrase::join(
            {known->advice.text, finding.advice.text.isEmpty() ? infoOf(finding).advice : finding.advice.text}, " ");
}

void askAboutScheduler(Finding& finding, const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    const bool othersFire = std::ranges::any_of(summary.schedules, [&](const Schedule& each) {
        return each.verdict == ScheduleState::OnTime && each.kind == Schedule::foreignKind && each.lastRun &&
               finding.since && each.lastRun->began > *finding.since;
    });
    const auto alive = std::ranges::find_if(summary.upkeep.roles, [&](const Role& role) {
        return role.firesSchedules &&
               (role.grace > 0s ? role.seen >= summary.takenAt - role.grace : !assessment.living(role.name).isEmpty());
    });
    if (alive != summary.upkeep.roles.end())
        finding.ruledOut << Tr::phrase("The %1 is alive.").arg(alive->name);
    if (othersFire)
        finding.ruledOut << Tr::phrase("Other schedules have fired since.");
}

} // namespace

void askFurther(Finding& finding, const Assessment& assessment)
{
    if (finding.kind == FindingKind::UnclaimedJobs)
        askAboutStall(finding, assessment);
    else if (finding.kind == FindingKind::FailureWave || finding.kind == FindingKind::NewError)
        askAboutFailures(finding, assessment);
    else if (finding.kind == FindingKind::ScheduleMissed)
        askAboutScheduler(finding, assessment);
}

} // namespace qs
