#include "app/cli/arguments/job_filter.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/state_filter.h"
#include "app/cli/commands.h"
#include "model/domain/records/queue.h"
#include "model/sources/arguments/job_comparison.h"

#include <cmath>

namespace qs::cli {

namespace {

int compareMatching(const Arguments& arguments)
{
    Filter filter = filterFrom(arguments);
    filter.state = wantedState<JobState>(arguments);
    if (filter.isEmpty())
        throw Error(ErrorKind::BadInput,
                    Tr::tr("Say which jobs to compare, such as with --state failed or --from 10m"));
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Field"), Tr::tr("These"), Tr::tr("Others"), Tr::tr("Value")},
                           {"id", "state", "field", "value", "share", "others_share", "count"});
    OpenSource open(arguments, ReadContext::Scan::Stopped,
                    filter.readsPayloads() ? Poller::Depth::Counts : Poller::Depth::Claims);
    const Comparison comparison = compareJobs(open.source(), open.assessment(), filter);
    const auto rounded = [](std::optional<double> share) {
        return share ? QJsonValue(std::round(10'000 * *share) / 10'000) : QJsonValue();
    };
    QList<ListingPrinter::Row> rows;
    for (const SharedValue& each : comparison.values) {
        const QString state = each.strong ? "strong" : "weak";
        rows << ListingPrinter::Row{
            {state, each.name, shareText(each.share()), shareText(each.othersShare), each.value},
            {each.id(), state, each.name, each.value, rounded(each.share()), rounded(each.othersShare), each.count}};
    }
    printer.printWhole(rows);
    for (const Phrase& each : comparison.notes)
        note(each.text());
    return 0;
}

} // namespace

Command compareCommand()
{
    return {"compare",
            Tr::tr("List what some jobs have in common, against like jobs that went well; the strongest first"),
            listingParameters<JobState>() + jobFilterParameters(),
            compareMatching,
            {"queuescopectl compare shop --state failed --from 1h",
             "queuescopectl compare shop --state running --older-than 10m"}};
}

} // namespace qs::cli
