#include "views/pages/queue_model.h"
#include "model/domain/core/tr.h"

namespace qs {

namespace {

Cell countCell(const Count& count)
{
    return Cell{count.text(), count.value == 0}.linked(count.value > 0);
}

Cell knownCell(const QString& text)
{
    return {text, text == "—"};
}

} // namespace

QueueModel* makeQueueModel(QObject* parent)
{
    using Row = const JudgedQueue&;
    return new QueueModel(
        [](Row row) { return keyOfQueue(row.name); },
        {
            {Tr::tr("State"), 10,
             [](Row row) {
                 return Cell{.text = labelOf(row.state),
                             .toolTip = row.reason.text(),
                             .mark = markOf(row.state),
                             .order = static_cast<int>(row.state)};
             }},
            {Tr::tr("Queue"), 0, [](Row row) { return Cell{queueLabel(row.name).text()}; }},
            {Tr::tr("Waiting"), 8, [](Row row) { return countCell(row.waiting); }},
            {Tr::tr("Last 15 minutes"), 13,
             [](Row row) {
                 return Cell{.toolTip = Tr::tr("How many jobs waited"),
                             .sparkline = Sparkline{row.course, markOf(row.state).tone}};
             },
             true},
            {Tr::tr("Oldest"), 10,
             [](Row row) {
                 return knownCell(row.oldestWait ? formatSpan(*row.oldestWait) : "—").lasting(row.oldestWait);
             }},
            {Tr::tr("Held"), 6, [](Row row) { return countCell({row.held}); }},
            {Tr::tr("Running"), 6, [](Row row) { return countCell({row.running}); }},
            {Tr::tr("In / out per min"), 11,
             [](Row row) {
                 return knownCell(row.finishedPerMinute
                                      ? rateText(row.arrivalsPerMinute) + " / " + rateText(row.finishedPerMinute)
                                      : "—");
             }},
            {Tr::tr("Empty in"), 13,
             [](Row row) { return knownCell(emptyInText(row)).lasting(row.emptyIn.value_or(Duration::max())); }},
            {Tr::tr("Failing"), 6, [](Row row) { return knownCell(shareText(row.failureRate)); }},
        },
        parent);
}

ItemModel<JudgedTask>* makeTaskModel(QObject* parent)
{
    using Row = const JudgedTask&;
    return new ItemModel<JudgedTask>(
        &JudgedTask::name,
        {
            {Tr::tr("State"), 10,
             [](Row row) {
                 return Cell{.text = labelOf(row.state),
                             .toolTip = row.reason.text(),
                             .mark = markOf(row.state),
                             .order = static_cast<int>(row.state)};
             }},
            {Tr::tr("Task"), 0, [](Row row) { return Cell{row.name}; }},
            {Tr::tr("Waiting"), 8, [](Row row) { return countCell({row.waiting}); }},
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
             true},
            {Tr::tr("Usually"), 10, [](Row row) { return knownCell(spanText(row.usual)).lasting(row.usual); }},
            {Tr::tr("Failing"), 6, [](Row row) { return knownCell(shareText(row.failureRate)); }},
        },
        parent);
}

SomeJobs jobsCountedIn(const QString& queueKey, int column, const Assessment& assessment)
{
    constexpr int heldColumn = 5;
    constexpr int runningColumn = 6;
    SomeJobs jobs{column == runningColumn ? JobState::Running : JobState::Pending, queueWithKey(queueKey)};
    QSet<QString> keys;
    for (const HeldJobs& each : assessment.observation.summary.holds.groups) {
        if (each.queue == jobs.queue)
            keys << each.hold.key;
    }
    if (column == heldColumn && keys.size() == 1)
        jobs.holdKey = *keys.cbegin();
    return jobs;
}

} // namespace qs
