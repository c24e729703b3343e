#include "model/domain/diagnosis/explanations/changes.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/flow_figures.h"

namespace qs {

namespace {

/// A change takes a while to show in the jobs, and the start of a fault is known only to a minute or two.
constexpr Duration changeBefore = 10min;
constexpr Duration changeAfter = 3min;
/// More would each go through all workers, and nobody reads so many.
constexpr int mostFindingsExplained = 50;

Phrase timeFrom(Instant at, Instant since)
{
    if (abs(at - since) < 1min)
        return Tr::phrase("within a minute of that");
    return (at < since ? Tr::phrase("%1 before") : Tr::phrase("%1 later"))
        .arg(Phrase::span(std::chrono::round<std::chrono::minutes>(abs(at - since))));
}

Phrases workerChanges(const TimeRange& around, Instant since, const Assessment& assessment)
{
    QList<Instant> started;
    QList<Instant> silenced;
    qint64 living = 0;
    for (const JudgedWorker& each : assessment.workers) {
        const auto at = each.mayBeAlive() ? each.worker.started.at : each.lastHeard;
        living += each.mayBeAlive() ? 1 : 0;
        if (at && around.from <= *at && *at <= around.to)
            (each.mayBeAlive() ? started : silenced) << *at;
    }
    Phrases changes;
    // The first workers of an installation replace none.
    started.removeIf([&](Instant at) { return at < assessment.history.flow.known().extent().from + 1min; });
    // Where each worker lives for minutes only, all of them have always just started.
    if (!started.isEmpty() && assessment.now() - std::ranges::min(started) > changeBefore / 2)
        changes << (started.size() == living ? Tr::phrase("{The only worker|All workers} started %1.", nullptr, living)
                                             : Tr::phrase("%Ln of the workers started %1.", nullptr, started.size()))
                       .arg(timeFrom(std::ranges::min(started), since));
    if (!silenced.isEmpty())
        changes << Tr::phrase("%Ln {worker was|workers were} last heard %1.", nullptr, silenced.size())
                       .arg(timeFrom(std::ranges::max(silenced), since));
    return changes;
}

Phrase newTasks(const TimeRange& around, const Assessment& assessment)
{
    /// A task that runs daily would seem new in a shorter past.
    constexpr Duration shortestPast = 24h;
    QStringList tasks;
    for (const auto& [name, task] : studyOf(assessment).tasks.asKeyValueRange()) {
        if (around.from <= task.firstSeen && task.firstSeen <= around.to)
            tasks << name;
    }
    tasks.sort();
    if (tasks.isEmpty() || assessment.history.flow.known().lengthWithSuccesses({Instant(), around.from}) < shortestPast)
        return {};
    return Tr::phrase("The first jobs of %1 arrived then.").arg(listSome(tasks));
}

} // namespace

void addChanges(Assessment& assessment)
{
    int explained = 0;
    for (Finding& finding : assessment.findings) {
        if (!finding.since || !finding.cause.isEmpty() || finding.easing || !finding.figure ||
            assessment.context().zoneAssumed || ++explained > mostFindingsExplained)
            continue;
        const TimeRange around{*finding.since - changeBefore, *finding.since + changeAfter};
        finding.changes << workerChanges(around, *finding.since, assessment);
        if (const Phrase tasks = newTasks(around, assessment); !tasks.isEmpty())
            finding.changes << tasks;
    }
}

} // namespace qs
