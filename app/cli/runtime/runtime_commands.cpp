#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/runtime/store_argument.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/tr.h"
#include "model/runtime/services.h"
#include "model/workspace/care/care.h"
#include "model/workspace/log.h"

#include "app/cli/framework/long_running.h"
#include "app/cli/runtime/task_file.h"
#include <csignal>
#include <future>
#include <thread>

namespace qs::cli {
namespace {

using runtime::Txn;

constexpr qint64 largestJobFile = 256 << 20;

int work(const Arguments& arguments)
{
    // Blocked before any thread exists, so that only the one that waits for them takes them.
    sigset_t endings;
    ::sigemptyset(&endings);
    for (const int signal : endingSignals())
        ::sigaddset(&endings, signal);
    ::pthread_sigmask(SIG_BLOCK, &endings, nullptr);
    std::ignore = std::signal(SIGCHLD, SIG_DFL);

    runtime::WorkerSetup setup{
        .queues = arguments.values("--queue"), .host = arguments.value("--host"), .log = [](const QString& message) {
            log::warning(message);
            note(message);
        }};
    if (arguments.has("--tasks"))
        setup.tasks = readTaskFile(arguments.value("--tasks"));
    std::shared_ptr<runtime::WorkerControl> worker;
    std::mutex mutex;
    const std::jthread waiter([&](const std::stop_token& stop) {
        for (const timespec slice{0, 100'000'000}; !stop.stop_requested();) {
            const int signal = ::sigtimedwait(&endings, nullptr, &slice);
            if (signal < 0)
                continue;
            const std::scoped_lock lock(mutex);
            if (!worker)
                std::_Exit(0);
            // A terminal that closes may send SIGHUP twice, which is no request to abort.
            if (worker->draining && signal != SIGHUP)
                worker->abort();
            else
                worker->drain();
        }
    });
    openStore(arguments, StoreUse::SetUp, &setup.access);
    if (!setup.tasks)
        care::addHandlerTo(setup);
    {
        const std::scoped_lock lock(mutex);
        worker = runtime::makeWorker(setup);
    }
    printHeldNotes();
    log::info("Worker starts on " + setup.access.address.toString());
    worker->run(arguments.has("--until-empty"));
    return 0;
}

QString inputPath(const QString& given)
{
    return given == "-" ? "/dev/stdin" : given;
}

/// Parses each part of the file on another thread while the one before it is stored.
void readJobs(const QString& path, const api::Job& defaults, const runtime::JobSink& take)
{
    std::future<std::vector<api::Job>> parsing;
    qint64 linesBefore = 0;
    db::readTextInParts(path, largestJobFile, [&](const QString& lines) {
        auto earlier = std::exchange(
            parsing, std::async(std::launch::async, runtime::jobsFromLines, lines, defaults, linesBefore));
        linesBefore += lines.count('\n');
        if (earlier.valid())
            take(earlier.get());
    });
    take(parsing.get());
}

int enqueue(const Arguments& arguments)
{
    arguments.excludes("--jsonl", {"PROGRAM", "--url", "--handler", "--unique"});
    if (!namesWork(arguments) && !arguments.has("--jsonl"))
        throw Error(ErrorKind::BadInput, Tr::tr("Say what to run: -- PROGRAM ARG..., --url, --handler or --jsonl"));
    api::Job job = jobFrom(arguments);
    job.delay = arguments.duration("--in").value_or(0s);
    job.timeout = arguments.duration("--timeout").value_or(0s);
    job.uniqueKey = arguments.value("--unique").toStdString();
    job.keep = !arguments.has("--delete-when-done");
    const bool bulk = arguments.has("--jsonl");
    if (!bulk)
        runtime::check(job);
    runtime::Store store = openStore(arguments, StoreUse::SetUp);
    const QList<qint64> ids =
        bulk ? runtime::enqueueInBulk(store, std::bind_front(readJobs, inputPath(arguments.value("--jsonl")), job))
             : QList{runtime::enqueueAlone(store, job)};
    constexpr qsizetype idsAtOnce = 10'000;
    QJsonArray all;
    for (qsizetype from = 0; from < ids.size(); from += idsAtOnce) {
        QStringList texts;
        for (const qint64 id : ids.mid(from, idsAtOnce))
            texts << QString::number(id);
        if (arguments.has("--json"))
            std::ranges::copy(texts, std::back_inserter(all));
        else
            write(texts.join('\n') + '\n');
    }
    if (arguments.has("--json"))
        printJson(QJsonDocument(QJsonObject{{"id", bulk ? QJsonValue() : all.at(0)}, {"ids", all}}));
    return 0;
}

int startWorkflow(const Arguments& arguments)
{
    const api::Workflow workflow = workflowFrom(arguments, "--timeout");
    runtime::check(workflow);
    const QString id = arguments.value("ID");
    openStore(arguments, StoreUse::SetUp).write([&](Txn& txn) { runtime::startWorkflow(txn, id, workflow); });
    return confirm(arguments, id, "open", Tr::tr("%1 is open.").arg(id));
}

int closeWorkflow(const Arguments& arguments)
{
    const QString id = arguments.value("ID");
    runtime::Store store = openStore(arguments, StoreUse::Change);
    const QList<qint64> closed = store.write([&](Txn& txn) { return runtime::closeWorkflow(txn, id); });
    if (const auto trimmed = attempt([&] { runtime::trimAfterClose(store, closed); }); !trimmed)
        note(Tr::tr("Its timers stay until the retention: %1").arg(trimmed.error().message()));
    return confirm(arguments, id, "closed",
                   (closed.isEmpty() ? Tr::tr("%1 had already ended.") : Tr::tr("%1 is closed.")).arg(id));
}

int listWorkflows(const Arguments& arguments)
{
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Id"), Tr::tr("Step"), Tr::tr("Started"), Tr::tr("Closed")},
                           {"id", "state", "step", "started", "closed"});
    runtime::Store store = openStore(arguments, StoreUse::Read);
    for (qint64 before = std::numeric_limits<qint64>::max();;) {
        const QList<runtime::RunInfo> runs =
            store.read([&](Txn& txn) { return runtime::listRuns(txn, before, printer.pageSize()); });
        QList<ListingPrinter::Row> rows;
        for (const runtime::RunInfo& run : runs) {
            rows << ListingPrinter::Row{{run.state, run.workflow, QString::number(run.step), wholeSeconds(run.started),
                                         wholeSeconds(run.closed)},
                                        {run.workflow, run.state, run.step, toJson(run.started), toJson(run.closed)}};
        }
        if (!printer.print(rows) || runs.isEmpty())
            break;
        before = runs.last().id;
    }
    printer.finish();
    return 0;
}

int changeSettings(const Arguments& arguments)
{
    for (const QString& assignment : arguments.values("SETTING"))
        Settings().assign(assignment);
    const Settings stored =
        openStore(arguments, arguments.has("SETTING") ? StoreUse::SetUp : StoreUse::Read).write([&](Txn& txn) {
            for (const QString& assignment : arguments.values("SETTING"))
                runtime::storeSetting(txn, assignment.section('=', 0, 0), assignment.section('=', 1));
            return runtime::readStoredSettings(txn);
        });
    QJsonObject object;
    for (const auto& [key, value] : stored.values().asKeyValueRange()) {
        object.insert(key, value);
        if (!arguments.has("--json"))
            say(key + '=' + value);
    }
    if (arguments.has("--json"))
        printJson(QJsonDocument(object));
    return 0;
}

} // namespace

Parameter stepsParameter()
{
    return {"--steps", Parameter::Optional,
            Tr::tr("A workflow's steps as JSON Lines: a job or {\"sleep\": \"10m\"} on each; - for standard input"),
            "FILE"};
}

api::Workflow workflowFrom(const Arguments& arguments, const QString& timeoutOption)
{
    arguments.excludes("--steps", {"PROGRAM", "--url", "--handler"});
    if (!arguments.has(timeoutOption))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 is required; see --help").arg(timeoutOption));
    api::Workflow workflow{.timeout = parseDuration(arguments.value(timeoutOption))};
    if (namesWork(arguments))
        workflow.steps.emplace_back(jobFrom(arguments));
    else if (arguments.has("--steps"))
        workflow.steps =
            runtime::stepsFromLines(db::readTextFile(inputPath(arguments.value("--steps")), largestJobFile));
    return workflow;
}

QList<Command> runtimeCommands()
{
    const Parameter id{"ID", Parameter::Required, Tr::tr("The workflow's id")};
    return {
        {"worker",
         Tr::tr(
             "Run a store's jobs, schedules and workflows. On SIGTERM it finishes its jobs and exits; a second SIGTERM ends them"),
         onStore({{"--until-empty", Parameter::Flag,
                   Tr::tr("Exit when no job is running, due, awaiting a retry, or due within ten seconds")},
                  {"--tasks", Parameter::Optional,
                   Tr::tr("Run only the tasks that this TOML file names, and nothing that the store names"), "FILE"},
                  {"--queue", Parameter::Repeated, Tr::tr("Take jobs only from this queue"), "NAME"},
                  {"--host", Parameter::Optional, Tr::tr("The host to register under, instead of this machine's name"),
                   "NAME"}}),
         work,
         {"queuescopectl worker jobs.db --tasks tasks.toml",
          "queuescopectl worker postgresql://app@db1/jobs --queue mail --set pool-size=16"}},
        {"enqueue",
         Tr::tr("Add jobs to a store, and print their ids"),
         onStore(
             jobParameters() +
             QList<Parameter>{
                 {"--in", Parameter::Optional, Tr::tr("Wait this long before the job may start"), "DURATION"},
                 {"--timeout", Parameter::Optional, Tr::tr("End an attempt after this long"), "DURATION"},
                 {"--unique", Parameter::Optional, Tr::tr("Add nothing while an unfinished job has this key"), "KEY"},
                 {"--delete-when-done", Parameter::Flag, Tr::tr("Delete the job's row when it succeeds")},
                 {"--jsonl", Parameter::Optional,
                  Tr::tr("A file with one JSON job on each line, or - for standard input. Adds all of them or none"),
                  "FILE"},
                 jsonFlag()}),
         enqueue,
         {"queuescopectl enqueue jobs.db --in 10m -- /usr/local/bin/report --month 3",
          "queuescopectl enqueue jobs.db --jsonl jobs.jsonl"}},
        queueCommand(),
        scheduleCommand(),
        {.name = "workflow",
         .help = Tr::tr("Start, close and list workflows"),
         .examples = {"queuescopectl workflow start jobs.db order-17 --timeout 30d --steps steps.jsonl",
                      "queuescopectl workflow close jobs.db order-17"},
         .subcommands =
             {{"start", Tr::tr("Start a run; with no step it stays open until closed"),
               onStore(
                   QList<Parameter>{id,
                                    {"--timeout", Parameter::Optional, Tr::tr("Close it after this long"), "DURATION"},
                                    stepsParameter(),
                                    jsonFlag()} +
                   jobParameters()),
               startWorkflow},
              {"close", Tr::tr("Close a run, and cancel its step"), onStore({id, jsonFlag()}), closeWorkflow},
              {"list", Tr::tr("List runs, newest first"), onStore(ListingPrinter::parameters()), listWorkflows}}},
        {"configure",
         Tr::tr("Show or change a store's settings, for all its workers"),
         onStore(
             {{"SETTING", Parameter::List, Tr::tr("An empty value restores the default"), "KEY=VALUE"}, jsonFlag()}),
         changeSettings,
         {"queuescopectl configure jobs.db orphan-cleanup=off retention=7d"}},
    };
}

} // namespace qs::cli
