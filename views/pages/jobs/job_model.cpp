#include "views/pages/jobs/job_model.h"
#include "model/domain/core/tr.h"
#include "views/kit/widgets/parts.h"

namespace qs {

namespace {

Cell latestEvent(const Job& job, Instant now)
{
    if (job.finished.at)
        return Cell{Tr::tr("finished %1 ago").arg(formatSpan(now - *job.finished.at))}.at(job.finished.at);
    if (job.due.at > now)
        return Cell{Tr::tr("due in %1").arg(formatSpan(job.due.at.value_or(now) - now))}.at(job.due.at);
    if (job.claimed.at && job.state != JobState::Pending)
        return Cell{Tr::tr("claimed %1 ago").arg(formatSpan(now - *job.claimed.at))}.at(job.claimed.at);
    const auto since = std::max(job.due.at, job.created.at);
    return Cell{Tr::tr("waiting for %1").arg(formatSpan(now - since.value_or(now)))}.at(since);
}

Cell runTime(const Job& job, Instant now)
{
    const auto end = job.isClaimed() ? std::optional(now) : job.finished.at;
    if (!end || !job.claimed.at || *end < *job.claimed.at)
        return {"—", true};
    return Cell{formatBriefSpan(*end - *job.claimed.at)}.lasting(*end - *job.claimed.at);
}

} // namespace

ItemModel<Job>* makeJobModel(const SourceViewState& viewState, QObject* parent)
{
    using Row = const Job&;
    const auto worker = [&viewState](Row job) {
        const JudgedWorker* holder = viewState.assessment() ? viewState.assessment()->worker(job.workerKey) : nullptr;
        return holder != nullptr ? Cell{holder->worker.label().text()}.linked(to::Workers{job.workerKey})
                                 : Cell{job.workerKey, true};
    };
    const auto time = [&viewState](Row job) {
        Cell cell = latestEvent(job, viewState.now());
        cell.text = cell.exact.isEmpty() ? "—" : ui::moment(parseInstant(cell.exact));
        return cell;
    };
    const auto tries = [](Row job) {
        return Cell{job.attempts == 0 && job.claimed.at ? "—" : QString::number(job.attempts)};
    };
    const auto why = [](Row job) {
        return Cell{job.failure.isEmpty() ? withAssumptions(job.reason, job.assumptions).text() : job.failure, true};
    };
    return new ItemModel<Job>(
        &Job::id,
        {
            {Tr::tr("State"), 11, [](Row job) { return Cell::of(job.state); }},
            {Tr::tr("Id"), 7, [](Row job) { return Cell{job.id}; }},
            {Tr::tr("Task"), 14, [](Row job) { return Cell{job.task}; }},
            {.title = Tr::tr("Tries"), .width = 4, .cell = tries, .givesWay = 3},
            {.title = Tr::tr("When"),
             .width = 19,
             .cell = [&viewState](Row job) { return latestEvent(job, viewState.now()); },
             .givesWay = 1},
            {.title = Tr::tr("Queue"), .width = 8, .cell = [](Row job) { return Cell{job.queue}; }, .givesWay = 2},
            {.title = Tr::tr("Worker"), .width = 14, .cell = worker, .givesWay = 4},
            {.title = Tr::tr("Reference"),
             .width = 14,
             .cell = [](Row job) { return Cell{job.reference}; },
             .givesWay = 7},
            {.title = Tr::tr("Duration"),
             .width = 8,
             .cell = [&viewState](Row job) { return runTime(job, viewState.now()); },
             .givesWay = 5},
            {.title = Tr::tr("Time"), .width = 18, .cell = time, .givesWay = 6},
            {.title = Tr::tr("Why"), .cell = why, .least = 42},
        },
        parent);
}

} // namespace qs
