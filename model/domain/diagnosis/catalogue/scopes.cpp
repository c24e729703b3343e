#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"

namespace qs::scope {

namespace {

/// Where a schedule starts a run of several tasks, each is named after it. One that is held up holds up the others.
bool isAStepOfTheSameRun(const Finding& cause, const Finding& effect, const Assessment& assessment)
{
    const QString task = effect.concerns.tasks.value(0);
    for (qsizetype dot = task.indexOf('.'); dot > 0; dot = task.indexOf('.', dot + 1)) {
        const QString run = task.first(dot);
        const auto isOfIt = [&](const QString& each) { return each == run || each.startsWith(run + '.'); };
        if (std::ranges::any_of(cause.concerns.tasks, isOfIt) &&
            std::ranges::count(assessment.observation.summary.schedules, run, &Schedule::name) > 0)
            return true;
    }
    return false;
}

/// A fault shows only with the next jobs that it touches, and those of a task can be minutes apart.
constexpr Duration together = 10min;

/// Beyond this many names on both sides, a set is quicker than a search for each.
constexpr qsizetype fewNames = 16;

qsizetype countAmong(const QStringList& some, const QStringList& all)
{
    if (std::min(some.size(), all.size()) <= fewNames)
        return std::ranges::count_if(some, [&](const QString& each) { return all.contains(each); });
    const QSet<QString> known(all.begin(), all.end());
    return std::ranges::count_if(some, [&](const QString& each) { return known.contains(each); });
}

} // namespace

bool overlap(const QStringList& some, const QStringList& others)
{
    return countAmong(some, others) > 0;
}

bool within(const QStringList& some, const QStringList& all)
{
    return !some.isEmpty() && countAmong(some, all) == some.size();
}

bool whenCritical(const Finding& cause, const Finding&, const Assessment&)
{
    return cause.severity == Severity::Critical;
}

bool sameJob(const Finding& cause, const Finding& effect, const Assessment&)
{
    return overlap(effect.concerns.jobs, cause.concerns.jobs);
}

bool sameQueue(const Finding& cause, const Finding& effect, const Assessment&)
{
    return overlap(effect.concerns.queues, cause.concerns.queues);
}

bool sameTask(const Finding& cause, const Finding& effect, const Assessment&)
{
    return overlap(effect.concerns.tasks, cause.concerns.tasks);
}

bool onlyItsTasks(const Finding& cause, const Finding& effect, const Assessment&)
{
    return within(effect.concerns.tasks, cause.concerns.tasks);
}

bool taskInItsQueue(const Finding& cause, const Finding& effect, const Assessment& assessment)
{
    // Either side can name thousands, so the search begins from the one that names fewer.
    const bool byQueue = effect.concerns.queues.size() < cause.concerns.tasks.size();
    QStringList found;
    for (const QString& name : byQueue ? effect.concerns.queues : cause.concerns.tasks) {
        for (const TaskLoad* load : byQueue ? loadsInQueue(name, assessment) : loadsOfTask(name, assessment))
            found << (byQueue ? load->task : load->queue);
    }
    return overlap(found, byQueue ? cause.concerns.tasks : effect.concerns.queues);
}

bool holdsItsLateJobs(const Finding& cause, const Finding& effect, const Assessment& assessment)
{
    const JudgedQueue* queue = assessment.queue(effect.subject);
    return queue != nullptr && sameQueue(cause, effect, assessment) &&
           (queue->held > queue->waiting.value || queue->oldestWait <= queue->lateAfter);
}

bool fillsItsWorkers(const Finding& cause, const Finding& effect, const Assessment& assessment)
{
    const Stall stall = stallOf(effect, assessment);
    if (stall == Stall::WorkersBusy)
        return !assessment.claims.isEmpty() && assessment.claims.size() <= cause.concerns.jobs.size() &&
               std::ranges::count_if(cause.concerns.jobs, [&](const QString& id) {
                   return claimWithId(id, assessment) != nullptr;
               }) >= assessment.claims.size();
    QStringList claims;
    for (const Job* job : claimsInQueue(effect.subject, assessment))
        claims << job->id;
    return stall == Stall::NotTaken && !claims.isEmpty() && within(claims, cause.concerns.jobs);
}

bool beganTogether(const Finding& cause, const Finding& effect, const Assessment&)
{
    return cause.since && effect.since && abs(*cause.since - *effect.since) <= together;
}

Scope beganBefore(Scope scope)
{
    return [scope = std::move(scope)](const Finding& cause, const Finding& effect, const Assessment& assessment) {
        return (!cause.since || !effect.since || *cause.since <= *effect.since + together) &&
               (!scope || scope(cause, effect, assessment));
    };
}

bool workersAreBusy(const Finding&, const Finding& effect, const Assessment& assessment)
{
    return stallOf(effect, assessment) == Stall::WorkersBusy;
}

Stall stallOf(const Finding& finding, const Assessment& assessment)
{
    const JudgedQueue* queue = assessment.queue(finding.subject);
    return queue != nullptr ? queue->stall : Stall::None;
}

Scope ofMissedSlots(Scope scope)
{
    return [scope = std::move(scope)](const Finding& cause, const Finding& effect, const Assessment& assessment) {
        if (!effect.concerns.jobs.isEmpty())
            return false;
        return !scope || scope(cause, effect, assessment) || isAStepOfTheSameRun(cause, effect, assessment);
    };
}

bool nobodyToFire(const Finding&, const Finding&, const Assessment& assessment)
{
    return assessment.living("worker").isEmpty();
}

bool roleOfAFleetThatIsDown(const Finding&, const Finding&, const Assessment& assessment)
{
    return !assessment.traits().workers.onlyDaemons &&
           (assessment.knowsWorkers() ? !assessment.anyAlive() : !assessment.anyTakenLately());
}

bool allWorkersDown(const Finding&, const Finding&, const Assessment& assessment)
{
    return assessment.knowsWorkers() && !assessment.anyAlive();
}

} // namespace qs::scope
