#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"

#include <numeric>

namespace qs {

namespace {

using Outlier = TimerScan::Outlier;

constexpr Threshold fewestOrphansOfACron{3, "It has left at least %1.", "Fewer show no habit."};
constexpr Threshold shareOfOrphans{0.5, "That is over %1 of all orphans.",
                                   "Otherwise mending it would leave most of them."};
constexpr Threshold manyTimersInARun{100, "A run holds %1 or more.", "An ordinary run holds a handful."};

Phrases labelsOf(const QList<Outlier>& outliers)
{
    Phrases labels;
    for (const Outlier& each : outliers)
        labels << each.label();
    return labels;
}

Phrase listed(const QList<Outlier>& outliers)
{
    Phrases names;
    for (const Outlier& each : outliers)
        names << Tr::phrase("%1 (%2)").arg(each.label(), Count{each.count}.phrase());
    return listSome(names);
}

Phrase adviceOnOrphans(const Count& removable, const Assessment& assessment)
{
    if (removable.value == 0)
        return Tr::phrase("Leave them: they go when they are due.");
    if (assessment.observation.server.replica)
        return Tr::phrase("This database is a read replica, so they can be deleted only on the primary.");
    return Tr::phrase("Delete the %1 {orphan that is|orphans that are} due beyond min-ttl.", nullptr, removable.value)
        .arg(removable.phrase());
}

std::optional<Finding> orphans(const TimerScan& timerScan, const Assessment& assessment)
{
    const Count all{timerScan.count(TimerState::Orphan), !timerScan.complete};
    const Count removable = assessment.observation.summary.timers.removableOrphans;
    if (all.value == 0)
        return {};
    const Phrase evidence{
        Tr::phrase("That is %1% of all timers. %2 of them {is|are} due beyond min-ttl; the rest fire by themselves.",
                   nullptr, removable.value)
            .arg(QString::number(100 * all.value / timerScan.total()), removable.phrase())};
    Finding finding{
        .severity = removable.value > 0 ? Severity::Warning : Severity::Notice,
        .title =
            Tr::phrase("%1 {timer belongs|timers belong} to closed workflows", nullptr, all.value).arg(all.phrase()),
        .evidence = evidence,
        .rows = TimerState::Orphan,
        .advice = {adviceOnOrphans(removable, assessment)}};
    if (removable.value > 0 && !assessment.observation.server.replica) {
        finding.remedy = Intent::onAll(Action::DeleteOrphans);
        finding.remedyLabel = Tr::phrase("Clean up…");
    }
    return finding;
}

std::optional<Finding> cronWithOrphans(const TimerScan& timerScan, const Assessment&)
{
    const auto cron =
        std::ranges::find_if(timerScan.orphansByWorkflow, [](const Outlier& each) { return !each.detail.isEmpty(); });
    if (cron == timerScan.orphansByWorkflow.end() || cron->count < *fewestOrphansOfACron ||
        static_cast<double>(cron->count) <= *shareOfOrphans * static_cast<double>(timerScan.count(TimerState::Orphan)))
        return {};
    return Finding{
        .subject = cron->key(),
        .title = Tr::phrase("The cron workflow %1 keeps leaving orphans").arg(cron->label()),
        .evidence =
            Tr::phrase(
                "On the schedule \"%1\" it has left %2 in shard %3. A shorter timeout would let them fire sooner.")
                .arg(cron->detail, Count{cron->count}.phrase(), QString::number(cron->shard)),
        .rows = TimerState::Orphan};
}

QList<Finding> missingTimers(const TimerScan& timerScan, const Assessment&)
{
    QList<Finding> findings;
    for (const Outlier& run : timerScan.missingTimers)
        findings << Finding{
            .subject = run.key(),
            .severity = Severity::Critical,
            .title = Tr::phrase("%1 waits for a timer that has no row").arg(run.label()),
            .evidence =
                Tr::phrase("It will never fire, and a restart does not help. This command creates the timer again: %1")
                    .arg(run.detail)};
    return findings;
}

std::optional<Finding> failedShards(const TimerScan& timerScan, const Assessment&)
{
    if (timerScan.failedShards.isEmpty())
        return {};
    return Finding{.title =
                       Tr::phrase("The counts leave out some of %1").arg(listSome(labelsOf(timerScan.failedShards))),
                   .evidence = timerScan.failedShards.first().detail,
                   .quotesError = true};
}

std::optional<Finding> laggingShards(const TimerScan& timerScan, const Assessment& assessment)
{
    if (timerScan.laggingShards.isEmpty() || assessment.context().zoneAssumed)
        return {};
    return Finding{
        .severity = Severity::Critical,
        .title = Tr::phrase("The timer queue of %1 lags").arg(timerScan.laggingShards.first().label()),
        .evidence =
            Tr::phrase(
                "Timers that were due long ago have not fired: %1. The server that owns the shard may be down or overloaded. Do not delete them.")
                .arg(listed(timerScan.laggingShards)),
        .since = timerScan.laggingShards.first().since,
        .rows = TimerState::Overdue,
        .measured = true};
}

std::optional<Finding> noticeIf(bool raised, const Phrase& title, const Phrase& evidence, TimerState rows)
{
    if (!raised)
        return {};
    return Finding{.severity = Severity::Notice, .title = title, .evidence = evidence, .rows = rows};
}

std::optional<Finding> protectedOrphans(const TimerScan& timerScan, const Assessment&)
{
    return noticeIf(
        timerScan.protectedOrphans > 0,
        Tr::phrase("%Ln {timer of a closed workflow is|timers of closed workflows are} protected", nullptr,
                   timerScan.protectedOrphans),
        Tr::phrase(
            "Cleanup leaves them: their domain has several clusters, where replication can reopen a run, or is not known here."),
        TimerState::Protected);
}

std::optional<Finding> unreadableTimers(const TimerScan& timerScan, const Assessment&)
{
    return noticeIf(timerScan.unreadable > 0,
                    Tr::phrase("%Ln {timer|timers} cannot be read", nullptr, timerScan.unreadable),
                    Tr::phrase("Their encoding, or that of their run, is unknown or damaged. Cleanup leaves them."),
                    TimerState::Protected);
}

std::optional<Finding> orphanPrevention(const TimerScan& timerScan, const Assessment& assessment)
{
    const Phrase& advice = assessment.traits().about.orphanAdvice;
    return noticeIf(timerScan.count(TimerState::Orphan) > 0 && !advice.isEmpty(),
                    Tr::phrase("New orphans can be prevented in part"), advice, TimerState::Orphan);
}

std::optional<Finding> heavyRuns(const TimerScan& timerScan, const Assessment&)
{
    QList<Outlier> heavy = timerScan.timersByRun;
    heavy.removeIf([](const Outlier& each) { return each.count < *manyTimersInARun; });
    return noticeIf(!heavy.isEmpty(), Tr::phrase("Some runs hold many pending timers"),
                    heavy.size() < TimerScan::mostListed
                        ? listed(heavy)
                        : Tr::phrase("The worst %1, of perhaps more: %2").arg(heavy.size()).arg(listed(heavy)),
                    TimerState::Pending);
}

/// It finds nothing where there is no scan.
template <typename Found>
Rule ofTheScan(Found (*rule)(const TimerScan&, const Assessment&))
{
    return [rule](const Assessment& assessment) {
        const auto& timerScan = assessment.observation.summary.timerScan;
        return timerScan ? rule(*timerScan, assessment) : Found();
    };
}

/// Where orphans are counted by a query, and not by a scan.
std::optional<Finding> countedOrphans(const Assessment& assessment)
{
    const Count orphans = assessment.observation.summary.timers.removableOrphans;
    if (orphans.value == 0 || assessment.observation.summary.timerScan)
        return {};
    const bool off = !assessment.context().settings.isOn(setting::orphanCleanup);
    return Finding{
        .title = Tr::phrase("%1 {timer belongs|timers belong} to closed workflows", nullptr, orphans.value)
                     .arg(orphans.phrase()),
        .evidence = off ? Tr::phrase("With orphan-cleanup off they stay until they are due, and then do nothing.")
                        : Tr::phrase("They were not deleted at close, and will do nothing when due."),
        .rows = TimerState::Orphan,
        .remedy = Intent::onAll(Action::DeleteOrphans),
        .remedyLabel = Tr::phrase("Clean up…"),
    };
}

} // namespace

template <>
KindInfo declareKind<FindingKind::OrphanTimers>()
{
    return {
        .id = "orphan-timers",
        .topic = Topic::Timers,
        .meaning =
            "Closed workflows have left timers, in Cadence, Temporal or the runtime. It is a warning, and advises a cleanup, only if some are due beyond `min-ttl`.",
        .is = Symptom::RunningOut,
        .advice = Tr::phrase("Delete the orphaned timers."),
        .rules = {countedOrphans, ofTheScan(orphans)}};
}

template <>
KindInfo declareKind<FindingKind::CronBreedsOrphans>()
{
    return {.id = "cron-breeds-orphans",
            .topic = Topic::Timers,
            .meaning = "A cron workflow has left most of the orphans.",
            .explains = {Symptom::RunningOut},
            .thresholds = {fewestOrphansOfACron, shareOfOrphans},
            .advice =
                Tr::phrase("Give the workflows shorter timeouts, and cancel the timers that they no longer need."),
            .rules = {ofTheScan(cronWithOrphans)}};
}

template <>
KindInfo declareKind<FindingKind::MissingTimer>()
{
    return {
        .id = "missing-timer",
        .topic = Topic::Timers,
        .meaning =
            "An open run waits for a user timer that has no row. The finding gives the engine's command that recreates it.",
        .is = Symptom::Missing,
        .advice = Tr::phrase("Have the server create the run's timers again, with the command shown."),
        .rules = {ofTheScan(missingTimers)}};
}

template <>
KindInfo declareKind<FindingKind::ShardsUnreadable>()
{
    return {.id = "shards-unreadable",
            .topic = Topic::Timers,
            .meaning = "The server refused to read some shards, and the scan went on without them.",
            .advice = Tr::phrase("Check the login's privileges and the server's log."),
            .rules = {ofTheScan(failedShards)}};
}

template <>
KindInfo declareKind<FindingKind::TimerQueueLags>()
{
    return {.id = "timer-queue-lags",
            .topic = Topic::Timers,
            .meaning = "A shard still holds rows that are long past due.",
            .is = Symptom::Late,
            .explains = {Symptom::Late},
            .advice = Tr::phrase("Check the server that owns the shard, and restart it if it hangs."),
            .rules = {ofTheScan(laggingShards)},
            .causes = {{FindingKind::ActivitiesLate, {}, Fit::Possible}}};
}

template <>
KindInfo declareKind<FindingKind::ProtectedOrphans>()
{
    return {.id = "protected-orphans",
            .topic = Topic::Timers,
            .meaning = "Timers belong to closed workflows but are protected. It is a notice.",
            .advice = Tr::phrase("Leave them: they go when they are due."),
            .rules = {ofTheScan(protectedOrphans)}};
}

template <>
KindInfo declareKind<FindingKind::UnreadableTimers>()
{
    return {.id = "unreadable-timers",
            .topic = Topic::Timers,
            .meaning = "Some blobs are damaged or in an unknown encoding. It is a notice.",
            .advice = Tr::phrase("Check the login's privileges and the server's log."),
            .rules = {ofTheScan(unreadableTimers)}};
}

template <>
KindInfo declareKind<FindingKind::OrphanPrevention>()
{
    return {.id = "orphan-prevention",
            .topic = Topic::Timers,
            .meaning = "Cadence has orphans. This notice explains what Cadence's own setting does about new ones.",
            .advice =
                Tr::phrase("Give the workflows shorter timeouts, and cancel the timers that they no longer need."),
            .rules = {ofTheScan(orphanPrevention)}};
}

template <>
KindInfo declareKind<FindingKind::TimerHeavyRuns>()
{
    return {.id = "timer-heavy-runs",
            .topic = Topic::Timers,
            .meaning = "Some runs hold many pending timers. It is a notice.",
            .explains = {Symptom::RunningOut},
            .thresholds = {manyTimersInARun},
            .advice =
                Tr::phrase("Give the workflows shorter timeouts, and cancel the timers that they no longer need."),
            .rules = {ofTheScan(heavyRuns)}};
}

} // namespace qs
