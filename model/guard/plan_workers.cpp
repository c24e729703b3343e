#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/guard/planning.h"

namespace qs {

namespace {

PlanItem itemFor(const JudgedWorker& judged, const Assessment& assessment)
{
    const QString heard = judged.lastHeard
                              ? Tr::tr("heard %1 ago").arg(formatSpan(assessment.now() - *judged.lastHeard))
                              : Tr::tr("never heard");
    return {
        .id = judged.worker.key, .subject = judged.worker.label(), .detail = labelOf(judged.verdict) + ", " + heard};
}

/// The worker with this key, or null after noting the refusal.
const JudgedWorker* named(PlanDraft& draft, const QString& key)
{
    const JudgedWorker* judged = draft.assessment().worker(key);
    if (judged == nullptr)
        draft.refuse({.id = key, .subject = key}, Tr::tr("No worker has this key"));
    return judged;
}

/// What an eviction does to a worker that lives, where its source does not say.
QString evictionWarning(const JudgedWorker& judged, const Traits& traits)
{
    if (traits.workers.fencedClaims)
        return Tr::tr("If it is alive, it ends its jobs, which then run again, and registers anew");
    if (!traits.workers.deadRowsCountAgainstLimit)
        return Tr::tr("If it is alive, it goes on working with no row");
    if (judged.verdict == Verdict::Alive)
        return Tr::tr("It looks alive; if so, it exits at its next heartbeat");
    return Tr::tr("If it is alive, it exits after its current job");
}

/// The writes for a job of an evicted worker, and what follows, as the end of a sentence about that job.
ActionWrites writesForHeld(PlanDraft& draft, const Job& job)
{
    if (draft.intent().releaseJobs) {
        if (!draft.assessment().traits().changes.actions.contains(Action::Release))
            throw Error(ErrorKind::Refused,
                        Tr::tr("%1 releases no jobs").arg(draft.assessment().traits().about.system));
        return {valueOrThrow(draft.source()
                                 .as<JobActions>()
                                 .change(Action::Release, {job}, draft.assessment().now(), draft.context())
                                 .first())
                    .changes,
                Tr::phrase("%1 is released and runs again")};
    }
    if (const auto* recovery = draft.source().ability<HeldJobRecovery>())
        return recovery->fateOfHeld(job, draft.context());
    if (draft.assessment().traits().workers.heartbeatsDuringJobs)
        return {{}, Tr::phrase("%1 stays claimed until it is rescued or released")};
    return {{},
            job.attemptsLeft ? Tr::phrase("%1 stays claimed until its timeout")
                             : Tr::phrase("%1 stays claimed until it is released")};
}

/// Adds the writes for the worker's jobs, and tells of those that share a fate in one sentence.
Phrases addHeldJobs(PlanDraft& draft, const JudgedWorker& judged, PlanItem& item)
{
    QMap<QString, std::pair<Phrase, QList<Job>>> byFate;
    for (const Job& job : judged.jobs) {
        const ActionWrites writes = writesForHeld(draft, job);
        item.changes << writes.changes;
        auto& [fate, jobs] = byFate[writes.consequence.text()];
        fate = writes.consequence;
        jobs << job;
    }
    const bool bySource = !draft.intent().releaseJobs && draft.source().ability<HeldJobRecovery>() != nullptr;
    Phrases sentences;
    for (const auto& [fate, jobs] : std::as_const(byFate)) {
        const Phrase which = jobs.size() == 1 ? Phrase(jobs.first().label())
                                              : Tr::phrase("each of %Ln {job|jobs}", nullptr, jobs.size());
        sentences << (bySource ? which + ": " + fate : fate.arg(which));
    }
    return sentences;
}

void addEviction(PlanDraft& draft, const JudgedWorker& judged)
{
    PlanItem item = itemFor(judged, draft.assessment());
    item.host = judged.worker.host;
    QString ifAlive;
    bool changesJobs = false;
    const auto drawnUp = attempt([&] {
        const ActionWrites eviction =
            draft.source().as<WorkerActions>().evict(judged.worker, judged.jobs, draft.context());
        ifAlive = eviction.ifAlive.isEmpty() ? evictionWarning(judged, draft.assessment().traits()) : eviction.ifAlive;
        item.warning = judged.verdict == Verdict::Stale ? QString() : ifAlive;
        // Jobs come first, since a foreign key may rewrite them as their worker's row goes.
        const Phrases consequences = Phrases{eviction.consequence} + addHeldJobs(draft, judged, item);
        changesJobs = !item.changes.isEmpty();
        item.changes << eviction.changes;
        item.consequence = Phrase::join(consequences, "; ");
    });
    if (drawnUp) {
        draft.add(item);
        draft.risk(ifAlive);
        // A plan with a warning is always shown, so a one-click eviction cannot skip this.
        if (changesJobs && draft.intent().releaseJobs)
            draft.warnOfRisk(Tr::tr("A released job runs twice if its worker is in fact alive."));
        else if (changesJobs)
            draft.warn(Tr::tr("A worker's running jobs are changed too."));
        return;
    }
    if (drawnUp.error().kind() == ErrorKind::Refused && draft.intent().selection.isByKey() && !draft.intent().onlyStale)
        draft.refuse(itemFor(judged, draft.assessment()), drawnUp.error().message());
    else if (drawnUp.error().kind() == ErrorKind::Refused)
        draft.keep(itemFor(judged, draft.assessment()), drawnUp.error().message());
    else
        throw Error(drawnUp.error());
}

bool isSelected(const Worker& worker, const Selection& selection, const QSet<QString>& keys)
{
    const QStringList& hosts = selection.filter().hosts;
    return selection.isByKey() ? keys.contains(worker.key) : hosts.isEmpty() || hosts.contains(worker.host);
}

void planStale(PlanDraft& draft)
{
    const Selection& selection = draft.intent().selection;
    const QSet<QString> keys(selection.keys().begin(), selection.keys().end());
    for (const JudgedWorker& judged : draft.assessment().workers) {
        if (!isSelected(judged.worker, selection, keys))
            continue;
        if (judged.verdict == Verdict::Stale)
            addEviction(draft, judged);
        else if (!judged.jobs.isEmpty() && judged.verdict != Verdict::Alive)
            draft.keep(itemFor(judged, draft.assessment()),
                       Tr::tr("It holds %1 and may be alive").arg(judged.jobs.first().label()));
        else if (judged.verdict != Verdict::Alive || selection.isByKey())
            draft.keep(itemFor(judged, draft.assessment()), judged.reason);
    }
}

void planNamedWorkers(PlanDraft& draft)
{
    for (const QString& key : draft.intent().selection.keys()) {
        const JudgedWorker* judged = named(draft, key);
        if (judged == nullptr)
            continue;
        if (judged->verdict == Verdict::Alive && !draft.intent().force)
            draft.refuse(itemFor(*judged, draft.assessment()),
                         Tr::tr("It is alive; ask it to stop, or evict it by force"));
        else
            addEviction(draft, *judged);
    }
}

void planRestarted(PlanDraft& draft, Instant restart)
{
    const Assessment& assessment = draft.assessment();
    if (restart > assessment.now() + futureTolerance)
        throw Error(ErrorKind::BadInput,
                    Tr::tr("%1 lies in the future, so it would reach living workers; give the time of the restart")
                        .arg(formatInstant(restart)));

    const Selection& selection = draft.intent().selection;
    const QSet<QString> keys(selection.keys().begin(), selection.keys().end());
    QStringList hostsWithoutRows = selection.filter().hosts;
    for (const JudgedWorker& judged : assessment.workers) {
        if (!isSelected(judged.worker, selection, keys))
            continue;
        hostsWithoutRows.removeAll(judged.worker.host);
        if (!judged.lastHeard)
            draft.keep(itemFor(judged, assessment), judged.reason);
        else if (*judged.lastHeard < restart)
            addEviction(draft, judged);
        else
            draft.keep(itemFor(judged, assessment), Tr::tr("Heard since the restart"));
    }
    if (!hostsWithoutRows.isEmpty())
        draft.warn(Tr::tr("No worker is registered on the host %1.").arg(hostsWithoutRows.join(", ")));
}

} // namespace

void planEviction(PlanDraft& draft)
{
    draft.explain(Tr::tr(
        "Each row is checked again as it is removed. A worker that has sent a heartbeat by then is left alone."));
    const Intent& intent = draft.intent();
    if (intent.deadBefore)
        planRestarted(draft, *intent.deadBefore);
    else if (!intent.selection.isByKey() || intent.onlyStale)
        planStale(draft);
    else
        planNamedWorkers(draft);
}

void planStop(PlanDraft& draft)
{
    draft.explain(Tr::tr(
        "This only sets a flag that the worker reads between jobs. Undo clears the flag, but restarts nothing."));
    for (const QString& key : draft.intent().selection.keys()) {
        const JudgedWorker* judged = named(draft, key);
        if (judged == nullptr)
            continue;
        PlanItem item = itemFor(*judged, draft.assessment());
        if (judged->worker.stopRequested) {
            draft.keep(item, Tr::tr("Already asked to stop"));
            continue;
        }
        const ActionWrites writes = draft.source().as<WorkerActions>().stop(judged->worker, draft.context());
        item.changes = writes.changes;
        item.consequence = writes.consequence;
        draft.add(item);
    }
}

} // namespace qs
