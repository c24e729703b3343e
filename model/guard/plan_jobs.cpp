#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/guard/planning.h"
#include "model/sources/judged_listings.h"

namespace qs {

namespace {

constexpr int pageSize = 2000;

/// Why the action must not touch a job that was named; empty when it may.
QString objection(const Intent& intent, const Job& job)
{
    const QList<JobState>& states = intent.info().jobStates;
    if (states.contains(job.state))
        return {};
    if (states.contains(JobState::Stuck) && job.state == JobState::Running)
        return intent.force ? QString() : Tr::tr("It is running, not stuck; it can be released only by force");
    if (!states.contains(JobState::Failed) && job.finished.at)
        return Tr::tr("It has already finished");
    return Tr::tr("It is %1, not %2").arg(labelOf(job.state).toLower(), labelOf(states.first()).toLower());
}

PlanItem itemFor(const Job& job, Instant now, bool shown = true)
{
    PlanItem item{.id = job.id, .subject = job.label()};
    if (!shown)
        return item;
    item.detail = labelOf(job.state);
    if (job.finished.at)
        item.detail = Tr::tr("%1, %2 ago").arg(item.detail, formatSpan(now - *job.finished.at));
    else if (job.claimed.at)
        item.detail = Tr::tr("%1, claimed %2 ago").arg(item.detail, formatSpan(now - *job.claimed.at));
    return item;
}

bool addJob(PlanDraft& draft, const Job& job, const Result<ActionWrites>& writes)
{
    const Action action = draft.intent().action;
    const bool shown = draft.isInPreview() || !writes;
    PlanItem item = itemFor(job, draft.assessment().now(), shown);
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
    if (action == Action::Release && shown) {
        const JudgedWorker* holder = draft.assessment().worker(job.workerKey);
        item.warning = holder != nullptr
                           ? Tr::tr("Runs twice if %1 is still working on it").arg(holder->worker.label().text())
                           : Tr::tr("Runs twice if its worker is still working on it");
    }
    const auto doubt = doubtAbout(job, draft.intent(), draft.assessment());
    if (!doubt && (infoOf(action).doubts != ActionInfo::Doubts::None || action == Action::Delete) &&
        !job.assumptions.isEmpty())
        draft.warn(withAssumptions(Tr::tr("This assumes default settings that you have not confirmed"), job.assumptions)
                       .text() +
                   '.');
    const bool added = draft.add(item);
    if (added)
        draft.count(job);
    if (added && doubt)
        draft.doubt(*doubt);
    return added;
}

/// Returns false once the plan is full.
bool addJobs(PlanDraft& draft, const QList<Job>& jobs)
{
    constexpr qint64 slotCount = 60;
    const Instant now = draft.assessment().now();
    const Duration spread = draft.intent().spread;
    // A step of 37 visits all 60 slots, and spreads any number of jobs evenly without knowing how many will come.
    QMap<qint64, QList<qsizetype>> bySlot;
    for (qsizetype place = 0; place < jobs.size(); ++place)
        bySlot[spread > 0s && draft.size() + place >= draft.intent().undelayed ? (draft.size() + place) * 37 % slotCount
                                                                               : 0]
            << place;
    QList<Result<ActionWrites>> writes(jobs.size());
    for (const auto& [slot, places] : bySlot.asKeyValueRange()) {
        QList<Job> some;
        for (const qsizetype place : bySlot.size() > 1 ? places : QList<qsizetype>())
            some << jobs[place];
        auto answers = draft.source().as<JobActions>().change(draft.intent().action, bySlot.size() > 1 ? some : jobs,
                                                              now + spread * slot / slotCount, draft.context());
        for (qsizetype each = 0; each < places.size(); ++each)
            writes[places[each]] = std::move(answers[each]);
    }
    for (qsizetype place = 0; place < jobs.size(); ++place) {
        if (!addJob(draft, jobs[place], writes[place]))
            return false;
    }
    return true;
}

void planNamedJobs(PlanDraft& draft)
{
    const QStringList& ids = draft.intent().selection.keys();
    for (qsizetype start = 0; start < ids.size(); start += pageSize) {
        const JobQuery query{.ids = ids.mid(start, pageSize), .page = {.limit = pageSize}};
        QHash<QString, Job> found;
        for (const Job& job : listJudgedJobs(draft.source(), draft.assessment(), query).items)
            found.insert(job.id, job);
        QList<Job> fitting;
        for (const QString& id : query.ids) {
            if (!found.contains(id))
                draft.refuse({.id = id, .subject = id}, Tr::tr("No job has this id"));
            else if (const QString reason = objection(draft.intent(), found[id]); !reason.isEmpty())
                draft.refuse(itemFor(found[id], draft.assessment().now()), reason);
            else
                fitting << found[id];
        }
        addJobs(draft, fitting);
    }
}

void explainFilter(PlanDraft& draft, const Filter& filter)
{
    // The sums name the tasks and the queues, and the summary the error.
    if (filter.holdKey)
        draft.addToScope(Tr::tr("Only those that wait for %1.").arg(*filter.holdKey));
    if (!filter.worker.isEmpty())
        draft.addToScope(Tr::tr("Only those of the worker %1.").arg(filter.worker));
    if (filter.held)
        draft.addToScope(*filter.held ? Tr::tr("Only those that are held.") : Tr::tr("Only those that are not held."));
    for (const QString& text : {filter.search, filter.text}) {
        if (!text.isEmpty())
            draft.addToScope(Tr::tr("Only those that hold the text “%1”.").arg(text));
    }
    for (const WantedArgument& each : filter.arguments)
        draft.addToScope(Tr::tr("Only those whose argument %1 is “%2”.").arg(each.name, each.value));
    if (filter.olderThan)
        draft.addToScope(Tr::tr("Only those older than %1.").arg(formatSpan(*filter.olderThan)));
    if (filter.newerThan)
        draft.addToScope(Tr::tr("Only those newer than %1.").arg(formatSpan(*filter.newerThan)));
    if (filter.from)
        draft.addToScope(Tr::tr("Only those from %1 on.").arg(formatInstant(*filter.from)));
    if (filter.to)
        draft.addToScope(Tr::tr("Only those before %1.").arg(formatInstant(*filter.to)));
}

QList<JobState> statesFor(const Intent& intent)
{
    const Filter& filter = intent.selection.filter();
    const ActionInfo& info = intent.info();
    if (filter.state && !info.jobStates.contains(*filter.state) && !(intent.force && filter.state == JobState::Running))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("The action %1 is not for jobs that are %2").arg(info.id, labelOf(*filter.state).toLower()));
    if (filter.state)
        return {*filter.state};
    // Those of a group that will retry by themselves are taken only when asked for.
    return !filter.failure.isEmpty() && info.usualStates.contains(JobState::Failed) ? QList{JobState::Failed}
                                                                                    : info.usualStates;
}

void planJobsInBulk(PlanDraft& draft)
{
    const Assessment& assessment = draft.assessment();
    JobQuery query = draft.intent().selection.filter().jobsAt(assessment.now());
    if (draft.intent().action == Action::DeleteFinished) {
        const Duration age = draft.intent().olderThan.value_or(assessment.context().settings.retention());
        query.finishedBefore = assessment.now() - age;
        draft.addToScope(Tr::tr("Only jobs that finished more than %1 ago.").arg(formatSpan(age)));
        draft.explain(Tr::tr("A job that has been restarted by then is left alone."));
    }
    explainFilter(draft, draft.intent().selection.filter());
    for (const JobState state : statesFor(draft.intent())) {
        query.state = state;
        query.page = {.limit = pageSize};
        do {
            draft.throwIfStopped();
            const Page<Job> page = listJudgedJobs(draft.source(), assessment, query);
            if (!addJobs(draft, page.items))
                return;
            query.page.after = page.next;
        } while (!query.page.after.isEmpty());
    }
}

} // namespace

void planJobs(PlanDraft& draft)
{
    draft.explain(Tr::tr(
        "Each job is checked again as it is changed. One that has been claimed, has finished or has made progress by then is left alone."));
    if (draft.intent().spread > 0s)
        draft.addToScope(
            Tr::tr("They become due at times spread over the next %1.").arg(formatSpan(draft.intent().spread)));

    if (!draft.intent().selection.isByKey())
        planJobsInBulk(draft);
    else
        planNamedJobs(draft);
    if (draft.size() > 0 && draft.intent().info().undo == ActionInfo::Undo::UntilAWorkerActs)
        draft.warnOfRisk(Tr::tr("Once a worker has taken a job, undo cannot call it back."));
    if (draft.size() > 0 && QList{Action::Retry, Action::Release, Action::RunNow}.contains(draft.intent().action) &&
        draft.assessment().knowsWorkers() && draft.assessment().living("worker").isEmpty())
        draft.warn(Tr::tr("No worker is alive, so the jobs will wait until one starts."));
    if (draft.size() == 0 && draft.intent().action == Action::Retry && !draft.intent().selection.isByKey() &&
        draft.intent().selection.filter().state != JobState::Retrying &&
        !listJudgedJobs(draft.source(), draft.assessment(), {.state = JobState::Retrying, .page = {.limit = 1}})
             .items.isEmpty())
        draft.warn(Tr::tr("Jobs that will retry by themselves are taken only if you choose the state retrying."));
}

} // namespace qs
