#include "views/pages/queues/queue_model.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/assessment/assessment_index.h"
#include "views/kit/tables/live_table.h"
#include <cmath>

namespace qs {

namespace {

constexpr int heldColumn = 3;
constexpr std::array runTimeColumns{4, 5, 6, 7, 11};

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
    for (const Job* job : assessment ? claimsInQueue(queue, *assessment) : QList<const Job*>()) {
        claims.ids << job->id;
        stuck = stuck || job->state != JobState::Running;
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

Cell spanCell(std::optional<Duration> span, std::optional<Tone> tone = {})
{
    Cell cell = knownCell(spanText(span)).lasting(span);
    cell.tone = span ? tone : std::nullopt;
    return cell;
}

/// "2 min", or "40 s".
QString roundSpanText(Duration span)
{
    const auto minutes = std::chrono::round<std::chrono::minutes>(span).count();
    return span < 1min ? formatSpan(span) : Tr::tr("%1 min").arg(minutes);
}

Cell coveringCell(Cell cell, std::optional<Duration> span)
{
    if (span && !cell.muted)
        cell.toolTip = Tr::tr("%1, over the last %2").arg(cell.text, roundSpanText(*span));
    return cell;
}

/// Of a queue or a task.
template <typename Judged>
Cell failingCell(const Judged& judged, to::Failures failures, const AssessmentPtr& assessment)
{
    if (assessment && judged.rateSpan)
        failures.from =
            std::chrono::floor<std::chrono::seconds>(assessment->observation.summary.takenAt - *judged.rateSpan);
    return coveringCell(knownCell(shareText(judged.failureRate)), judged.rateSpan)
        .linked(failures, judged.failureRate > 0);
}

Cell longestWaitCell(const JudgedQueue& queue)
{
    Cell cell = knownCell(queue.oldestWait ? formatSpan(*queue.oldestWait) : "—").lasting(queue.oldestWait);
    if (queue.oldestWait && !queue.keepsUp() && queue.state != QueueState::Paused)
        cell.tone = markOf(queue.state).tone;
    return cell;
}

Cell ratesCell(const JudgedQueue& queue)
{
    if (!queue.finishedPerMinute)
        return knownCell("—");
    Cell cell{(queue.estimated ? "≈ " : "") + rateText(queue.arrivalsPerMinute) + " / " +
              rateText(queue.finishedPerMinute)};
    cell.order = queue.arrivalsPerMinute;
    if (queue.rateSpan)
        cell.aside = Tr::tr("over %1").arg(roundSpanText(*queue.rateSpan));
    return coveringCell(cell, queue.rateSpan);
}

Cell slotsCell(const JudgedQueue& queue)
{
    const Capacity& capacity = queue.capacity;
    if (!capacity.busySlots)
        return knownCell("—");
    const double busy = std::round(10 * *capacity.busySlots) / 10;
    const QString text = QLocale().toString(busy, 'f', busy >= 10 || busy == std::round(busy) ? 0 : 1);
    Cell cell{capacity.slotCount ? Tr::tr("%1 of %2").arg(text, Count{*capacity.slotCount}.text()) : text};
    cell.order = capacity.busyShare().value_or(0);
    cell = coveringCell(cell, queue.rateSpan);
    if (capacity.slotsSeen)
        cell.toolTip += '\n' + Tr::tr("The slots are not stored. So many jobs ran at once while others waited.");
    return cell;
}

Cell weeksCell(const std::optional<flow::TaskPeriod::Weeks>& weeks)
{
    if (!weeks)
        return knownCell("—");
    const double change = std::round(100 * weeks->change()) / 100;
    return {.text = (change > 0 ? "+" : "") + shareText(change == 0 ? 0 : change),
            .toolTip = Tr::tr("Its jobs take %1 on average, and took %2 a week earlier.")
                           .arg(formatBriefSpan(weeks->now), formatBriefSpan(weeks->before)),
            .order = change,
            .tone = weeks->slower ? std::optional(Tone::Warning) : std::nullopt};
}

} // namespace

QueueModel* makeQueueModel(const SourceViewState& viewState, bool ownPage, QObject* parent)
{
    using Row = const JudgedQueue&;
    return new QueueModel(
        [](Row row) { return keyOfQueue(row.name); },
        {
            {Tr::tr("State"), 9, [](Row row) { return reasonedCell(row.state, row.reason); }},
            {.title = Tr::tr("Queue"),
             .cell =
                 [ownPage](Row row) { return Cell{queueLabel(row.name).text()}.linked(to::Queue{row.name}, !ownPage); },
             .least = 11},
            {Tr::tr("Waiting"), 7,
             [](Row row) { return countCell(row.waiting, Filter::waiting(row.held > 0, row.name)); }},
            {Tr::tr("Held"), 5, [](Row row) { return countCell({row.held}, Filter::heldIn(row.name)); }},
            {Tr::tr("Running"), 6,
             [&viewState](Row row) { return countCell({row.running}, claimsIn(row.name, viewState.assessment())); },
             false, 5},
            {Tr::tr("Longest wait"), 10, longestWaitCell},
            {Tr::tr("Usually"), 7, [](Row row) { return spanCell(row.usualWait); }, false, 2},
            {Tr::tr("Wait, last hour"), 11,
             [](Row row) {
                 return Cell{.sparkline =
                                 Sparkline{row.waitCourse, markOf(row.state).tone, toMilliseconds(row.lateAfter)}};
             },
             true, 4},
            {Tr::tr("In / out per min, now"), 17, ratesCell, false, 1},
            {Tr::tr("Slots busy"), 8, slotsCell, false, 3},
            {Tr::tr("Empty in"), 11,
             [](Row row) { return knownCell(emptyInText(row)).lasting(row.emptyIn.value_or(Duration::max())); }},
            {Tr::tr("Failing"), 5,
             [&viewState](Row row) { return failingCell(row, {row.name}, viewState.assessment()); }},
        },
        parent);
}

void showQueues(QueueModel& model, const LiveTable& table, const QList<JudgedQueue>& queues)
{
    if (const bool held = std::ranges::any_of(queues, [](const JudgedQueue& each) { return each.held > 0; });
        held || model.rowCount() == 0)
        table.columns().setAvailable(heldColumn, held);
    model.setItems(queues);
}

ItemModel<TaskRow>* makeTaskModel(const SourceViewState& viewState, QObject* parent)
{
    using Row = const TaskRow&;
    const auto named = [](Row row) {
        return Cell{taskLabel(row.task.name)}.linked(Filter{.queue = row.task.queues.value(0), .task = row.task.name},
                                                     row.task.name != flow::Key::otherName());
    };
    const auto slowness = [](Row row) {
        return row.task.state == TaskState::Slow ? std::optional(markOf(row.task.state).tone) : std::nullopt;
    };
    return new ItemModel<TaskRow>(
        [](Row row) { return row.task.name; },
        {
            {Tr::tr("State"), 9,
             [](Row row) { return row.judged ? reasonedCell(row.task.state, row.task.reason) : knownCell("—"); }},
            {.title = Tr::tr("Task"), .cell = named, .least = 20},
            {Tr::tr("Waiting"), 7,
             [](Row row) {
                 return countCell({row.task.waiting},
                                  Filter::waiting(row.task.held > 0, row.task.queues.value(0), row.task.name));
             }},
            {Tr::tr("Done per min"), 8,
             [](Row row) { return coveringCell(knownCell(rateText(row.task.finishedPerMinute)), row.task.rateSpan); },
             false, 4},
            {Tr::tr("Run time now"), 10, [slowness](Row row) { return spanCell(row.task.median, slowness(row)); }},
            {Tr::tr("95th percentile"), 10, [](Row row) { return spanCell(row.task.p95); }, false, 5},
            {Tr::tr("Run time, last 15 min"), 13,
             [slowness](Row row) {
                 return Cell{.toolTip = Tr::tr("Run time, median"),
                             .sparkline = Sparkline{row.task.course, slowness(row).value_or(Tone::Accent)}};
             },
             true, 6},
            {Tr::tr("Usually"), 8, [](Row row) { return spanCell(row.task.usual); }},
            {Tr::tr("Failing"), 5,
             [&viewState](Row row) {
                 return failingCell(row.task, {row.task.queues.value(0), row.task.name}, viewState.assessment());
             }},
            {Tr::tr("Done in the range"), 9,
             [](Row row) { return knownCell(row.period.finished ? Count{*row.period.finished}.text() : "—"); }, false,
             3},
            {Tr::tr("Against last week"), 8, [](Row row) { return weeksCell(row.period.againstLastWeek); }, false, 1},
            {Tr::tr("Share of slot time"), 8, [](Row row) { return knownCell(shareText(row.period.slotShare)); }, false,
             2},
        },
        parent);
}

void showTaskRows(ItemModel<TaskRow>& model, const LiveTable& table, const QList<TaskRow>& rows)
{
    const bool timed = std::ranges::any_of(
        rows, [](const TaskRow& each) { return each.task.median || each.task.usual || each.period.slotShare; });
    for (const int column : runTimeColumns) {
        if (timed || model.rowCount() == 0)
            table.columns().setAvailable(column, timed);
    }
    model.setItems(rows);
}

QList<TaskRow> taskRows(const QString& queue, const QList<JudgedTask>& tasks, QMap<QString, flow::TaskPeriod> periods)
{
    QList<TaskRow> rows;
    for (const JudgedTask& task : tasks)
        rows << TaskRow{task, periods.take(task.name)};
    for (const auto& [name, period] : periods.asKeyValueRange())
        rows << TaskRow{{.name = name, .queues = {queue}}, period, false};
    return rows;
}

QString taskLabel(const QString& name)
{
    return name == flow::Key::otherName() ? Tr::tr("(other tasks)") : name;
}

} // namespace qs
