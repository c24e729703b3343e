#include "views/pages/queues/queue_model.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

Cell countCell(const Count& count, const Link& link)
{
    return Cell{count.text(), count.value == 0}.linked(link, count.value > 0);
}

Cell knownCell(const QString& text)
{
    return {text, text == "—"};
}

/// A queue's running jobs include the stuck ones, which the state Running leaves out.
Link claimsIn(const QString& queue, const AssessmentPtr& assessment)
{
    to::JobsById claims;
    bool stuck = false;
    for (const Job& job : assessment ? assessment->claims : QList<Job>()) {
        if (job.queue == queue) {
            claims.ids << job.id;
            stuck = stuck || job.state != JobState::Running;
        }
    }
    return stuck ? Link(claims) : Filter{JobState::Running, queue};
}

template <typename State>
Cell reasonedCell(State state, const Phrase& reason)
{
    Cell cell = Cell::of(state);
    cell.toolTip = reason.text();
    return cell;
}

Cell failingCell(std::optional<double> share, const QString& queue, const QString& task = {})
{
    return knownCell(shareText(share)).linked(to::Failures{queue, task, TaskLoad::recentSpan}, share > 0);
}

} // namespace

QueueModel* makeQueueModel(const SourceViewState& viewState, bool ownPage, QObject* parent)
{
    using Row = const JudgedQueue&;
    return new QueueModel(
        [](Row row) { return keyOfQueue(row.name); },
        {
            {Tr::tr("State"), 10, [](Row row) { return reasonedCell(row.state, row.reason); }},
            {.title = Tr::tr("Queue"),
             .cell =
                 [ownPage](Row row) { return Cell{queueLabel(row.name).text()}.linked(to::Queue{row.name}, !ownPage); },
             .least = 14},
            {Tr::tr("Waiting"), 8,
             [](Row row) { return countCell(row.waiting, Filter::waiting(row.held > 0, row.name)); }},
            {Tr::tr("Last 15 minutes"), 13,
             [](Row row) {
                 return Cell{.toolTip = Tr::tr("How many jobs waited"),
                             .sparkline = Sparkline{row.course, markOf(row.state).tone}};
             },
             true, 1},
            {Tr::tr("Oldest"), 10,
             [](Row row) {
                 return knownCell(row.oldestWait ? formatSpan(*row.oldestWait) : "—").lasting(row.oldestWait);
             }},
            {Tr::tr("Held"), 6, [](Row row) { return countCell({row.held}, Filter::heldIn(row.name)); }},
            {Tr::tr("Running"), 6,
             [&viewState](Row row) { return countCell({row.running}, claimsIn(row.name, viewState.assessment())); }},
            {Tr::tr("In / out per min"), 11,
             [](Row row) {
                 return knownCell(row.finishedPerMinute
                                      ? rateText(row.arrivalsPerMinute) + " / " + rateText(row.finishedPerMinute)
                                      : "—");
             }},
            {Tr::tr("Empty in"), 13,
             [](Row row) { return knownCell(emptyInText(row)).lasting(row.emptyIn.value_or(Duration::max())); }},
            {Tr::tr("Failing"), 6, [](Row row) { return failingCell(row.failureRate, row.name); }},
        },
        parent);
}

ItemModel<JudgedTask>* makeTaskModel(QObject* parent)
{
    using Row = const JudgedTask&;
    return new ItemModel<JudgedTask>(
        &JudgedTask::name,
        {
            {Tr::tr("State"), 10, [](Row row) { return reasonedCell(row.state, row.reason); }},
            {.title = Tr::tr("Task"),
             .cell =
                 [](Row row) { return Cell{row.name}.linked(Filter{.queue = row.queues.value(0), .task = row.name}); },
             .least = 14},
            {Tr::tr("Waiting"), 8,
             [](Row row) {
                 return countCell({row.waiting}, Filter::waiting(row.held > 0, row.queues.value(0), row.name));
             }},
            {Tr::tr("Done per min"), 8, [](Row row) { return knownCell(rateText(row.finishedPerMinute)); }},
            {Tr::tr("Run time, median"), 10,
             [](Row row) { return knownCell(spanText(row.median)).lasting(row.median); }},
            {Tr::tr("95th percentile"), 10, [](Row row) { return knownCell(spanText(row.p95)).lasting(row.p95); }},
            {Tr::tr("Last 15 minutes"), 13,
             [](Row row) {
                 return Cell{.toolTip = Tr::tr("Run time, median"),
                             .sparkline =
                                 Sparkline{row.course, row.state == TaskState::Slow ? Tone::Warning : Tone::Accent}};
             },
             true, 1},
            {Tr::tr("Usually"), 10, [](Row row) { return knownCell(spanText(row.usual)).lasting(row.usual); }},
            {Tr::tr("Failing"), 6, [](Row row) { return failingCell(row.failureRate, row.queues.value(0), row.name); }},
        },
        parent);
}

} // namespace qs
