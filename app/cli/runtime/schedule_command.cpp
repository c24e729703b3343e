#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/runtime/store_argument.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"
#include "model/runtime/services.h"
#include "model/sources/runtime/queries.h"

namespace qs::cli {
namespace {

using runtime::Txn;

std::string zoneOf(const Arguments& arguments)
{
    return arguments.has("--zone") ? arguments.value("--zone").toStdString() : "UTC";
}

api::Timing timingFrom(const Arguments& arguments)
{
    arguments.excludes("--every", {"--cron", "--at"});
    arguments.excludes("--cron", {"--at"});
    arguments.needs("--zone", "--cron");
    if (arguments.has("--every"))
        return api::Every{parseDuration(arguments.value("--every"))};
    if (arguments.has("--at"))
        return api::Once{parseInstant(arguments.value("--at"))};
    if (!arguments.has("--cron"))
        throw Error(ErrorKind::BadInput, Tr::tr("Say when: --every, --cron or --at"));
    return api::Cron{arguments.value("--cron").toStdString(), zoneOf(arguments)};
}

decltype(api::Schedule::action) actionFrom(const Arguments& arguments)
{
    for (const char* reducer : {"--sql", "--reducer"})
        arguments.excludes(reducer, {"PROGRAM", "--url", "--handler", "--steps", "--workflow-timeout", "--timeout",
                                     "--queue", "--lock", "--retries", "--priority"});
    arguments.excludes("--sql", {"--reducer"});
    if (arguments.has("--sql") || arguments.has("--reducer")) {
        api::Reducer reducer{.work = api::Sql{arguments.value("--sql").toStdString()}};
        if (arguments.has("--reducer"))
            reducer.work =
                api::Handler{arguments.value("--reducer").toStdString(), arguments.value("--payload").toStdString()};
        reducer.budget = arguments.duration("--budget").value_or(reducer.budget);
        return reducer;
    }
    arguments.needs("--budget", "--sql");
    arguments.excludes("--workflow-timeout", {"--timeout"});
    if (arguments.has("--steps") || arguments.has("--workflow-timeout"))
        return workflowFrom(arguments, "--workflow-timeout");
    if (!namesWork(arguments))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("Say what to run: --sql, -- PROGRAM ARG..., --url, --handler, --reducer or --steps"));
    api::Job job = jobFrom(arguments);
    job.timeout = arguments.duration("--timeout").value_or(0s);
    return job;
}

int addSchedule(const Arguments& arguments)
{
    const QString name = arguments.value("NAME");
    const QString missed = arguments.value("--missed").toLower();
    if (!QStringList{"", "run-once", "skip"}.contains(missed))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("The policy for missed ticks is run-once or skip, not \"%1\"").arg(missed));
    const api::Schedule schedule{name.toStdString(), timingFrom(arguments), actionFrom(arguments),
                                 missed == "skip" ? api::Missed::Skip : api::Missed::RunOnce};
    runtime::check(schedule);
    const runtime::ScheduleRow row = openStore(arguments, StoreUse::SetUp).write([&](Txn& txn) {
        runtime::saveSchedule(txn, schedule);
        return runtime::findSchedule(txn, name).value();
    });
    return confirm(arguments, name, row.paused ? "paused" : "active",
                   row.paused ? Tr::tr("%1 is saved, and still paused.").arg(name)
                              : Tr::tr("%1 is saved; it is next due at %2.").arg(name, wholeSeconds(row.nextDue)));
}

QList<Schedule> schedulesIn(const Arguments& arguments)
{
    if (const auto config = attempt([&] { return lookUpForReading(arguments.value("STORE")); });
        config && namesSnapshot(*config))
        return OpenSource(*config, arguments).assessment().observation.summary.schedules;
    return openStore(arguments, StoreUse::Read).read(runtime::readSchedules);
}

int listSchedules(const Arguments& arguments)
{
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("When"), Tr::tr("Next"),
                            Tr::tr("Missed"), Tr::tr("Last run")},
                           scheduleFields().listedNames());
    QList<ListingPrinter::Row> rows;
    for (const Schedule& each : schedulesIn(arguments)) {
        const QString outcome = each.lastRun ? each.lastRun->outcome : QString();
        rows << ListingPrinter::Row{{each.stateId(), each.name, each.kind, each.timing.text(),
                                     wholeSeconds(each.nextDue), QString::number(each.missed),
                                     each.problem.isEmpty() ? outcome : each.problem.text()},
                                    scheduleFields().list(each)};
    }
    return printer.printWhole(rows);
}

int history(const Arguments& arguments)
{
    ListingPrinter printer(arguments,
                           {Tr::tr("Outcome"), Tr::tr("Schedule"), Tr::tr("Kind"), Tr::tr("Due"), Tr::tr("Late (ms)"),
                            Tr::tr("Took (ms)"), Tr::tr("Detail")},
                           {"id", "state", "lane", "due", "began", "ended", "detail", "worker"});
    const qint64 limit = arguments.number("--limit") == 0
                             ? std::numeric_limits<int>::max()
                             : std::max<qint64>(printer.pageSize(), arguments.number("--limit").value_or(0) + 1);
    QList<ListingPrinter::Row> rows;
    for (const runtime::RunRecord& run : openStore(arguments, StoreUse::Read).read([&](Txn& txn) {
             return runtime::readHistory(txn, arguments.value("NAME"), limit);
         })) {
        rows << ListingPrinter::Row{{run.outcome, run.schedule, run.kind, formatInstant(run.due),
                                     QString::number(toMilliseconds(run.began - run.due)),
                                     QString::number(toMilliseconds(run.ended - run.began)), run.detail},
                                    {run.schedule, run.outcome, run.kind, toJson(run.due), toJson(run.began),
                                     toJson(run.ended), run.detail, run.worker}};
    }
    return printer.printWhole(rows);
}

int next(const Arguments& arguments)
{
    const runtime::Timetable timetable(api::Cron{arguments.value("EXPR").toStdString(), zoneOf(arguments)});
    const Instant from = arguments.instant("--from").value_or(Clock().now());
    QStringList ticks;
    for (const Instant tick :
         timetable.upcoming(timetable.first(from), static_cast<int>(arguments.number("--count", 10'000).value_or(5))))
        ticks << formatInstant(tick);
    if (arguments.has("--json"))
        printJson(QJsonDocument(QJsonArray::fromStringList(ticks)));
    else if (!ticks.isEmpty())
        write(ticks.join('\n') + '\n');
    return 0;
}

auto changingSchedule(const QString& state, const QString& sentence, void (*change)(Txn&, const QString&))
{
    return [=](const Arguments& arguments) {
        const QString name = arguments.value("NAME");
        openStore(arguments, StoreUse::Change).write([&](Txn& txn) { change(txn, name); });
        return confirm(arguments, name, state, sentence.arg(name));
    };
}

} // namespace

Command scheduleCommand()
{
    const Parameter name{"NAME", Parameter::Required, Tr::tr("The schedule's name")};
    const Parameter zone{"--zone", Parameter::Optional,
                         Tr::tr("The time zone of the cron expression, such as Europe/Berlin (default UTC)"), "ZONE"};
    const QList<Parameter> named = onStore({name, jsonFlag()});
    const QList<Parameter> definition{
        name,
        {"--every", Parameter::Optional, Tr::tr("At this interval"), "DURATION"},
        {"--cron", Parameter::Optional, Tr::tr("A cron expression with five fields, or a name such as @daily"), "EXPR"},
        zone,
        {"--at", Parameter::Optional, Tr::tr("Once, at this instant"), "INSTANT"},
        {"--missed", Parameter::Optional, Tr::tr("For missed ticks: run-once (the default) or skip"), "POLICY"},
        {"--sql", Parameter::Optional,
         Tr::tr("Run this SQL statement in the store's database, exactly once for each tick (a reducer)"), "STATEMENT"},
        {"--reducer", Parameter::Optional, Tr::tr("A reducer that a C++ worker has registered"), "NAME"},
        {"--budget", Parameter::Optional, Tr::tr("A reducer's time limit (default 5s)"), "DURATION"},
        {"--timeout", Parameter::Optional, Tr::tr("A procedure's time limit"), "DURATION"},
        {"--workflow-timeout", Parameter::Optional, Tr::tr("Start a workflow with this timeout at each tick"),
         "DURATION"},
        stepsParameter(),
        jsonFlag(),
    };
    return {
        .name = "schedule",
        .help = Tr::tr("Add, change and inspect a store's schedules"),
        .examples =
            {"queuescopectl schedule add jobs.db backup --cron '30 2 * * *' --zone Europe/Berlin -- /usr/local/bin/backup",
             "queuescopectl schedule add jobs.db tick --every 200ms --sql 'UPDATE counters SET n = n + 1'",
             "queuescopectl schedule next '30 2 * * *' --zone Europe/Berlin --from 2027-03-27T00:00:00Z --count 3"},
        .subcommands =
            {
                {"add", Tr::tr("Add a schedule, or replace the one of that name"),
                 onStore(definition + jobParameters()), addSchedule},
                {"list", Tr::tr("List the schedules"), onStore(ListingPrinter::parameters()), listSchedules},
                {"history", Tr::tr("Runs, newest first"),
                 onStore(QList<Parameter>{{"NAME", Parameter::Optional, name.help}} + ListingPrinter::parameters()),
                 history},
                {"pause", Tr::tr("Stop it firing"), named,
                 changingSchedule(
                     "paused", Tr::tr("%1 is paused."),
                     [](Txn& txn, const QString& which) { runtime::setSchedulePaused(txn, which, true); })},
                {"resume", Tr::tr("Let it fire again"), named,
                 changingSchedule(
                     "active", Tr::tr("%1 is resumed."),
                     [](Txn& txn, const QString& which) { runtime::setSchedulePaused(txn, which, false); })},
                {"run", Tr::tr("Run it once more, now"), named,
                 changingSchedule("requested", Tr::tr("%1 runs as soon as a worker can."), runtime::requestRun)},
                {"remove", Tr::tr("Delete it"), named,
                 changingSchedule("removed", Tr::tr("%1 is removed."), runtime::removeSchedule)},
                {"next",
                 Tr::tr("Print a cron expression's next ticks, in UTC"),
                 {{"EXPR", Parameter::Required, Tr::tr("The cron expression")},
                  zone,
                  {"--from", Parameter::Optional, Tr::tr("Start after this time (default now)"), "INSTANT"},
                  {"--count", Parameter::Optional, Tr::tr("How many; 5 otherwise"), "N"},
                  jsonFlag()},
                 next},
            },
    };
}

} // namespace qs::cli
