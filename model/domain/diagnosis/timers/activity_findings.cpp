#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/catalogue/catalogue.h"

namespace qs {

namespace {

constexpr Threshold longestPoll{5min, "The oldest has waited %1.", "A worker with a free slot takes one at once."};
constexpr Threshold longestBusySpell{30min, "Where others are running, none has started for %1.",
                                     "Workers whose slots are full take no more until one ends."};

std::optional<Finding> aboutTaskList(const TimerScan::TaskList& list, Instant now)
{
    const Duration waited = now - list.oldestDue.value_or(now);
    if (waited < *longestPoll)
        return {};
    Finding finding{.subject = list.key(), .since = list.oldestDue, .measured = true, .affected = list.waiting};
    const Phrase oldest =
        Tr::phrase("The oldest has waited %1, in the workflow %2.").arg(Phrase::span(waited), list.waitingWorkflow);
    if (list.running == 0) {
        finding.title =
            Tr::phrase("Nobody takes %Ln {activity|activities} on %1", nullptr, list.waiting).arg(list.key());
        finding.evidence = oldest + " " + Tr::phrase("None is running there, so no worker seems to poll it.");
        return finding;
    }
    const Duration sinceStart = now - list.lastStarted.value_or(now);
    finding.severity = std::min(sinceStart, waited) > *longestBusySpell ? Severity::Warning : Severity::Notice;
    finding.title = Tr::phrase("%Ln {activity waits|activities wait} on %1", nullptr, list.waiting).arg(list.key());
    finding.evidence = oldest + " " +
                       Tr::phrase("%Ln {is|are} running there; the last started %1 ago.", nullptr, list.running)
                           .arg(Phrase::span(sinceStart));
    finding.advice.text = Tr::phrase(
        "See whether the running ones hang. If they do not, add workers or raise their limit on activities.");
    return finding;
}

QList<Finding> lateActivities(const Assessment& assessment)
{
    const auto& scan = assessment.observation.summary.timerScan;
    QList<std::optional<Finding>> found;
    // The shards that are left may have the ones that run.
    for (const TimerScan::TaskList& list : scan && scan->complete ? scan->taskLists : QList<TimerScan::TaskList>())
        found << aboutTaskList(list, scan->takenAt);
    return present(found);
}

} // namespace

template <>
KindInfo declareKind<FindingKind::ActivitiesLate>()
{
    return {
        .id = "activities-late",
        .topic = Topic::Timers,
        .meaning =
            "In Cadence or Temporal, activities of open runs are due and do not start. It is a notice while others on that task list keep starting.",
        .is = Symptom::Late,
        .thresholds = {longestPoll, longestBusySpell},
        .advice = Tr::phrase("Start a worker that polls this task list, or correct its name in the workflow."),
        .rules = {lateActivities}};
}

} // namespace qs
