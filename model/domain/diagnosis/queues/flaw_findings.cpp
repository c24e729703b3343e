#include "model/domain/diagnosis/queues/flaw_findings.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"

namespace qs {

namespace {

constexpr Threshold forgottenAfter{Duration(std::chrono::days(7)),
                                   "Jobs that hold up no others are a notice once the newest is %1 old.",
                                   "Whatever left them has stopped, and nobody has missed them."};
constexpr Threshold longestLead{10min, "A lease or a schedule's last firing may lie %1 ahead.",
                                "Leases last for a minute or less."};

Concerns concernsOf(const Flaw& flaw)
{
    Concerns about;
    for (const Flaw::Row& row : flaw.rows) {
        about.jobs << row.job;
        about.tasks << row.task;
        about.holdKeys << row.key;
        if (row.queue)
            about.queues << *row.queue;
    }
    about.queues.removeDuplicates();
    for (QStringList* names : {&about.jobs, &about.tasks, &about.holdKeys}) {
        names->removeDuplicates();
        names->removeAll(QString());
    }
    return about;
}

qint64 waitingIn(const QStringList& queues, const Assessment& assessment)
{
    qint64 waiting = 0;
    for (const JudgedQueue& queue : assessment.queues) {
        if (queue.stall != Stall::None && (queues.isEmpty() || queues.contains(queue.name)))
            waiting += queue.waiting.value;
    }
    return waiting;
}

Phrase whatWasFound(const Flaw& flaw, const Concerns& about)
{
    QStringList jobs;
    for (const Flaw::Row& row : flaw.rows) {
        if (!row.job.isEmpty())
            jobs << (row.job.contains('/') ? row.job : Job{.id = row.job, .task = row.task}.label());
    }
    jobs.removeDuplicates();
    if (!jobs.isEmpty())
        return Tr::phrase("It concerns %1 {job|jobs}: %2.", nullptr, flaw.count.value)
            .arg(flaw.count.phrase(), listSome(jobs));
    if (flaw.count.value == 1 && flaw.kind != Flaw::Kind::DeadLetters)
        return {};
    return about.tasks.isEmpty() ? Tr::phrase("Found: %1.").arg(flaw.count.phrase())
                                 : Tr::phrase("Found: %1, of %2.").arg(flaw.count.phrase(), listSome(about.tasks));
}

Finding aboutFlaw(const Flaw& flaw, const Assessment& assessment)
{
    Finding finding{.subject = flaw.name, .concerns = concernsOf(flaw)};
    const Concerns& about = finding.concerns;
    QStringList labels;
    QList<QMap<QString, QString>> values;
    std::optional<Instant> newest;
    for (const Flaw::Row& row : flaw.rows) {
        labels << row.label;
        values << QMap<QString, QString>{
            {"job", row.job}, {"task", row.task}, {"queue", row.queue.value_or(QString())}, {"key", row.key}};
        finding.since = earlier(finding.since, row.since);
        newest = std::max(newest, row.since);
    }
    // The rows show only the jobs that are taken over now.
    for (const QString& task : flaw.kind == Flaw::Kind::ShortTimeout ? about.tasks : QStringList()) {
        const TaskPast past = assessment.observation.past.tasks.value(task);
        for (const SeenError& error : past.errors) {
            if (error.meaning == ErrorMeaning::Rescued)
                finding.since = earlier(finding.since, error.seen.from);
        }
    }
    labels.removeDuplicates();
    labels.removeAll(QString());
    finding.title = labels.isEmpty() ? flaw.says : Phrase::join({flaw.says, listSome(labels)}, ": ");
    finding.evidence = Phrase::join({flaw.means, whatWasFound(flaw, about)}, " ");
    const qint64 behind = flaw.stops == Flaw::Reach::Queue ? waitingIn(about.queues, assessment) : 0;
    finding.affected = std::max(flaw.count.value, behind);
    finding.advice = flaw.advice.filled(values);
    if (flaw.action == Action::Cancel) {
        offerToCancel(finding, assessment);
    } else if (flaw.action && !about.jobs.isEmpty()) {
        finding.remedy = Intent::on(Action::Retry, about.jobs);
        finding.remedyLabel = Tr::phrase("Retry %Ln {job|jobs}…", nullptr, about.jobs.size());
    }
    if (about.tasks.size() == 1 && !about.jobs.isEmpty())
        finding.rows = Filter{.task = about.tasks.first()};
    const bool forgotten = flaw.stops != Flaw::Reach::Task && behind == 0 && newest &&
                           flaw.rows.size() == flaw.count.value && *newest < assessment.now() - *forgottenAfter;
    if (forgotten || flaw.kind == Flaw::Kind::DeadLetters)
        finding.severity = Severity::Notice;
    return finding;
}

/// Whoever wrote such a time had a wrong clock, and the system now waits for that time to come.
QList<Finding> timesThatLieAhead(const Assessment& assessment)
{
    const Summary& summary = assessment.observation.summary;
    const Instant latest = summary.takenAt + *longestLead;
    QList<Finding> findings;
    if (assessment.context().zoneAssumed || assessment.context().ofThePast)
        return findings;
    const auto add = [&](const QString& subject, const Phrase& title, Instant time) -> Finding& {
        return findings.emplace_back(
            Finding{.subject = subject,
                    .title = title,
                    .evidence = Tr::phrase("It lies %1 ahead, so nothing may take its turn until then.")
                                    .arg(Phrase::span(time - summary.takenAt)),
                    .advice = {Tr::phrase(
                        "Correct the clock and the time zone of the host that wrote it, and then that row.")}});
    };
    for (const Role& role : summary.upkeep.roles) {
        if (role.seen > latest)
            add("ahead/" + role.name, Tr::phrase("The time stored for the %1 lies in the future").arg(role.name),
                role.seen.value_or(latest));
    }
    for (const Schedule& schedule : summary.schedules) {
        if (!schedule.paused && schedule.lastRun && schedule.lastRun->began > latest)
            add("ahead/" + schedule.name, Tr::phrase("The last firing of %1 lies in the future").arg(schedule.name),
                schedule.lastRun->began)
                .concerns.tasks = {schedule.task};
    }
    return findings;
}

Flaw::Reach reachOf(const Finding& finding, const Assessment& assessment)
{
    const QList<Flaw>& flaws = assessment.observation.summary.clues.flaws;
    const auto flaw = std::ranges::find(flaws, finding.subject, &Flaw::name);
    return flaw != flaws.end() ? flaw->stops : Flaw::Reach::Task;
}

/// A flaw that names no queue stops them all.
bool stopsItsQueue(const Finding& flaw, const Finding& effect, const Assessment& assessment)
{
    return reachOf(flaw, assessment) == Flaw::Reach::Queue &&
           (flaw.concerns.queues.isEmpty() || scope::sameQueue(flaw, effect, assessment));
}

bool stopsItsTask(const Finding& flaw, const Finding& effect, const Assessment& assessment)
{
    return scope::sameTask(flaw, effect, assessment) || stopsItsQueue(flaw, effect, assessment);
}

bool isItsKeyOrJob(const Finding& flaw, const Finding& effect, const Assessment& assessment)
{
    return scope::sameJob(flaw, effect, assessment) || scope::overlap(flaw.concerns.holdKeys, effect.concerns.holdKeys);
}

bool areAllItsJobs(const Finding& flaw, const Finding& effect, const Assessment& assessment)
{
    return stopsItsQueue(flaw, effect, assessment) || scope::onlyItsTasks(flaw, effect, assessment);
}

} // namespace

QList<Finding> findingsAbout(Flaw::Kind kind, const Assessment& assessment)
{
    QList<Finding> findings;
    for (const Flaw& flaw : assessment.observation.summary.clues.flaws) {
        if (flaw.kind == kind)
            findings << aboutFlaw(flaw, assessment);
    }
    return findings;
}

void offerToCancel(Finding& finding, const Assessment& assessment)
{
    const QStringList& ids = finding.concerns.jobs;
    if (ids.isEmpty() || !assessment.traits().changes.actions.contains(Action::Cancel))
        return;
    finding.remedy = Intent::on(Action::Cancel, ids);
    finding.remedyLabel = Tr::phrase("Cancel %Ln {job|jobs}…", nullptr, ids.size());
}

template <>
KindInfo declareKind<FindingKind::ImpossibleState>()
{
    using enum FindingKind;
    return {
        .id = "impossible-state",
        .topic = Topic::Queues,
        .meaning =
            "Rows are in a state that a system at work does not have and will not leave: a lock with no holder, a job that no claim can take, a time in the future, an active schedule with no next run, or jobs that hold what they wait for. [Each profile lists its own](profiles.md#errors-and-flaws).",
        .explains = {Symptom::Late, Symptom::Failing, Symptom::Missing, Symptom::Repeated},
        .thresholds = {forgottenAfter, longestLead},
        .advice = Tr::phrase("Mend or remove those rows. More workers would not help."),
        .rules = {std::bind_front(findingsAbout, Flaw::Kind::Impossible), timesThatLieAhead},
        .causes = {{UnclaimedJobs, areAllItsJobs, Fit::Certain},
                   {NoWorkers, stopsItsQueue, Fit::Certain},
                   {QueueBehind, areAllItsJobs, Fit::Strong},
                   {Overtaken, scope::sameTask, Fit::Strong},
                   {HeldJobs, isItsKeyOrJob, Fit::Certain},
                   {SlowRun, scope::sameJob, Fit::Certain},
                   {StuckJobs, scope::sameJob, Fit::Certain},
                   {EndlessRetries, scope::sameTask, Fit::Certain},
                   {FailureWave, scope::onlyItsTasks},
                   {NewError, scope::onlyItsTasks},
                   {RetriesLate, scope::sameTask},
                   {ScheduleFailing, scope::sameTask},
                   {BacklogGrowing, areAllItsJobs},
                   {NoProgress, stopsItsQueue, Fit::Strong},
                   {JobsMissing, stopsItsTask, Fit::Certain},
                   {ScheduleMissed, scope::ofMissedSlots(stopsItsTask), Fit::Certain}},
        .covers = {{ImpossibleState, scope::sameJob}}};
}

template <>
KindInfo declareKind<FindingKind::DeadLetters>()
{
    return {.id = "dead-letters",
            .topic = Topic::Failures,
            .meaning =
                "Jobs that failed for good are parked in a dead-letter queue, which needs no worker. It is a notice.",
            .advice = Tr::phrase("Review them, and send back those that can succeed now."),
            .rules = {std::bind_front(findingsAbout, Flaw::Kind::DeadLetters)}};
}

} // namespace qs
