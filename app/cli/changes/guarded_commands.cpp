#include "app/cli/arguments/job_filter.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/state_filter.h"
#include "app/cli/changes/guarded_run.h"
#include "app/cli/commands.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/guard/journal.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"

namespace qs::cli {
namespace {

int runOnSource(const Intent& intent, const Arguments& arguments)
{
    return runGuarded(lookUp(arguments.value("SOURCE"), savedSources().all()), intent, arguments);
}

int runOnNamed(Action action, const QString& option, const Arguments& arguments)
{
    arguments.excludes("--pid", {"--worker"});
    if (!arguments.has(option) && !arguments.has("--pid"))
        throw Error(ErrorKind::BadInput, Tr::tr("%1 is required; see --help").arg(option));
    return runOnSource(
        {.action = action, .selection = Selection::ofKeys(arguments.values(option)), .force = arguments.has("--force")},
        arguments);
}

QStringList filterOptions()
{
    QStringList names{"--state"};
    for (const Parameter& each : jobFilterParameters())
        names << each.name;
    return names;
}

int runOnJobs(Action action, const Arguments& arguments)
{
    const QStringList narrowing = filterOptions();
    arguments.excludes("--job", narrowing);
    // A variable that a script left empty must not widen the filter.
    for (const char* name : {"--task", "--failure", "--search"}) {
        if (arguments.has(name) && arguments.value(name).trimmed().isEmpty())
            throw Error(ErrorKind::BadInput, Tr::tr("%1 is empty").arg(name));
    }
    Filter filter = filterFrom(arguments);
    filter.state = wantedState<JobState>(arguments);
    if (filter.isEmpty() && !arguments.has("--job"))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("Say which jobs: --job is required, or one of %1").arg(narrowing.join(", ")));
    return runOnSource(
        {.action = action,
         .selection = filter.isEmpty() ? Selection::ofKeys(arguments.values("--job")) : Selection::matching(filter),
         .force = arguments.has("--force"),
         .spread = arguments.duration("--spread").value_or(0s)},
        arguments);
}

int evict(const Arguments& arguments)
{
    arguments.excludes("--worker", {"--host", "--dead-before"});
    arguments.excludes("--pid", {"--worker", "--dead-before"});
    if (!arguments.has("--pid"))
        arguments.needs("--force", "--worker");
    arguments.excludes("--release-jobs", {"--worker", "--pid"});
    Intent intent{
        .action = Action::Evict, .force = arguments.has("--force"), .releaseJobs = arguments.has("--release-jobs")};
    if (arguments.has("--worker"))
        intent.selection = Selection::ofKeys(arguments.values("--worker"));
    else if (arguments.has("--host"))
        intent.selection = Selection::matching({.hosts = arguments.values("--host")});
    else
        intent.selection = Selection::all();
    intent.deadBefore = arguments.instant("--dead-before");
    return runOnSource(intent, arguments);
}

int cancel(const Arguments& arguments)
{
    arguments.excludes("--timer", filterOptions() << "--job");
    return arguments.has("--timer") ? runOnNamed(Action::CancelTimer, "--timer", arguments)
                                    : runOnJobs(Action::Cancel, arguments);
}

int cleanUp(const Arguments& arguments)
{
    const QMap<QString, Action> kinds{{"finished-jobs", Action::DeleteFinished},
                                      {"failed-jobs", Action::DeleteFailed},
                                      {"orphan-timers", Action::DeleteOrphans}};
    const QString what = arguments.value("WHAT");
    if (!kinds.contains(what))
        throw Error(ErrorKind::BadInput,
                    Tr::tr("\"%1\" cannot be cleaned up; use one of %2").arg(what, kinds.keys().join(", ")));
    const TimerScope scope = scopeFrom(arguments);
    Intent intent = Intent::onAll(kinds[what]);
    if (arguments.has("--job"))
        intent.selection = Selection::ofKeys(arguments.values("--job"));
    else if (!scope.isEmpty())
        intent.selection = Selection::matching({.timers = scope});
    if (!scope.isEmpty() && intent.action != Action::DeleteOrphans)
        throw Error(ErrorKind::BadInput, Tr::tr("--domain, --shard and --workflow apply only to orphan-timers"));
    for (const auto& [option, action] :
         {std::pair("--job", Action::DeleteFailed), {"--older-than", Action::DeleteFinished}}) {
        if (arguments.has(option) && intent.action != action)
            throw Error(ErrorKind::BadInput, Tr::tr("%1 does not apply to %2").arg(option, what));
    }
    intent.olderThan = arguments.duration("--older-than");
    return runOnSource(intent, arguments);
}

int undo(const Arguments& arguments)
{
    const Receipt receipt = Journal(paths::journal()).receipt(arguments.value("RECEIPT"));
    const SourceConfig config = lookUp(arguments.text("--source").value_or(receipt.address), savedSources().all());
    return runGuarded(config, Intent::on(Action::Undo, {receipt.id}), arguments);
}

QList<Parameter> onSource(const QList<Parameter>& own)
{
    return QList{sourceParameter()} + own + guardParameters();
}

} // namespace

QList<Command> jobCommands()
{
    const Parameter jobs{"--job", Parameter::List, Tr::tr("Job ids"), "ID"};
    const QList<Parameter> choice =
        QList<Parameter>{jobs,
                         {"--state", Parameter::Optional,
                          Tr::tr("Only those in this state: %1").arg(stateIds<JobState>()), "STATE"}} +
        jobFilterParameters();
    const QList<Parameter> gently{
        {"--spread", Parameter::Optional, Tr::tr("Make the jobs due at times spread over this period"), "DURATION"},
        {"--try-first", Parameter::Optional, Tr::tr("Run this many first, and go on only if they all succeed"), "N"},
        {"--wait", Parameter::Optional, Tr::tr("How long those may take (default 2m)"), "DURATION"}};
    const auto running = [](Action action) {
        return [action](const Arguments& arguments) { return runOnJobs(action, arguments); };
    };
    return {
        {"release",
         Tr::tr("Let a stuck job run again; it runs twice if its worker still lives"),
         onSource(choice +
                  QList<Parameter>{{"--force", Parameter::Flag, Tr::tr("Release a job even though it is not stuck")}}),
         running(Action::Release),
         {"queuescopectl release shop --job 88530 --yes", "queuescopectl release shop --state stuck --yes"}},
        {"retry",
         Tr::tr("Run failed jobs again"),
         onSource(choice + gently),
         running(Action::Retry),
         {"queuescopectl retry shop --job 17 18 --yes",
          "queuescopectl retry shop --failure 5be0c1a79d42 --try-first 10 --spread 30m --yes"}},
        {"cancel",
         Tr::tr("Cancel jobs, or timers in SpacetimeDB"),
         onSource(choice + QList<Parameter>{{"--timer", Parameter::List, Tr::tr("Timer ids, as TABLE/KEY"), "ID"}}),
         cancel,
         {"queuescopectl cancel jobs.db --job 17 --yes",
          "queuescopectl cancel spacetimedb://game1:3000/arena --timer send_mail/42"}},
        {"run-now",
         Tr::tr("Make jobs that are scheduled, or that wait for a retry, due now"),
         onSource(choice + gently),
         running(Action::RunNow),
         {"queuescopectl run-now shop --task SendInvoice --state retrying --yes"}},
        {"delete",
         Tr::tr("Delete jobs that are not running"),
         onSource(choice),
         running(Action::Delete),
         {"queuescopectl delete shop --state failed --older-than 7d --yes"}},
        {"free-key",
         Tr::tr("Free the lock that a job waits for, if no job holds it"),
         onSource({jobs}),
         [](const Arguments& arguments) { return runOnNamed(Action::FreeKey, "--job", arguments); },
         {"queuescopectl free-key shop --job 17 --yes"}},
    };
}

QList<Command> guardedCommands()
{
    const Parameter workers{"--worker", Parameter::Repeated, Tr::tr("A worker's key"), "KEY"};
    const Parameter pid{"--pid", Parameter::Optional,
                        Tr::tr("The newest worker with this pid, on --host or on this machine"), "PID"};
    const Parameter queues{"--queue", Parameter::Repeated, Tr::tr("A queue's name"), "NAME"};
    const Parameter jobs{"--job", Parameter::List, Tr::tr("Job ids"), "ID"};
    return {
        {"evict",
         Tr::tr("Remove the rows of all stale workers, of named workers, or of restarted hosts"),
         onSource(
             {workers,
              pid,
              {"--force", Parameter::Flag, Tr::tr("Evict a named worker even though it is alive")},
              {"--host", Parameter::Repeated, Tr::tr("Only workers on this host"), "HOST"},
              {"--dead-before", Parameter::Optional,
               Tr::tr("When the hosts were restarted; evicts every worker whose last heartbeat is older"), "INSTANT"},
              {"--release-jobs", Parameter::Flag, Tr::tr("Also let those workers' jobs run again")},
              {"--listen-first", Parameter::Flag,
               Tr::tr("First watch for a whole stale threshold, so that every living worker is heard")}}),
         evict,
         {"queuescopectl evict shop", "queuescopectl evict shop --yes --reason 'killed by the deploy'",
          "queuescopectl evict shop --host web-2 --dead-before 2026-03-12T03:15:00Z --release-jobs --yes"}},
        {"stop",
         Tr::tr("Ask a worker to exit after its current job"),
         onSource({workers, pid, {"--host", Parameter::Optional, Tr::tr("The host for --pid"), "HOST"}}),
         [](const Arguments& arguments) { return runOnNamed(Action::Stop, "--worker", arguments); },
         {"queuescopectl stop shop --worker KEY --yes"}},
        {"pause",
         Tr::tr("Let no more jobs of a queue start, where the system stores a pause"),
         onSource({queues}),
         [](const Arguments& arguments) { return runOnNamed(Action::PauseQueue, "--queue", arguments); },
         {"queuescopectl pause shop --queue exports --yes"}},
        {"resume",
         Tr::tr("Let the jobs of a paused queue start again"),
         onSource({queues}),
         [](const Arguments& arguments) { return runOnNamed(Action::ResumeQueue, "--queue", arguments); },
         {"queuescopectl resume shop --queue exports --yes"}},
        {"cleanup",
         Tr::tr("Delete old finished jobs, jobs that failed for good, or orphaned timers"),
         onSource(
             {{"WHAT", Parameter::Required, Tr::tr("finished-jobs, failed-jobs or orphan-timers")},
              {"--older-than", Parameter::Optional,
               Tr::tr("Delete only jobs that finished longer ago than this (default: the retention setting, or 30d)"),
               "DURATION"},
              jobs}) +
             scopeParameters(),
         cleanUp,
         {"queuescopectl cleanup shop finished-jobs --older-than 7d --yes",
          "queuescopectl cleanup cassandra://db1,db2/cadence orphan-timers --shard 3 --max 50000"}},
        {"undo",
         Tr::tr("Restore the rows that an action changed"),
         QList<Parameter>{{"RECEIPT", Parameter::Required,
                           Tr::tr("The receipt's id, which the action printed and the journal lists")},
                          {"--source", Parameter::Optional,
                           Tr::tr("Use this address for the receipt's database, to log in as another user"),
                           "SOURCE"}} +
             guardParameters(),
         undo,
         {"queuescopectl undo 20260312-031502-4f9c1a --yes"}},
    };
}

} // namespace qs::cli
