#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"

namespace qs {

namespace {

constexpr Threshold startUpTime{1min, "A role may be empty for %1.",
                                "The processes of a fleet that starts do not all register at once."};
constexpr Threshold longestDelay{5min, "A job may wait %1 for it; after that it is critical.",
                                 "A process with the role polls far more often."};

bool fleetJustStarted(const Assessment& assessment)
{
    const QList<JudgedWorker> alive = assessment.workersWith(Verdict::Alive);
    return !alive.isEmpty() && std::ranges::all_of(alive, [&](const JudgedWorker& each) {
        return each.worker.started.at > assessment.now() - *startUpTime;
    });
}

/// Empty while the role is filled.
Phrase whyMissing(const Role& role, const Assessment& assessment)
{
    const Instant now = assessment.observation.summary.takenAt;
    if (role.grace == 0s)
        return assessment.living(role.name).isEmpty() ? Tr::phrase("No living process has that role.") : Phrase();
    if (!role.seen)
        return Tr::phrase("No process has taken that role.");
    if (now - *role.seen <= role.grace)
        return {};
    return (role.holder.isEmpty() ? Tr::phrase("It last did its work %1 ago.")
                                  : Tr::phrase("The lease of %2 ran out %1 ago, and nobody took over."))
        .arg(Phrase::span(now - *role.seen), role.holder);
}

/// A process that ends in good order leaves no trace of when, so its role may have been empty for only a moment.
bool mayBeADeploy(const Role& role, const Assessment& assessment)
{
    const auto hadIt = [&](const JudgedWorker& each) { return each.worker.role == role.name; };
    return role.grace == 0s && std::ranges::none_of(assessment.workers, hadIt) &&
           (!role.firesSchedules || std::ranges::count(assessment.observation.summary.schedules, ScheduleState::Missed,
                                                       &Schedule::verdict) == 0);
}

Phrase restartRole(const QString& name)
{
    return Tr::phrase("Start or restart the %1. More workers would not help.").arg(name);
}

std::optional<Finding> aboutRole(const Role& role, const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    Finding finding{.subject = role.name, .since = role.seen, .advice = role.advice.filled({})};
    qint64 held = 0;
    std::optional<Instant> oldest;
    for (const HeldJobs& each : summary.holds.groups) {
        if (each.hold.kind != HoldKind::Role || each.hold.key != role.name)
            continue;
        held += each.count;
        oldest = earlier(oldest, each.oldestDue);
        finding.concerns.queues << each.queue;
        finding.concerns.tasks << each.task;
        finding.concerns.holdKeys = {role.name};
        finding.rows = Filter{.state = JobState::Pending, .holdKey = role.name};
    }
    const Duration delay = summary.takenAt - oldest.value_or(summary.takenAt);
    const Phrase why = whyMissing(role, assessment);
    const bool missing = !why.isEmpty() && (role.needed || delay > *startUpTime);
    // After an outage it has a backlog of its own, whose jobs are seen to run.
    const bool catchingUp = std::ranges::any_of(summary.jobs.loads, [&](const TaskLoad& load) {
        return oldest && load.oldestTaken && *load.oldestTaken <= *oldest && assessment.takenLately(load) &&
               finding.concerns.tasks.contains(load.task);
    });
    if ((!missing && (delay <= *longestDelay || catchingUp)) || fleetJustStarted(assessment))
        return {};
    finding.concerns.tasks.removeDuplicates();
    finding.affected = held;
    finding.since = missing && role.seen ? role.seen : oldest;
    finding.severity = delay > *longestDelay ? Severity::Critical : Severity::Warning;
    if (missing && delay <= *startUpTime && mayBeADeploy(role, assessment))
        finding.severity = Severity::Notice;
    finding.title =
        (missing ? Tr::phrase("There is no %1") : Tr::phrase("The %1 is not doing its work")).arg(role.name);
    finding.evidence = Phrase::join(
        {role.does, missing ? why : Tr::phrase("It looks alive."),
         held > 0 ? Tr::phrase("%Ln due {job waits|jobs wait} for it, the oldest for %1: %2", nullptr, held)
                        .arg(Phrase::span(delay), listSome(finding.concerns.tasks))
                  : Phrase()},
        " ");
    if (finding.advice.text.isEmpty())
        finding.advice.text = restartRole(role.name);
    return finding;
}

QList<Finding> roleFindings(const Assessment& assessment)
{
    QList<Finding> findings;
    for (const Role& role : assessment.observation.summary.upkeep.roles) {
        if (const auto finding = aboutRole(role, assessment))
            findings << *finding;
    }
    return findings;
}

bool hasDuty(const Finding& missing, bool Role::* duty, const Assessment& assessment)
{
    return std::ranges::any_of(assessment.observation.summary.upkeep.roles,
                               [&](const Role& role) { return role.*duty && role.name == missing.subject; });
}

bool rescuesJobs(const Finding& missing, const Finding&, const Assessment& assessment)
{
    return hasDuty(missing, &Role::rescuesJobs, assessment);
}

bool firesSchedules(const Finding& missing, const Finding&, const Assessment& assessment)
{
    return hasDuty(missing, &Role::firesSchedules, assessment);
}

bool fillsItToo(const Finding& missing, const Finding& other, const Assessment& assessment)
{
    return std::ranges::any_of(assessment.observation.summary.upkeep.roles, [&](const Role& role) {
        return role.name == other.subject && role.filledBy == missing.subject;
    });
}

/// Where only daemons have rows, what matters is the work that none does any more.
bool onlyDaemonsRegister(const Finding&, const Finding&, const Assessment& assessment)
{
    return assessment.traits().workers.onlyDaemons;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::RoleMissing>()
{
    return {.id = "role-missing",
            .topic = Topic::Workers,
            .meaning =
                "A dispatcher, scheduler, leader or supervisor is needed and absent, or leaves due jobs waiting.",
            .explains = {Symptom::Late, Symptom::Missing},
            .thresholds = {startUpTime, longestDelay},
            .advice = restartRole("process"),
            .rules = {roleFindings},
            .causes = {{FindingKind::StuckJobs, rescuesJobs, Fit::Strong},
                       {FindingKind::StuckLastAttempt, rescuesJobs, Fit::Strong},
                       {FindingKind::ScheduleMissed, scope::ofMissedSlots(firesSchedules), Fit::Strong}},
            .covers = {{FindingKind::StaleWorkers, onlyDaemonsRegister},
                       {FindingKind::RoleMissing, fillsItToo, Fit::Possible}},
            .amendsRemedy = lendStartCommand,
            .holdsQueues = true};
}

} // namespace qs
