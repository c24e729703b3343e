#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/rules/rules.h"

#include <numeric>

namespace qs {

namespace {

using Outlier = TimerScan::Outlier;

constexpr qint64 fewestOrphansOfACron = 3;
constexpr qint64 manyTimersInARun = 100;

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
        .kind = "orphan-timers",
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

std::optional<Finding> cronWithOrphans(const TimerScan& timerScan)
{
    const auto cron =
        std::ranges::find_if(timerScan.orphansByWorkflow, [](const Outlier& each) { return !each.detail.isEmpty(); });
    if (cron == timerScan.orphansByWorkflow.end() || cron->count < fewestOrphansOfACron)
        return {};
    return Finding{
        .kind = "cron-breeds-orphans",
        .subject = cron->key(),
        .title = Tr::phrase("The cron workflow %1 keeps leaving orphans").arg(cron->label()),
        .evidence =
            Tr::phrase(
                "On the schedule \"%1\" it has left %2 in shard %3. A shorter timeout would let them fire sooner.")
                .arg(cron->detail, Count{cron->count}.phrase(), QString::number(cron->shard)),
        .rows = TimerState::Orphan};
}

QList<Finding> notices(const TimerScan& timerScan, const Traits& traits)
{
    QList<Finding> findings;
    const auto add = [&](bool raised, const char* kind, const Phrase& title, const Phrase& evidence, TimerState rows) {
        if (raised)
            findings << Finding{
                .kind = kind, .severity = Severity::Notice, .title = title, .evidence = evidence, .rows = rows};
    };
    add(timerScan.protectedOrphans > 0, "protected-orphans",
        Tr::phrase("%Ln {timer of a closed workflow is|timers of closed workflows are} protected", nullptr,
                   timerScan.protectedOrphans),
        Tr::phrase(
            "Cleanup leaves them: their domain has several clusters, where replication can reopen a run, or is not known here."),
        TimerState::Protected);
    add(timerScan.unreadable > 0, "unreadable-timers",
        Tr::phrase("%Ln {timer|timers} cannot be read", nullptr, timerScan.unreadable),
        Tr::phrase("Their encoding, or that of their run, is unknown or damaged. Cleanup leaves them."),
        TimerState::Protected);
    add(timerScan.count(TimerState::Orphan) > 0 && !traits.about.orphanAdvice.isEmpty(), "orphan-prevention",
        Tr::phrase("New orphans can be prevented in part"), traits.about.orphanAdvice, TimerState::Orphan);
    QList<Outlier> heavy = timerScan.timersByRun;
    heavy.removeIf([](const Outlier& each) { return each.count < manyTimersInARun; });
    add(!heavy.isEmpty(), "timer-heavy-runs", Tr::phrase("Some runs hold many pending timers"),
        heavy.size() < TimerScan::mostListed
            ? listed(heavy)
            : Tr::phrase("The worst %1, of perhaps more: %2").arg(heavy.size()).arg(listed(heavy)),
        TimerState::Pending);
    return findings;
}

} // namespace

void requireScopeSupport(const TimerScope& scope, const Assessment& assessment)
{
    if (!scope.isEmpty() && !assessment.observation.summary.timerScan)
        throw Error(
            ErrorKind::Unsupported,
            Tr::tr("The timers of %1 have no domain or shard to be narrowed by").arg(assessment.traits().about.system));
}

QList<Finding> timerScanFindings(const Assessment& assessment)
{
    if (!assessment.observation.summary.timerScan)
        return {};
    const TimerScan& timerScan = *assessment.observation.summary.timerScan;
    QList<Finding> findings = present({orphans(timerScan, assessment), cronWithOrphans(timerScan)});
    for (const Outlier& run : timerScan.missingTimers)
        findings << Finding{
            .kind = "missing-timer",
            .subject = run.key(),
            .severity = Severity::Critical,
            .title = Tr::phrase("%1 waits for a timer that has no row").arg(run.label()),
            .evidence =
                Tr::phrase("It will never fire, and a restart does not help. This command creates the timer again: %1")
                    .arg(run.detail)};
    if (!timerScan.failedShards.isEmpty())
        findings << Finding{
            .kind = "shards-unreadable",
            .title = Tr::phrase("The counts leave out some of %1").arg(listSome(labelsOf(timerScan.failedShards))),
            .evidence = timerScan.failedShards.first().detail,
            .quotesError = true};
    if (!timerScan.laggingShards.isEmpty() && !assessment.context().zoneAssumed)
        findings << Finding{
            .kind = "timer-queue-lags",
            .severity = Severity::Critical,
            .title = Tr::phrase("The timer queue of %1 lags").arg(timerScan.laggingShards.first().label()),
            .evidence =
                Tr::phrase(
                    "Timers that were due long ago have not fired: %1. The server that owns the shard may be down or overloaded. Do not delete them.")
                    .arg(listed(timerScan.laggingShards)),
            .since = timerScan.laggingShards.first().since,
            .rows = TimerState::Overdue,
            .measured = true};
    return findings + notices(timerScan, assessment.traits());
}

} // namespace qs
