#include "app/cli/arguments/job_filter.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/state_filter.h"
#include "app/cli/commands.h"
#include "model/domain/fields/record_fields.h"
#include "model/sources/failure_scan.h"

namespace qs::cli {

namespace {

void printSamples(const FailureGroup& group)
{
    for (const FailureGroup::Sample& sample : group.samples) {
        if (sample.error.isEmpty())
            continue;
        say();
        say(Tr::tr("The error of job %1:").arg(sample.job));
        sayLines(sample.error, "  ");
    }
}

int listFailures(const Arguments& arguments)
{
    const auto state = wantedState<FailureState>(arguments);
    const Filter filter = filterFrom(arguments);
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Group"), Tr::tr("Gave up"), Tr::tr("Will retry"),
                            Tr::tr("First seen"), Tr::tr("Last seen"), Tr::tr("Tasks"), Tr::tr("Error")},
                           failureFields().listedNames());
    OpenSource open(arguments, ReadContext::Scan::Stopped, Poller::Depth::Settings);
    Failures found;
    {
        ProgressLine progress;
        found = scanFailures(open.source(), open.assessment(), filter, [&](const Failures& soFar) {
            progress.show(Tr::tr("The newest %1 so far, mostly: %2")
                              .arg(Count{soFar.read}.text(), soFar.groups.value(0).label()));
            return !arguments.has("--newest");
        });
    }
    found.groups.removeIf([&](const FailureGroup& each) { return each.state != state.value_or(each.state); });
    if (printer.printsValues() || !filter.failure.isEmpty())
        addSampleErrors(open.source(), open.assessment(), found.groups);
    QList<ListingPrinter::Row> rows;
    for (const FailureGroup& each : std::as_const(found.groups))
        rows << ListingPrinter::Row{{idOf(each.state), each.id, Count{each.gaveUp}.text(), Count{each.willRetry}.text(),
                                     wholeSeconds(each.firstSeen), wholeSeconds(each.lastSeen),
                                     listSome(each.tasks).text(), each.label()},
                                    failureFields().list(each)};
    printer.printWhole(rows);
    if (!printer.printsValues() && !filter.failure.isEmpty())
        printSamples(found.groups.value(0));
    if (found.partial)
        note(Tr::tr("This is partial: only the newest %L1 failures were read").arg(found.read));
    if (found.leftOut > 0)
        note(Tr::tr("There are too many groups; %L1 jobs are in none of these").arg(found.leftOut));
    if (const Phrase& noJobs = open.assessment().traits().about.jobsNote; !noJobs.isEmpty())
        note(noJobs.text());
    else if (std::ranges::any_of(found.groups, &FailureGroup::textLeftOut))
        note(Tr::tr("The snapshot was taken without error text."));
    return 0;
}

} // namespace

Command failuresCommand()
{
    return {"failures",
            Tr::tr("List the failed and retrying jobs, grouped by their cause"),
            (listingParameters<FailureState>() + failureFilterParameters())
                << Parameter{"--newest", Parameter::Flag, Tr::tr("Answer at once, from the newest failures only")},
            listFailures,
            {"queuescopectl failures shop", "queuescopectl failures shop --failure 5be0c1a79d42"}};
}

} // namespace qs::cli
