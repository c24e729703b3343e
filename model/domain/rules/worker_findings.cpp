#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/diagnosis.h"
#include "model/domain/rules/rules.h"

#include <algorithm>

namespace qs {

namespace {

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

/// A finding about stale workers that evicting them cures.
Finding aboutStale(const QString& kind, const QList<JudgedWorker>& stale, const Assessment& assessment)
{
    Finding finding{.kind = kind, .rows = Verdict::Stale};
    if (const auto heard = std::ranges::min(stale, {}, &JudgedWorker::lastHeard).lastHeard)
        finding.since = *heard + assessment.context().settings.staleThreshold();
    finding.remedy = Intent{.action = Action::Evict, .selection = Selection::ofKeys(keysOf(stale)), .onlyStale = true};
    finding.remedyLabel = Tr::phrase("Evict %Ln {worker|workers}…", nullptr, stale.size());
    finding.concerns.workers = keysOf(stale);
    finding.advice.text = Tr::phrase("Evict the stale workers, and start new ones if nothing else does.");
    return finding;
}

Finding staleWorkers(const QList<JudgedWorker>& stale, const Assessment& assessment)
{
    Finding finding = aboutStale("stale-workers", stale, assessment);
    finding.remedy = Intent::onAll(Action::Evict);
    finding.title = Tr::phrase("%Ln {worker is|workers are} stale", nullptr, stale.size());
    finding.evidence =
        withAssumptions(Tr::phrase("Silent for over %1 with nothing to explain it: %2")
                            .arg(Phrase::span(assessment.context().settings.staleThreshold()), namesOf(stale)),
                        withAssumedZone({}, assessment.context()));
    return finding;
}

std::optional<Finding> fullHost(const QString& host, const QList<JudgedWorker>& rows, int limit,
                                const Assessment& assessment)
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
        Finding finding = aboutStale("worker-limit", stale, assessment);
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
        .kind = "worker-limit",
        .subject = host,
        .title = Tr::phrase("Workers that may be dead fill the worker limit on %1").arg(hostLabel(host)),
        .evidence = usage + " " + Tr::phrase("%Ln of them {is|are} suspect.", nullptr, suspects),
        .rows = Verdict::Suspect,
        .remedy = AskRestart{},
        .remedyLabel = Tr::phrase("Hosts were restarted…"),
    };
}

Finding heldPids(const QList<JudgedWorker>& stale, const Assessment& assessment)
{
    Finding finding = aboutStale("pid-held", stale, assessment);
    finding.severity = assessment.count(Verdict::Alive) == 0 ? Severity::Critical : Severity::Warning;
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
           (!lost.isEmpty() && std::ranges::count(assessment.claims, lost, &Job::id) > 0);
}

/// Workers that may be dead, and that no warning is about.
std::optional<Finding> silentWorkers(const Assessment& assessment)
{
    Finding finding{.kind = kind::silentWorkers, .severity = Severity::Notice};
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
    finding.advice.text = Tr::phrase("Check whether the process is still running. If it is not, start another.");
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

} // namespace

QList<Finding> workerFindings(const Assessment& assessment)
{
    QList<Finding> findings = present({silentWorkers(assessment)});
    // Rows that are no registrations block nobody, and there is nothing to evict.
    if (!assessment.traits().about.workersNote.isEmpty())
        return findings;
    const auto limit = assessment.context().settings.workerLimit();
    if (limit && assessment.traits().workers.deadRowsCountAgainstLimit) {
        QMap<QString, QList<JudgedWorker>> byHost;
        for (const JudgedWorker& each : assessment.workers)
            byHost[each.worker.host] << each;
        for (const auto& [host, rows] : byHost.asKeyValueRange()) {
            if (const auto finding = fullHost(host, rows, *limit, assessment))
                findings << *finding;
        }
    }

    const QList<JudgedWorker> stale = assessment.workersWith(Verdict::Stale);
    if (!stale.isEmpty()) {
        findings << staleWorkers(stale, assessment);
        if (assessment.traits().workers.uniquePidPerHost)
            findings << heldPids(stale, assessment);
    }
    return findings;
}

} // namespace qs
