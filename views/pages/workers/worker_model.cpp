#include "views/pages/workers/worker_model.h"

#include "model/domain/core/tr.h"
#include "views/kit/tables/live_table.h"
#include "views/kit/widgets/parts.h"

namespace qs {
namespace {

Cell jobCell(const JudgedWorker& judged)
{
    if (const QStringList& held = judged.worker.activities; !held.isEmpty())
        return {.text = held.join(", "), .toolTip = held.join('\n')};
    if (judged.jobs.isEmpty())
        return {judged.worker.takesJobs() ? "—" : Tr::tr("none; it is the %1").arg(judged.worker.role), true};
    const Job& job = judged.jobs.first();
    if (judged.jobs.size() > 1)
        return {Tr::tr("%1 and %Ln more", nullptr, judged.jobs.size() - 1).arg(job.label())};
    return {job.progress ? Tr::tr("%1 · %2%").arg(job.label(), QString::number(qRound(*job.progress * 100)))
                         : job.label()};
}

} // namespace

WorkerModel* makeWorkerModel(const SourceViewState& viewState, bool ownPage, QObject* parent)
{
    using Row = const JudgedWorker&;
    QList<WorkerModel::Column> columns{
        {Tr::tr("State"), 10, [](Row row) { return Cell::of(row.verdict); }},
        {Tr::tr("Host"), 11,
         [ownPage](Row row) {
             return Cell{.text = (row.worker.host.isEmpty() && row.worker.pid.isEmpty()
                                      ? row.worker.label()
                                      : Phrase::join({hostLabel(row.worker.host), row.worker.name}, " · "))
                                     .text()}
                 .linked(to::Workers{row.worker.key}, !ownPage);
         }},
        {Tr::tr("PID"), 6, [](Row row) { return Cell{row.worker.pid}; }},
        {Tr::tr("Last heard"), 11,
         [&viewState](Row row) {
             return Cell{.text = row.lastHeard ? formatSpan(viewState.now() - *row.lastHeard) : "—",
                         .toolTip = ui::momentAndStored(row.worker.heartbeat)}
                 .at(row.lastHeard);
         }},
        {Tr::tr("Heartbeats, last 15 min"), 18,
         [&viewState](Row row) {
             return Cell{.toolTip = Tr::tr("Ticks: heartbeats. Bar: in a job. Line: silent. Dots: before we watched."),
                         .strip = HeartbeatStrip::of(
                             row, viewState.workers() ? viewState.workers()->history : History(), viewState.now())};
         },
         true, 1, 0, Content::Heartbeats},
        {Tr::tr("Running"), 14, [](Row row) { return jobCell(row).linked(jobsOf({row}), !row.jobs.isEmpty()); }},
        {.title = Tr::tr("Why"),
         .cell = [](Row row) { return Cell{withAssumptions(row.reason, row.assumptions).text(), true}; },
         .least = 22},
    };
    if (ownPage) {
        columns << WorkerModel::Column{{}, 7, [&viewState](Row row) {
                                           return row.verdict == Verdict::Stale && viewState.offers(Action::Evict)
                                                      ? Cell{.text = Tr::tr("Evict"), .button = true}
                                                      : Cell();
                                       }};
    }
    return new WorkerModel([](Row row) { return row.worker.key; }, columns, parent);
}

void showWorkers(WorkerModel& model, const LiveTable& table, const QList<JudgedWorker>& listed,
                 const AssessmentPtr& assessment)
{
    constexpr int pidColumn = 2;
    if (assessment && !assessment->workers.isEmpty())
        table.columns().setAvailable(pidColumn, std::ranges::any_of(assessment->workers, [](const JudgedWorker& each) {
                                         return !each.worker.pid.isEmpty();
                                     }));
    // Where workers do not register, one that has fallen idle leaves the list too.
    if (assessment && assessment->traits().about.workersNote.isEmpty())
        model.setItemsOutOf(listed, assessment->workers);
    else
        model.setItems(listed, {.found = assessment ? assessment->workers : listed});
}

QString whyNoWorkers(const Assessment& assessment)
{
    if (assessment.traits().workers.hiddenWhenIdle)
        return Tr::tr("No worker is seen in an activity.");
    return Tr::tr("No worker is registered.");
}

to::JobsById jobsOf(const QList<JudgedWorker>& workers)
{
    QStringList ids;
    for (const JudgedWorker& each : workers) {
        for (const Job& job : each.jobs)
            ids << job.id;
    }
    return {ids};
}

} // namespace qs
