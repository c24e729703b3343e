#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "model/domain/core/tr.h"
#include "model/workspace/care/care.h"
#include "model/workspace/paths.h"
#include "model/workspace/sources/saved_sources.h"

namespace qs::cli {

namespace {

int listTasks(const Arguments& arguments)
{
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Source"), Tr::tr("Task"), Tr::tr("Every"), Tr::tr("At most")},
                           {"id", "state", "source", "duty", "every", "max"});
    const QList<care::CareTask> tasks = care::tasksOf(savedSources().all());
    const QString state = care::isAllowed() ? "on" : "off";
    QList<ListingPrinter::Row> rows;
    for (const care::CareTask& task : tasks)
        rows << ListingPrinter::Row{
            {state, task.source, task.kind, formatDuration(task.period), QString::number(task.max)},
            {task.scheduleName(), state, task.source, task.kind, formatDuration(task.period), task.max}};
    return printer.printWhole(rows);
}

int turnOn(const Arguments&)
{
    care::schedule(care::tasksOf(savedSources().all()));
    care::setAllowed(true);
    say(Tr::tr("Unattended care is allowed. It runs while the window is open, or under: queuescopectl worker %1")
            .arg(paths::localRuntime()));
    return 0;
}

int turnOff(const Arguments&)
{
    care::setAllowed(false);
    say(Tr::tr("All unattended care is switched off."));
    return 0;
}

} // namespace

Command careCommand()
{
    return {.name = "care",
            .help = Tr::tr("Show or switch off the automatic evictions and cleanups of saved sources"),
            .examples = {"queuescopectl source set shop care-evict=5m care-max=10",
                         "queuescopectl source set billing care-sweep=1h", "queuescopectl care off"},
            .subcommands = {{"list", Tr::tr("What is done unattended"), ListingPrinter::parameters(), listTasks},
                            {"off", Tr::tr("Switch it off for all sources, and stop what is running"), {}, turnOff},
                            {"on", Tr::tr("Allow it again"), {}, turnOn}}};
}

} // namespace qs::cli
