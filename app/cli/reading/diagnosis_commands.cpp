#include "app/cli/arguments/state_filter.h"
#include "app/cli/commands.h"
#include "app/cli/reading/finding_text.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/domain/fields/record_fields.h"
#include "model/domain/flow/capacity.h"
#include "model/sources/judged_listings.h"

namespace qs::cli {

namespace {

/// Lists those of an assessment's records that are in the state asked for.
template <typename Record, typename State, typename Records, typename Cells>
int listRecords(const Arguments& arguments, const QStringList& headings, const FieldTable<Record>& table,
                State Record::* state, Records recordsOf, Cells cellsOf)
{
    const auto wanted = wantedState<State>(arguments);
    ListingPrinter printer(arguments, headings, table.listedNames());
    OpenSource open(arguments);
    open.watchIfNeeded();
    QList<ListingPrinter::Row> rows;
    for (const Record& each : recordsOf(open.assessment())) {
        if (each.*state == wanted.value_or(each.*state))
            rows << ListingPrinter::Row{QStringList{idOf(each.*state)} + cellsOf(each), table.list(each)};
    }
    return printer.printWhole(rows);
}

/// "57 / 21 over 2 min 00 s".
QString ratesText(const JudgedQueue& queue)
{
    QString rates = rateText(queue.arrivalsPerMinute) + " / " + rateText(queue.finishedPerMinute);
    if (!queue.rateSpan || (!queue.arrivalsPerMinute && !queue.finishedPerMinute))
        return rates;
    return (queue.estimated ? Tr::tr("about %1 over %2") : Tr::tr("%1 over %2"))
        .arg(rates, formatSpan(*queue.rateSpan));
}

/// "1.9 of 2".
QString busySlotsText(const Capacity& capacity)
{
    const QString busy = rateText(capacity.busySlots);
    return capacity.slotCount ? Tr::tr("%1 of %2").arg(busy, Count{*capacity.slotCount}.text()) : busy;
}

QString slotsText(std::optional<qint64> slotCount)
{
    return slotCount ? Count{*slotCount}.text() : "—";
}

int listQueues(const Arguments& arguments)
{
    const std::optional<Duration> clearIn = arguments.duration("--clear-in");
    if (clearIn && *clearIn < 1s)
        throw Error(ErrorKind::BadInput, Tr::tr("--clear-in must be at least 1s"));
    const auto wanted = wantedState<QueueState>(arguments);
    QStringList headings{Tr::tr("State"),    Tr::tr("Queue"),      Tr::tr("Waiting"),
                         Tr::tr("Oldest"),   Tr::tr("Usual wait"), Tr::tr("Held"),
                         Tr::tr("Running"),  Tr::tr("Failed"),     Tr::tr("In / out per min"),
                         Tr::tr("Empty in"), Tr::tr("Slots busy"), Tr::tr("Slots needed")};
    QStringList names = queueFields().listedNames();
    if (clearIn) {
        headings << Tr::tr("To clear in %1").arg(formatDuration(*clearIn));
        names << "slots_to_clear";
    }
    ListingPrinter printer(arguments, headings << Tr::tr("Why"), names);
    OpenSource open(arguments);
    open.watchIfNeeded();
    QList<ListingPrinter::Row> rows;
    for (const JudgedQueue& queue : open.assessment().queues) {
        if (queue.state != wanted.value_or(queue.state))
            continue;
        ListingPrinter::Row row{{idOf(queue.state), queueLabel(queue.name).text(), queue.waiting.text(),
                                 spanText(queue.oldestWait), spanText(queue.usualWait), Count{queue.held}.text(),
                                 Count{queue.running}.text(), Count{queue.failed}.text(), ratesText(queue),
                                 emptyInText(queue), busySlotsText(queue.capacity),
                                 slotsText(queue.capacity.slotsNeeded)},
                                queueFields().list(queue)};
        if (clearIn) {
            const auto clearing = flow::slotsToClear(queue, *clearIn);
            row.cells << slotsText(clearing);
            row.values << (clearing ? QJsonValue(*clearing) : QJsonValue());
        }
        row.cells << queue.reason.text();
        if (queue.state == QueueState::Behind)
            row.cells.last() +=
                ' ' + (clearIn ? flow::capacityAdvice(queue, *clearIn) : flow::capacityAdvice(queue)).text();
        rows << row;
    }
    return printer.printWhole(rows);
}

int listTasksOfSource(const Arguments& arguments)
{
    return listRecords(
        arguments,
        {Tr::tr("State"), Tr::tr("Task"), Tr::tr("Waiting"), Tr::tr("Done per min"), Tr::tr("Run time, median"),
         Tr::tr("95th percentile"), Tr::tr("Usually"), Tr::tr("Failing")},
        taskFields(), &JudgedTask::state, [](const Assessment& assessment) { return assessment.tasks; },
        [](const JudgedTask& task) {
            return QStringList{
                task.name,
                Count{task.waiting}.text(),
                task.finishedPerMinute && task.rateSpan
                    ? Tr::tr("%1 over %2").arg(rateText(task.finishedPerMinute), formatSpan(*task.rateSpan))
                    : rateText(task.finishedPerMinute),
                spanText(task.median),
                spanText(task.p95),
                spanText(task.usual),
                shareText(task.failureRate)};
        });
}

int listSchedulesOfSource(const Arguments& arguments)
{
    return listRecords(
        arguments,
        {Tr::tr("State"), Tr::tr("Name"), Tr::tr("When"), Tr::tr("Last run"), Tr::tr("Next"), Tr::tr("Missed")},
        scheduleVerdictFields(), &Schedule::verdict, schedulesOf, [](const Schedule& each) {
            return QStringList{each.name, each.timing.text(),
                               wholeSeconds(each.lastRun ? std::optional(each.lastRun->began) : std::nullopt),
                               wholeSeconds(each.nextDue), each.overdue ? Count{*each.overdue}.text() : "-"};
        });
}

int explain(const Arguments& arguments)
{
    OpenSource open(arguments);
    open.watchIfNeeded();
    const auto detail = readJudgedJob(open.source(), open.assessment(), arguments.value("JOB"));
    if (!detail)
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No job has the id %1; list the jobs to see them").arg(arguments.value("JOB")));
    const Explanation explanation = explainJob(*detail, open.assessment());
    const QString source = sourceInCommands(open, arguments);
    if (!arguments.has("--json")) {
        printChain(explanation.steps);
        printRemedy(explanation.remedy, source);
        return 0;
    }
    QJsonArray steps;
    for (const Step& step : explanation.steps)
        steps << stepFields().listAsObject(step);
    printJson(QJsonDocument(QJsonObject{{"id", detail->job.id},
                                        {"state", idOf(detail->job.state)},
                                        {"steps", steps},
                                        {"remedy", remedyJson(explanation.remedy, source)}}));
    return 0;
}

} // namespace

QList<Command> diagnosisCommands()
{
    return {
        {"queues",
         Tr::tr("List the queues, worst first, each with its backlog and throughput"),
         listingParameters<QueueState>()
             << Parameter{"--clear-in", Parameter::Optional,
                          Tr::tr("Also say how many slots would clear each backlog in this time"), "DURATION"},
         listQueues,
         {"queuescopectl queues shop --state unserved", "queuescopectl queues shop --clear-in 10m"}},
        {"tasks",
         Tr::tr("List the tasks, worst first, each with its run times and failure rate"),
         listingParameters<TaskState>(),
         listTasksOfSource,
         {"queuescopectl tasks shop"}},
        {"schedules",
         Tr::tr("List the schedules and regular tasks, each with the slots that it has missed"),
         listingParameters<ScheduleState>(),
         listSchedulesOfSource,
         {"queuescopectl schedules shop --state missed"}},
        failuresCommand(),
        trendCommand(),
        compareCommand(),
        findCommand(),
        {"why",
         Tr::tr("Say why a job is not done, and what helps"),
         readingParameters() << Parameter{"JOB", Parameter::Required, Tr::tr("The job's id")} << jsonFlag(),
         explain,
         {"queuescopectl why shop 88530"}},
    };
}

} // namespace qs::cli
