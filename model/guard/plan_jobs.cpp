#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"
#include "model/guard/planning.h"
#include "model/sources/judged_listings.h"

namespace qs {

namespace {

constexpr int pageSize = 1000;

/// Why the action must not touch a job that was named; empty when it may.
QString objection(const Intent& intent, const Job& job)
{
    const QList<JobState>& states = intent.info().jobStates;
    if (states.contains(job.state))
        return {};
    if (states.contains(JobState::Stuck) && job.state == JobState::Running)
        return intent.force ? QString() : Tr::tr("It is running, not stuck; it can be released only by force");
    if (intent.info().choice == ActionInfo::Choice::ByKey && job.finished.at)
        return Tr::tr("It has already finished");
    return Tr::tr("It is %1, not %2").arg(labelOf(job.state).toLower(), labelOf(states.first()).toLower());
}

PlanItem itemFor(const Job& job, Instant now)
{
    PlanItem item{.id = job.id, .subject = job.label(), .detail = labelOf(job.state)};
    if (job.finished.at)
        item.detail = Tr::tr("Finished %1 ago").arg(formatSpan(now - *job.finished.at));
    else if (job.claimed.at)
        item.detail = Tr::tr("%1, claimed %2 ago").arg(item.detail, formatSpan(now - *job.claimed.at));
    return item;
}

bool addJob(PlanDraft& draft, const Job& job)
{
    const Action action = draft.intent().action;
    PlanItem item = itemFor(job, draft.assessment().now());
    const auto writes = attempt([&] { return draft.source().change(action, job, draft.assessment().now()); });
    if (!writes && writes.error().kind() != ErrorKind::Refused && writes.error().kind() != ErrorKind::Unsupported)
        throw Error(writes.error());
    if (!writes) {
        if (!draft.intent().selection.isByKey())
            draft.keep(item, writes.error().message());
        else
            draft.refuse(item, writes.error().message());
        return true;
    }
    item.changes = writes->changes;
    item.consequence = writes->consequence;
    if (action == Action::Release) {
        const JudgedWorker* holder = draft.assessment().worker(job.workerKey);
        item.warning = holder != nullptr
                           ? Tr::tr("Runs twice if %1 is still working on it").arg(holder->worker.label().text())
                           : Tr::tr("Runs twice if its worker is still working on it");
    }
    if (infoOf(action).doubts != ActionInfo::Doubts::None && !job.assumptions.isEmpty())
        draft.warn(withAssumptions(Tr::tr("This assumes default settings that you have not confirmed"), job.assumptions)
                       .text() +
                   '.');
    return draft.add(item);
}

void planNamedJobs(PlanDraft& draft)
{
    const QStringList& ids = draft.intent().selection.keys();
    for (qsizetype start = 0; start < ids.size(); start += pageSize) {
        const JobQuery query{.ids = ids.mid(start, pageSize), .page = {.limit = pageSize}};
        QHash<QString, Job> found;
        for (const Job& job : listJudgedJobs(draft.source(), draft.assessment(), query).items)
            found.insert(job.id, job);
        for (const QString& id : query.ids) {
            if (!found.contains(id))
                draft.refuse({.id = id, .subject = id}, Tr::tr("No job has this id"));
            else if (const QString reason = objection(draft.intent(), found[id]); !reason.isEmpty())
                draft.refuse(itemFor(found[id], draft.assessment().now()), reason);
            else
                addJob(draft, found[id]);
        }
    }
}

void planJobsInBulk(PlanDraft& draft)
{
    const Assessment& assessment = draft.assessment();
    JobQuery query{.state = draft.intent().info().jobStates.first(),
                   .task = draft.intent().selection.filter().task,
                   .search = draft.intent().selection.filter().search,
                   .queue = draft.intent().selection.filter().queue,
                   .holdKey = draft.intent().selection.filter().holdKey,
                   .page = {.limit = pageSize}};
    if (draft.intent().action == Action::DeleteFinished) {
        const Duration age = draft.intent().olderThan.value_or(assessment.context().settings.retention());
        query.finishedBefore = assessment.now() - age;
        draft.explain(
            Tr::tr("Only jobs that finished more than %1 ago. One that has been restarted by then is left alone.")
                .arg(formatSpan(age)));
    }
    if (!query.task.isEmpty())
        draft.addToExplanation(Tr::tr("Only those of the task %1.").arg(query.task));
    if (query.queue)
        draft.addToExplanation(Tr::tr("Only those in the queue %1.").arg(queueLabel(*query.queue).text()));
    if (query.holdKey)
        draft.addToExplanation(Tr::tr("Only those that wait for %1.").arg(*query.holdKey));
    if (!query.search.isEmpty())
        draft.addToExplanation(Tr::tr("Only those that hold the text “%1”.").arg(query.search));
    do {
        const Page<Job> page = listJudgedJobs(draft.source(), assessment, query);
        for (const Job& job : page.items) {
            if (!addJob(draft, job))
                return;
        }
        query.page.after = page.next;
    } while (!query.page.after.isEmpty());
}

} // namespace

void planJobs(PlanDraft& draft)
{
    draft.explain(Tr::tr(
        "Each job is checked again as it is changed. One that has been claimed, has finished or has made progress by then is left alone."));
    if (draft.intent().info().undo == ActionInfo::Undo::UntilAWorkerActs)
        draft.warn(Tr::tr("Once a worker has taken a job, undo cannot call it back."));
    if (!draft.intent().selection.isByKey())
        planJobsInBulk(draft);
    else
        planNamedJobs(draft);
}

} // namespace qs
