#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"
#include "model/domain/diagnosis/catalogue/scopes.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"

#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "model/domain/diagnosis/workers/replacements.h"
#include <algorithm>

namespace qs {

namespace {

constexpr Threshold shortLife{5min, "Each lived for no more than %1.",
                              "A worker that lives longer gets its work done."};
constexpr Threshold deathsInALoop{3, "There were at least %1.", "Two deaths may be chance."};
constexpr Threshold deathMemory{History::deathSpan, "All died within the last %1.",
                                "A loop that has ended is no longer reported."};
constexpr Threshold startTogether{2s, "Workers that start within %1 count as one.",
                                  "They may each have sent only their first heartbeat."};

QStringList keysOf(const QList<JudgedWorker>& workers)
{
    QStringList keys;
    for (const JudgedWorker& each : workers)
        keys << each.worker.key;
    return keys;
}

Phrase namesOf(const QList<JudgedWorker>& workers)
{
    Phrases names;
    for (const JudgedWorker& each : workers)
        names << each.worker.label();
    return listSome(names);
}

/// Rows that are no registrations block nobody, and there is nothing to evict.
QList<JudgedWorker> evictableStale(const Assessment& assessment)
{
    return assessment.traits().about.workersNote.isEmpty() ? assessment.workersWith(Verdict::Stale)
                                                           : QList<JudgedWorker>();
}

Phrase adviceOnStale()
{
    return Tr::phrase("Evict the stale workers, and start new ones if nothing else does.");
}

/// A finding about stale workers that evicting them cures.
Finding aboutStale(const QList<JudgedWorker>& stale)
{
    Finding finding{.rows = Verdict::Stale};
    finding.since = std::ranges::min(stale, {}, &JudgedWorker::lastHeard).lastHeard;
    finding.remedy = Intent{.action = Action::Evict, .selection = Selection::ofKeys(keysOf(stale)), .onlyStale = true};
    finding.remedyLabel = Tr::phrase("Evict %Ln {worker|workers}…", nullptr, stale.size());
    finding.concerns.workers = keysOf(stale);
    finding.advice.text = adviceOnStale();
    for (const JudgedWorker& each : stale) {
        if (!each.jobs.isEmpty())
            finding.affected = finding.affected.value_or(0) + each.jobs.size();
    }
    return finding;
}

/// Those of the stale workers that were replaced, and hold and block nothing; or the others.
QList<JudgedWorker> staleThatAre(bool harmless, const Assessment& assessment)
{
    QList<JudgedWorker> stale = evictableStale(assessment);
    const WorkerBehaviour& behaviour = assessment.traits().workers;
    const QSet<QString> replaced =
        stale.isEmpty() || behaviour.uniquePidPerHost ? QSet<QString>() : replacedWorkers(assessment);
    const auto limit = behaviour.deadRowsCountAgainstLimit ? assessment.context().settings.workerLimit() : std::nullopt;
    QHash<QString, qint64> rowsByHost;
    for (const JudgedWorker& each : assessment.workers)
        ++rowsByHost[each.worker.host];
    stale.removeIf([&](const JudgedWorker& each) {
        return harmless != (replaced.contains(each.worker.key) && each.jobs.isEmpty() &&
                            (!limit || rowsByHost[each.worker.host] < *limit));
    });
    return stale;
}

std::optional<Finding> staleWorkers(bool harmless, const Assessment& assessment)
{
    const QList<JudgedWorker> stale = staleThatAre(harmless, assessment);
    if (stale.isEmpty())
        return {};
    Finding finding = aboutStale(stale);
    if (stale.size() == assessment.count(Verdict::Stale))
        finding.remedy = Intent::onAll(Action::Evict);
    if (harmless) {
        finding.severity = Severity::Notice;
        finding.title =
            Tr::phrase("%Ln {worker was replaced, and left its row|workers were replaced, and left their rows}",
                       nullptr, stale.size());
        finding.evidence = Tr::phrase("Nothing is held or blocked by that: %1").arg(namesOf(stale));
        finding.advice = {};
        return finding;
    }
    finding.title = Tr::phrase("%Ln {worker is|workers are} stale", nullptr, stale.size());
    finding.evidence =
        withAssumptions(Tr::phrase("Silent for over %1 with nothing to explain it: %2")
                            .arg(Phrase::span(assessment.context().settings.staleThreshold()), namesOf(stale)),
                        withAssumedZone({}, assessment.context()));
    return finding;
}

std::optional<Finding> fullHost(const QString& host, const QList<JudgedWorker>& rows, int limit)
{
    if (rows.size() < limit)
        return {};
    QList<JudgedWorker> stale = rows;
    stale.removeIf([](const JudgedWorker& each) { return each.verdict != Verdict::Stale; });
    const Phrase usage =
        Tr::phrase("%Ln {row counts|rows count} against a limit of %1, so no new worker can start there.", nullptr,
                   rows.size())
            .arg(limit);
    if (!stale.isEmpty()) {
        Finding finding = aboutStale(stale);
        finding.subject = host;
        finding.severity = Severity::Critical;
        finding.title = Tr::phrase("Rows of dead workers fill the worker limit on %1").arg(hostLabel(host));
        finding.evidence = usage + " " + Tr::phrase("%Ln of them {is|are} stale.", nullptr, stale.size());
        return finding;
    }
    const auto suspects = std::ranges::count(rows, Verdict::Suspect, &JudgedWorker::verdict);
    if (suspects == 0)
        return {};
    return Finding{
        .subject = host,
        .title = Tr::phrase("Workers that may be dead fill the worker limit on %1").arg(hostLabel(host)),
        .evidence = usage + " " + Tr::phrase("%Ln of them {is|are} suspect.", nullptr, suspects),
        .rows = Verdict::Suspect,
        .remedy = AskRestart{},
        .remedyLabel = Tr::phrase("Hosts were restarted…"),
    };
}

QList<Finding> fullHosts(const Assessment& assessment)
{
    const auto limit = assessment.context().settings.workerLimit();
    if (!limit || !assessment.traits().workers.deadRowsCountAgainstLimit ||
        !assessment.traits().about.workersNote.isEmpty())
        return {};
    QMap<QString, QList<JudgedWorker>> byHost;
    for (const JudgedWorker& each : assessment.workers)
        byHost[each.worker.host] << each;
    QList<std::optional<Finding>> found;
    for (const auto& [host, rows] : byHost.asKeyValueRange())
        found << fullHost(host, rows, *limit);
    return present(found);
}

std::optional<Finding> heldPids(const Assessment& assessment)
{
    const QList<JudgedWorker> stale = evictableStale(assessment);
    if (stale.isEmpty() || !assessment.traits().workers.uniquePidPerHost)
        return {};
    Finding finding = aboutStale(stale);
    finding.severity = assessment.anyAlive() ? Severity::Warning : Severity::Critical;
    finding.title =
        Tr::phrase("%Ln dead {row holds its|rows hold their} pid under a unique index", nullptr, stale.size());
    finding.evidence = Tr::phrase("A new worker that gets the same pid on the same host can crash as it registers: %1")
                           .arg(namesOf(stale));
    return finding;
}

bool mayRunAClaimTwice(const JudgedWorker& judged, const Assessment& assessment)
{
    const QString lost = assessment.history.workers.value(judged.worker.key).lostJobId;
    return std::ranges::any_of(judged.lostJobs, &Job::isClaimed) ||
           (!lost.isEmpty() && claimWithId(lost, assessment) != nullptr);
}

/// Workers that may be dead, and that no warning is about.
std::optional<Finding> silentWorkers(const Assessment& assessment)
{
    Finding finding{.severity = Severity::Notice};
    Concerns& about = finding.concerns;
    const bool evictable = assessment.traits().about.workersNote.isEmpty();
    const Duration threshold = assessment.context().settings.staleThreshold();
    QList<JudgedWorker> silent = assessment.workers;
    silent.removeIf([&](const JudgedWorker& each) {
        if (each.verdict == Verdict::Suspect)
            return std::ranges::count(each.jobs, JobState::Stuck, &Job::state) > 0 ||
                   mayRunAClaimTwice(each, assessment);
        return each.verdict != Verdict::Busy && (each.verdict != Verdict::Stale || evictable);
    });
    about.workers = keysOf(silent);
    Phrases names;
    for (const JudgedWorker& each : std::as_const(silent)) {
        names << each.worker.label();
        finding.since = earlier(finding.since, each.lastHeard);
    }
    // A worker that drains may have lost its row already.
    const bool drains = assessment.traits().workers.silentWhileDraining;
    const QSet<QString> keys(about.workers.begin(), about.workers.end());
    QStringList labels;
    for (const Job& job : assessment.claims) {
        const bool rowless = drains && !job.holderUnknown && !assessment.heartbeats.contains(job.workerKey) &&
                             job.claimed.at < assessment.now() - threshold;
        if (job.state != JobState::Running || (!keys.contains(job.workerKey) && !rowless))
            continue;
        about.jobs << job.id;
        labels << job.label();
        if (rowless && !names.contains(Tr::phrase("a worker that is gone")))
            names << Tr::phrase("a worker that is gone");
    }
    if (names.isEmpty())
        return {};
    finding.title = Tr::phrase("%Ln {worker is|workers are} silent, and may be dead", nullptr, names.size());
    finding.evidence = labels.isEmpty()
                           ? Tr::phrase("The rows cannot tell a long job from a death: %1.").arg(listSome(names))
                           : Tr::phrase("The rows cannot tell a long job from a death: %1, with %2.")
                                 .arg(listSome(names), listSome(labels));
    if (silent.isEmpty())
        finding.rows = JobState::Running;
    else if (silent.first().verdict == silent.last().verdict)
        finding.rows = silent.first().verdict;
    const QSet<QString> ids(about.jobs.begin(), about.jobs.end());
    const Holds& holds = assessment.observation.summary.holds;
    qint64 waiting = 0;
    for (const HeldJobs& each : holds.groups) {
        if (!ids.contains(holds.chains.value(each.hold.holder, {each.hold}).last.holder))
            continue;
        waiting += each.count;
        about.queues << each.queue;
    }
    about.queues.removeDuplicates();
    if (waiting > 0)
        finding.evidence =
            finding.evidence + " " + Tr::phrase("%Ln {job waits|jobs wait} behind that.", nullptr, waiting);
    return finding;
}

QList<Finding> crashLoops(const Assessment& assessment)
{
    QMap<QString, QList<Death>> byHost;
    for (const Death& death : assessment.history.deaths) {
        if (death.lastHeard - death.started <= *shortLife)
            byHost[death.host] << death;
    }
    QList<Finding> findings;
    for (auto [host, deaths] : byHost.asKeyValueRange()) {
        // Workers that died at the same time share one cause, whereas a crash loop kills one after another. Workers
        // that start together may each have sent only their first heartbeat.
        std::ranges::sort(deaths, {}, &Death::lastHeard);
        QList<Death> chain;
        Duration longest{};
        for (const Death& death : deaths) {
            if (chain.isEmpty() ||
                death.started > std::max(chain.last().lastHeard, chain.last().started + *startTogether)) {
                chain << death;
                longest = std::max(longest, death.lastHeard - death.started);
            }
        }
        const bool certain = std::ranges::count(chain, false, &Death::doubtful) >= *deathsInALoop;
        if (chain.size() >= *deathsInALoop)
            findings << Finding{.subject = host,
                                .severity = certain ? Severity::Critical : Severity::Warning,
                                .title = (certain ? Tr::phrase("Workers on %1 keep dying")
                                                  : Tr::phrase("Workers on %1 may keep dying in their jobs"))
                                             .arg(hostLabel(host)),
                                .evidence = Tr::phrase("%Ln started one after another, and each fell silent within %1.",
                                                       nullptr, chain.size())
                                                .arg(Phrase::span(longest + 1s)),
                                .since = chain.first().lastHeard,
                                .rows = TimeRange{chain.first().started, chain.last().lastHeard},
                                .measured = true};
    }
    return findings;
}

bool anyStale(const Assessment& assessment, const std::function<bool(const Worker&)>& matches)
{
    return std::ranges::any_of(assessment.workers, [&](const JudgedWorker& each) {
        return each.verdict == Verdict::Stale && matches(each.worker);
    });
}

/// A worker that holds a job is only suspect. If it fell silent along with those that are stale, it died with them.
bool heldItsJobs(const Finding& stale, const Finding& stuck, const Assessment& assessment)
{
    const auto diedWithThem = [&](const QString& key) {
        const JudgedWorker* holder = assessment.worker(key);
        return holder != nullptr && !holder->mayBeAlive() && scope::beganTogether(stale, stuck, assessment);
    };
    return scope::within(stuck.concerns.workers, stale.concerns.workers) ||
           std::ranges::all_of(stuck.concerns.workers, diedWithThem);
}

bool tookJobs(const Finding&, const Finding&, const Assessment& assessment)
{
    return anyStale(assessment, &Worker::takesJobs);
}

bool servedItsQueue(const Finding&, const Finding& unclaimed, const Assessment& assessment)
{
    const Stall stall = scope::stallOf(unclaimed, assessment);
    return stall == Stall::NoWorker ? anyStale(assessment, &Worker::takesJobs)
                                    : stall == Stall::NotServed && serversOf(unclaimed.subject, assessment).all > 0;
}

bool hadItsRole(const Finding& stale, const Finding& missing, const Assessment& assessment)
{
    return scope::roleOfAFleetThatIsDown(stale, missing, assessment) ||
           (!assessment.traits().workers.onlyDaemons &&
            anyStale(assessment, [&](const Worker& each) { return each.role == missing.subject; }));
}

bool firedItsSchedules(const Finding& stale, const Finding& overdue, const Assessment& assessment)
{
    return scope::nobodyToFire(stale, overdue, assessment) && anyStale(assessment, &Worker::takesJobs);
}

/// Only a critical finding is sure that the workers are dead. Where only daemons have rows, their missing role leads.
bool surelyLeavesRows(const Finding& cause, const Finding&, const Assessment& assessment)
{
    return cause.severity == Severity::Critical && !assessment.traits().workers.onlyDaemons;
}

} // namespace

template <>
KindInfo declareKind<FindingKind::StaleWorkers>()
{
    return {
        .id = "stale-workers",
        .topic = Topic::Workers,
        .meaning =
            "Some workers are [stale](../diagnose.md#tell-a-busy-worker-from-a-dead-one), and were not replaced, or still hold or block something.",
        .explains = {Symptom::Late, Symptom::Missing},
        .advice = adviceOnStale(),
        .rules = {std::bind_front(staleWorkers, false)},
        .causes = {{FindingKind::PidHeld},
                   {FindingKind::StuckJobs, heldItsJobs},
                   {FindingKind::StuckLastAttempt, heldItsJobs},
                   {FindingKind::NoWorkers, tookJobs},
                   {FindingKind::UnclaimedJobs, servedItsQueue, Fit::Possible},
                   {FindingKind::RoleMissing, hadItsRole},
                   {FindingKind::ScheduleMissed, scope::ofMissedSlots(scope::allWorkersDown), Fit::Possible},
                   {FindingKind::SchedulesOverdue, firedItsSchedules}}};
}

template <>
KindInfo declareKind<FindingKind::ReplacedWorkers>()
{
    return {
        .id = "replaced-workers",
        .topic = Topic::Workers,
        .meaning =
            "Stale workers have been replaced by others, or took no jobs, and their rows hold and block nothing. It is a notice.",
        .thresholds = {longestOverlap, settledFleet},
        .advice = Tr::phrase("Evict them to tidy up, and have workers shut down in good order."),
        .rules = {std::bind_front(staleWorkers, true)}};
}

template <>
KindInfo declareKind<FindingKind::SilentWorkers>()
{
    return {
        .id = "silent-workers",
        .topic = Topic::Workers,
        .meaning =
            "A worker is silent and may be dead: it is busy, or suspect with no warning about it, or a workflow engine's worker or server process. It is a notice.",
        .explains = {Symptom::Late},
        .advice = Tr::phrase("Check whether the process is still running. If it is not, start another."),
        .rules = {silentWorkers},
        .holdsQueues = true,
        .mayHideADeath = true};
}

template <>
KindInfo declareKind<FindingKind::WorkerLimit>()
{
    return {.id = "worker-limit",
            .topic = Topic::Workers,
            .meaning = "Dead workers' rows fill `max-workers` on a host, so no worker can start there.",
            .is = Symptom::RunningOut,
            .explains = {Symptom::Late},
            .advice = Tr::phrase("If those hosts were restarted, evict their workers with --dead-before."),
            .rules = {fullHosts},
            .causes = {{FindingKind::StaleWorkers, surelyLeavesRows}}};
}

template <>
KindInfo declareKind<FindingKind::PidHeld>()
{
    return {
        .id = "pid-held",
        .topic = Topic::Workers,
        .meaning =
            "A dead worker's row holds its pid and server under a unique index, which blocks a new worker with that pid.",
        .explains = {Symptom::Late},
        .advice = adviceOnStale(),
        .rules = {heldPids}};
}

template <>
KindInfo declareKind<FindingKind::CrashLoop>()
{
    return {
        .id = "crash-loop",
        .topic = Topic::Workers,
        .meaning =
            "While QueueScope watched, workers on one host started one after another, and each soon fell silent. It is only a warning while some of them may still be in a job.",
        .explains = {Symptom::Late, Symptom::Repeated},
        .thresholds = {deathsInALoop, shortLife, deathMemory, startTogether},
        .advice =
            Tr::phrase("Read the host's logs for why they die: memory, a bad deploy, or one job that kills them."),
        .rules = {crashLoops},
        .causes = {{FindingKind::StaleWorkers, surelyLeavesRows}}};
}

} // namespace qs
