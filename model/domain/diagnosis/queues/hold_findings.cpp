#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

namespace qs {

namespace {

constexpr Threshold handOverTime{30s, "A key may outlast its holder by %1.", "Giving it back is a step of its own."};
constexpr Threshold longestFairWait{
    30min, "A holder that is not due yet, or of which nothing is known, may keep the others for %1.",
    "A retry's back-off or a long run takes that long."};
constexpr Threshold shortestHold{1min, "They must have waited %1 for a holder that is not due.",
                                 "Someone may still be setting the jobs up."};
constexpr Threshold nearlyDue{2min, "A holder that is due within %1 is not reported.",
                              "It runs before anyone could act."};
constexpr Threshold sameStall{5min, "A key jams its queue if its jobs are within %1 of the queue's oldest.",
                              "Younger ones came after the queue had stopped."};

enum class Fault {
    NoHolder,
    HolderStuck,
    HolderUnheard,
    HolderOverruns,
    HolderFailed,
    HolderEnded,
    HolderNotDue,
    HolderBlocksQueue,
    Circle
};

/// The holds that are at fault in the same way.
struct FaultyHolds {
    QList<HeldJobs> groups;
    QList<Job> holders;
};

/// The last hold in the chain that begins with this one, and its holder.
std::pair<Hold, std::optional<Job>> endOf(const ChainEnd& end, const Assessment& assessment)
{
    const auto holder = holderNamed(end.last.holder, assessment);
    // It may itself wait for something other than a job.
    if (end.circle == 0 && holder && holder->hold && holder->state == JobState::Pending)
        return {*holder->hold, std::nullopt};
    return {end.last, holder};
}

std::optional<Fault> faultOf(const HeldJobs& jobs, const Hold& hold, const std::optional<Job>& holder,
                             const Assessment& assessment)
{
    using enum JobState;
    const Instant now = assessment.observation.summary.takenAt;
    const Duration waited = now - jobs.oldestDue.value_or(now);
    if (!hold.tellsHolder)
        return {};
    if (!holder)
        return hold.holder.isEmpty() && waited > *handOverTime ? std::optional(Fault::NoHolder) : std::nullopt;
    if (holder->state == Stuck || isFarTooSlow(*holder, assessment))
        return Fault::HolderStuck;
    const bool nothingTells = !holder->heartbeat && !assessment.knowsWorkers() &&
                              assessment.observation.past.tasks.value(holder->task).runs == 0;
    if (holder->state == Running && nothingTells && waited > *longestFairWait &&
        holder->claimed.at < now - *longestFairWait)
        return Fault::HolderUnheard;
    if (holder->state == Running &&
        std::ranges::any_of(assessment.observation.summary.schedules, [&](const Schedule& each) {
            return each.task == holder->task && overruns(each, assessment);
        }))
        return Fault::HolderOverruns;
    if (holder->state == Failed)
        return Fault::HolderFailed;
    if (holder->state == Done || holder->state == Cancelled)
        return waited > *handOverTime && holder->finished.at < now - *handOverTime ? std::optional(Fault::HolderEnded)
                                                                                   : std::nullopt;
    const Duration remaining = holder->due.at.value_or(now) - now;
    // A job that waits for a parent which is due later does so by design.
    if ((holder->state == Scheduled || holder->state == Retrying) && hold.kind != HoldKind::Parent &&
        waited > *shortestHold && waited + remaining > *longestFairWait && remaining > *nearlyDue)
        return Fault::HolderNotDue;
    const JudgedQueue* queue = assessment.queue(jobs.queue);
    if (hold.blocksQueue && holder->state == Pending && queue != nullptr && queue->stall == Stall::NotTaken &&
        queue->oldestDue && jobs.oldestDue < *queue->oldestDue + *sameStall)
        return Fault::HolderBlocksQueue;
    return {};
}

/// Through one of the jobs that wait for each key.
void offerToFree(Finding& finding, const FaultyHolds& faulty, const Assessment& assessment)
{
    if (!assessment.traits().changes.actions.contains(Action::FreeKey))
        return;
    QMap<QString, QString> jobByKey;
    for (const HeldJobs& each : faulty.groups)
        jobByKey.insert(each.hold.key, each.example);
    finding.remedy = Intent::on(Action::FreeKey, jobByKey.values());
    finding.remedyLabel = Tr::phrase("Free %Ln {key|keys}…", nullptr, jobByKey.size());
    finding.advice.command.clear();
}

void describe(Finding& finding, Fault fault, const FaultyHolds& faulty, const Assessment& assessment)
{
    const QStringList& ids = finding.concerns.jobs;
    QStringList labels;
    for (const Job& holder : faulty.holders)
        labels << holder.label();
    labels.removeDuplicates();
    const auto offer = [&](Action action, const Phrase& label, const Phrase& text) {
        finding.remedy = Intent::on(action, ids);
        finding.remedyLabel = label;
        finding.advice.text = text;
    };
    QList<QMap<QString, QString>> values;
    for (const HeldJobs& each : faulty.groups)
        values << QMap<QString, QString>{
            {"key", each.hold.key}, {"queue", each.queue}, {"task", each.task}, {"job", each.example}};
    finding.advice = faulty.groups.first().hold.advice.filled(values);
    switch (fault) {
    case Fault::NoHolder:
        finding.evidence = Tr::phrase("No job holds it, so nothing will give it back.");
        offerToFree(finding, faulty, assessment);
        break;
    case Fault::HolderEnded:
        finding.evidence = Tr::phrase("Its holder has ended without giving it back: %1.").arg(listSome(labels));
        offerToFree(finding, faulty, assessment);
        break;
    case Fault::HolderStuck:
        finding.evidence = Tr::phrase("Its holder is not getting anywhere: %1.").arg(listSome(labels));
        finding.advice = {Tr::phrase("Deal with the holder; more workers would not help.")};
        break;
    case Fault::HolderUnheard:
        finding.evidence =
            Tr::phrase("Its holder was claimed %1 ago, and nothing shows that its worker still lives: %2.")
                .arg(Phrase::span(assessment.now() - faulty.holders.first().claimed.at.value_or(assessment.now())),
                     listSome(labels));
        finding.advice = {Tr::phrase(
            "Check whether the worker is still working on them. If it is not, release them by force; if it hangs, restart it.")};
        break;
    case Fault::HolderOverruns:
        finding.evidence =
            Tr::phrase("Its holder has been running for %1, through many slots of its own schedule: %2.")
                .arg(Phrase::span(assessment.now() - faulty.holders.first().claimed.at.value_or(assessment.now())),
                     listSome(labels));
        finding.advice = {Tr::phrase(
            "See what that run is doing, and restart its process if it hangs. More workers would not help.")};
        break;
    case Fault::HolderFailed:
        finding.evidence =
            Tr::phrase("Its holder has failed for good, and keeps it until someone acts: %1.").arg(listSome(labels));
        finding.advice = {};
        offer(Action::Retry, Tr::phrase("Retry %Ln {job|jobs}…", nullptr, ids.size()),
              Tr::phrase("Retry the failed job, or delete it. More workers would not help."));
        break;
    case Fault::HolderNotDue:
        finding.evidence =
            Tr::phrase("Its holder is first in line, and is not due for another %1: %2.")
                .arg(Phrase::span(faulty.holders.first().due.at.value_or(assessment.now()) - assessment.now()),
                     listSome(labels));
        finding.advice = {};
        offer(Action::RunNow, Tr::phrase("Run %Ln {job|jobs} now…", nullptr, ids.size()),
              Tr::phrase("Run the holder now, or cancel it. More workers would not help."));
        break;
    case Fault::HolderBlocksQueue:
        finding.evidence =
            Tr::phrase(
                "Another due job has the same key, and no fetch can take both, so the whole queue stands still: %1.")
                .arg(listSome(labels));
        offer(Action::Cancel, Tr::phrase("Cancel %Ln {job|jobs}…", nullptr, ids.size()),
              Tr::phrase(
                  "Cancel one of the two, or fetch one job at a time. Restarting or adding workers would not help."));
        break;
    case Fault::Circle:
        finding.evidence =
            Tr::phrase("They wait for each other in a circle, so none can ever start. It runs through %1.")
                .arg(listSome(labels));
        finding.advice = {adviceOnCircles()};
        break;
    }
}

Finding aboutHolds(Fault fault, const FaultyHolds& faulty, const Assessment& assessment)
{
    const HeldJobs& first = faulty.groups.first();
    Finding finding{.since = first.oldestDue, .chain = chainFrom(first.hold, assessment)};
    Concerns& about = finding.concerns;
    qint64 count = 0;
    for (const HeldJobs& each : faulty.groups) {
        count += each.count;
        about.queues << each.queue;
        about.tasks << each.task;
        about.holdKeys << each.hold.key;
    }
    finding.affected = count;
    for (const Job& holder : faulty.holders)
        about.jobs << holder.id;
    for (QStringList* names : {&about.queues, &about.tasks, &about.holdKeys, &about.jobs})
        names->removeDuplicates();
    finding.subject =
        idOf(first.hold.kind) + '-' +
        QStringList{"unheld", "stuck", "unheard", "overrun", "failed", "ended", "not-due", "jam", "circle"}.at(
            static_cast<int>(fault));
    finding.title = about.holdKeys.size() == 1
                        ? Tr::phrase("%Ln {job waits|jobs wait} for %1", nullptr, count).arg(first.hold.label())
                        : Tr::phrase("%Ln {job waits|jobs wait} for %1 keys: %2", nullptr, count)
                              .arg(about.holdKeys.size(), listSome(about.holdKeys));
    finding.rows = about.holdKeys.size() == 1
                       ? Filter{.state = JobState::Pending, .holdKey = first.hold.key}
                       : Filter::heldIn(about.queues.size() == 1 ? std::optional(first.queue) : std::nullopt);
    describe(finding, fault, faulty, assessment);
    Phrases queues;
    for (const QString& name : about.queues)
        queues << queueLabel(name);
    finding.evidence = Tr::phrase("%1 Held: %2, in %3.").arg(finding.evidence, listSome(about.tasks), listSome(queues));
    return finding;
}

QList<Finding> holdFindings(const Assessment& assessment)
{
    QMap<std::pair<Fault, HoldKind>, FaultyHolds> byFault;
    for (HeldJobs jobs : assessment.observation.summary.holds.groups) {
        const ChainEnd end = assessment.observation.summary.holds.chains.value(jobs.hold.holder, {jobs.hold});
        const auto [hold, holder] = endOf(end, assessment);
        const auto fault = end.circle > 0 ? Fault::Circle : faultOf(jobs, hold, holder, assessment);
        if (!fault)
            continue;
        jobs.hold.advice = hold.advice;
        FaultyHolds& faulty = byFault[{*fault, jobs.hold.kind}];
        faulty.groups << jobs;
        if (holder)
            faulty.holders << *holder;
    }
    QList<Finding> findings;
    for (const auto& [key, faulty] : byFault.asKeyValueRange())
        findings << aboutHolds(key.first, faulty, assessment);
    return findings;
}

bool jamsItsQueue(const Finding& held, const Finding& unclaimed, const Assessment& assessment)
{
    return scope::stallOf(unclaimed, assessment) != Stall::TaskUnknown &&
           std::ranges::any_of(holdsInQueue(unclaimed.subject, assessment), [&](const HeldJobs* each) {
               return each->hold.blocksQueue && held.concerns.holdKeys.contains(each->hold.key);
           });
}

} // namespace

template <>
KindInfo declareKind<FindingKind::HeldJobs>()
{
    return {
        .id = "held-jobs",
        .topic = Topic::Queues,
        .meaning =
            "The holder of a lock, semaphore, key or parent is stuck, failed, ended or gone, or is not due for long; or jobs wait for each other in a circle.",
        .is = Symptom::Late,
        .explains = {Symptom::Late, Symptom::Missing, Symptom::RunningOut},
        .thresholds = {handOverTime, longestFairWait, shortestHold, nearlyDue, sameStall},
        .advice = Tr::phrase("Free the key in the system itself. More workers would not help."),
        .rules = {holdFindings},
        .causes = {{FindingKind::UnclaimedJobs, jamsItsQueue, Fit::Certain},
                   {FindingKind::QueueBehind, scope::holdsItsLateJobs, Fit::Certain},
                   {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::sameTask)},
                   {FindingKind::JobsExpiring, scope::sameQueue, Fit::Strong}},
        .holdsQueues = true};
}

} // namespace qs
