#include "app/cli/arguments/state_filter.h"
#include "app/cli/commands.h"
#include "app/cli/reading/finding_text.h"
#include "model/domain/diagnosis/explanations/chains.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/domain/fields/record_fields.h"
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
    printer.print(rows);
    printer.finish();
    return 0;
}

int listQueues(const Arguments& arguments)
{
    return listRecords(
        arguments,
        {Tr::tr("State"), Tr::tr("Queue"), Tr::tr("Waiting"), Tr::tr("Oldest"), Tr::tr("Held"), Tr::tr("Running"),
         Tr::tr("Failed"), Tr::tr("In / out per min"), Tr::tr("Empty in"), Tr::tr("Why")},
        queueFields(), &JudgedQueue::state, [](const Assessment& assessment) { return assessment.queues; },
        [](const JudgedQueue& queue) {
            return QStringList{queueLabel(queue.name).text(),
                               queue.waiting.text(),
                               spanText(queue.oldestWait),
                               Count{queue.held}.text(),
                               Count{queue.running}.text(),
                               Count{queue.failed}.text(),
                               rateText(queue.arrivalsPerMinute) + " / " + rateText(queue.finishedPerMinute),
                               emptyInText(queue),
                               queue.reason.text()};
        });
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
                task.name,          Count{task.waiting}.text(), rateText(task.finishedPerMinute), spanText(task.median),
                spanText(task.p95), spanText(task.usual),       shareText(task.failureRate)};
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
         listingParameters<QueueState>(),
         {"queuescopectl queues shop --state unserved"},
         listQueues},
        {"tasks",
         Tr::tr("List the tasks, worst first, each with its run times and failure rate"),
         listingParameters<TaskState>(),
         {"queuescopectl tasks shop"},
         listTasksOfSource},
        {"schedules",
         Tr::tr("List the schedules and regular tasks, each with the slots that it has missed"),
         listingParameters<ScheduleState>(),
         {"queuescopectl schedules shop --state missed"},
         listSchedulesOfSource},
        failuresCommand(),
        {"why",
         Tr::tr("Say why a job is not done, and what helps"),
         readingParameters() << Parameter{"JOB", Parameter::Required, Tr::tr("The job's id")} << jsonFlag(),
         {"queuescopectl why shop 88530"},
         explain},
    };
}

} // namespace qs::cli
