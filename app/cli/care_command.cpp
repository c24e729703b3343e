#include "app/care.h"
#include "app/cli/commands.h"
#include "app/cli/listing_printer.h"
#include "app/paths.h"
#include "app/saved_sources.h"
#include "model/domain/tr.h"

namespace qs::cli {

namespace {

int listDuties(const Arguments& arguments)
{
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Source"), Tr::tr("Duty"), Tr::tr("Every"), Tr::tr("At most")},
                           {"id", "state", "source", "duty", "every", "max"});
    const QList<care::Duty> duties = care::dutiesOf(savedSources().all());
    const QString state = care::isAllowed() ? "on" : "off";
    QList<ListingPrinter::Row> rows;
    for (const care::Duty& duty : duties)
        rows << ListingPrinter::Row{
            {state, duty.source, duty.kind, formatDuration(duty.period), QString::number(duty.max)},
            {duty.scheduleName(), state, duty.source, duty.kind, formatDuration(duty.period), duty.max}};
    printer.print(rows);
    printer.finish();
    return 0;
}

int turnOn(const Arguments&)
{
    care::schedule(care::dutiesOf(savedSources().all()));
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
            .help = Tr::tr("Evictions and sweeps that saved sources have opted in to, and their kill switch"),
            .examples = {"queuescopectl source set shop care-evict=5m care-max=10",
                         "queuescopectl source set billing care-sweep=1h", "queuescopectl care off"},
            .subcommands = {{"list", Tr::tr("What is done unattended"), ListingPrinter::parameters(), {}, listDuties},
                            {"off", Tr::tr("Stop all of it, also what is under way"), {}, {}, turnOff},
                            {"on", Tr::tr("Allow it again"), {}, {}, turnOn}}};
}

} // namespace qs::cli
