#include "model/domain/error.h"
#include "model/domain/rules.h"
#include "model/domain/tr.h"

#include <numeric>

namespace qs {

namespace {

using Tally = TimerSurvey::Tally;

constexpr qint64 smallestBrood = 3;
constexpr qint64 manyTimersInARun = 100;

QStringList labelsOf(const QList<Tally>& tallies)
{
    QStringList labels;
    for (const Tally& each : tallies)
        labels << each.label();
    return labels;
}

QString listed(const QList<Tally>& tallies)
{
    QStringList names;
    for (const Tally& each : tallies)
        names << Tr::tr("%1 (%2)").arg(each.label(), Count{each.count}.text());
    return listSome(names);
}

std::optional<Finding> orphans(const TimerSurvey& survey, const Assessment& assessment)
{
    const Count all{survey.count(TimerState::Orphan), !survey.complete};
    const Count removable = assessment.observation.jobs.removableOrphans;
    if (all.value == 0)
        return {};
    QStringList evidence{
        Tr::tr("That is %1% of all timers. %2 of them {is|are} due beyond min-ttl; the rest fire by themselves.",
               nullptr, removable.value)
            .arg(QString::number(100 * all.value / survey.total()), removable.text())};
    Finding finding{
        .kind = "orphan-timers",
        .severity = removable.value > 0 ? Severity::Warning : Severity::Notice,
        .title = Tr::tr("%1 {timer belongs|timers belong} to closed workflows", nullptr, all.value).arg(all.text()),
        .evidence = evidence.join(' '),
        .rows = TimerState::Orphan};
    if (removable.value > 0) {
        finding.remedy = Intent{.action = Action::DeleteOrphans};
        finding.remedyLabel = Tr::tr("Clean up…");
    }
    return finding;
}

std::optional<Finding> breeder(const TimerSurvey& survey)
{
    const auto cron =
        std::ranges::find_if(survey.orphansByWorkflow, [](const Tally& each) { return !each.detail.isEmpty(); });
    if (cron == survey.orphansByWorkflow.end() || cron->count < smallestBrood)
        return {};
    return Finding{
        .kind = "cron-breeds-orphans",
        .subject = cron->label(),
        .title = Tr::tr("The cron workflow %1 breeds orphans").arg(cron->label()),
        .evidence =
            Tr::tr("On the schedule \"%1\" it has left %2 in shard %3. A shorter timeout would let them fire sooner.")
                .arg(cron->detail, Count{cron->count}.text(), QString::number(cron->shard)),
        .rows = TimerState::Orphan};
}

QList<Finding> notices(const TimerSurvey& survey, const Traits& traits)
{
    QList<Finding> findings;
    const auto add = [&](bool raised, const char* kind, const QString& title, const QString& evidence,
                         TimerState rows) {
        if (raised)
            findings << Finding{
                .kind = kind, .severity = Severity::Notice, .title = title, .evidence = evidence, .rows = rows};
    };
    add(survey.protectedOrphans > 0, "protected-orphans",
        Tr::tr("%Ln {timer of a closed workflow is|timers of closed workflows are} protected", nullptr,
               survey.protectedOrphans),
        Tr::tr(
            "Cleanup leaves them: their domain has several clusters, where replication can reopen a run, or is not known here."),
        TimerState::Protected);
    add(survey.unreadable > 0, "unreadable-timers",
        Tr::tr("%Ln {timer|timers} cannot be read", nullptr, survey.unreadable),
        Tr::tr("Their encoding, or that of their run, is unknown or damaged. Cleanup leaves them."),
        TimerState::Protected);
    add(survey.count(TimerState::Orphan) > 0 && !traits.orphanAdvice.isEmpty(), "orphan-prevention",
        Tr::tr("New orphans can be prevented in part"), traits.orphanAdvice, TimerState::Orphan);
    QList<Tally> heavy = survey.timersByRun;
    heavy.removeIf([](const Tally& each) { return each.count < manyTimersInARun; });
    add(!heavy.isEmpty(), "timer-heavy-runs", Tr::tr("Some runs hold many pending timers"), listed(heavy),
        TimerState::Pending);
    return findings;
}

} // namespace

void requireScopeSupport(const TimerScope& scope, const Assessment& assessment)
{
    if (!scope.isEmpty() && !assessment.observation.jobs.survey)
        throw Error(
            ErrorKind::Unsupported,
            Tr::tr("The timers of %1 have no domain or shard to be narrowed by").arg(assessment.traits().system));
}

QList<Finding> surveyFindings(const Assessment& assessment)
{
    if (!assessment.observation.jobs.survey)
        return {};
    const TimerSurvey& survey = *assessment.observation.jobs.survey;
    QList<Finding> findings = present({orphans(survey, assessment), breeder(survey)});
    for (const Tally& run : survey.missingTimers)
        findings << Finding{
            .kind = "missing-timer",
            .subject = run.label(),
            .severity = Severity::Critical,
            .title = Tr::tr("%1 waits for a timer that has no row").arg(run.label()),
            .evidence =
                Tr::tr("It will never fire, and a restart does not help. This makes it again: %1").arg(run.detail)};
    if (!survey.failedShards.isEmpty())
        findings << Finding{.kind = "shards-unreadable",
                            .title =
                                Tr::tr("The counts leave out some of %1").arg(listSome(labelsOf(survey.failedShards))),
                            .evidence = survey.failedShards.first().detail,
                            .quotesError = true};
    if (!survey.laggingShards.isEmpty() && !assessment.context().zoneAssumed)
        findings << Finding{
            .kind = "timer-queue-lags",
            .severity = Severity::Critical,
            .title = Tr::tr("The timer queue of %1 lags").arg(survey.laggingShards.first().label()),
            .evidence =
                Tr::tr(
                    "Rows long past due are still there: %1. The shard's owner may be down or overloaded; they are no garbage.")
                    .arg(listed(survey.laggingShards)),
            .since = survey.laggingShards.first().since,
            .rows = TimerState::Overdue,
            .measured = true};
    return findings + notices(survey, assessment.traits());
}

} // namespace qs
