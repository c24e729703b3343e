#include "app/cli/arguments/job_filter.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/domain/core/when.h"
#include "model/domain/search/matching.h"

namespace qs::cli {

QList<Parameter> failureFilterParameters()
{
    return {
        {"--queue", Parameter::Optional, Tr::tr("Only jobs in this queue"), "NAME"},
        {"--task", Parameter::Optional, Tr::tr("Only jobs of this task"), "NAME"},
        {"--failure", Parameter::Optional,
         Tr::tr("Only jobs in this group of failures, by the id that \"failures\" lists"), "GROUP"},
        {"--older-than", Parameter::Optional,
         Tr::tr("Only jobs that ended, or else began or were made, longer ago than this"), "DURATION"},
        {"--newer-than", Parameter::Optional,
         Tr::tr("Only jobs that ended, or else began or were made, within this time"), "DURATION"},
        {"--from", Parameter::Optional,
         Tr::tr("Only jobs whose latest event was at or after this: an instant, or a duration ago"), "WHEN"},
        {"--to", Parameter::Optional, Tr::tr("Only jobs whose latest event was before this"), "WHEN"},
    };
}

QList<Parameter> jobFilterParameters()
{
    return failureFilterParameters() +
           QList<Parameter>{{"--search", Parameter::Optional,
                             Tr::tr("Only jobs whose id, names, payload or error hold this text"), "TEXT"},
                            {"--arg", Parameter::Repeated,
                             Tr::tr("Only jobs that were given this whole value as this argument"), "NAME=VALUE"}};
}

Filter filterFrom(const Arguments& arguments)
{
    Filter filter{.queue = arguments.text("--queue"),
                  .task = arguments.value("--task"),
                  .failure = arguments.value("--failure").trimmed().toLower(),
                  .newerThan = arguments.duration("--newer-than"),
                  .olderThan = arguments.duration("--older-than"),
                  .search = arguments.value("--search")};
    for (const QString& assignment : arguments.values("--arg"))
        filter.arguments << parseWantedArgument(assignment);
    // A duration stays an age, since only the source knows what time it is.
    if (arguments.has("--from")) {
        const When from = parseWhen(arguments.value("--from"));
        if (const auto* age = std::get_if<Duration>(&from))
            filter.newerThan = std::min(*age, filter.newerThan.value_or(*age));
        else
            filter.from = std::get<Instant>(from);
    }
    if (arguments.has("--to")) {
        const When to = parseWhen(arguments.value("--to"));
        if (const auto* age = std::get_if<Duration>(&to))
            filter.olderThan = std::max(*age, filter.olderThan.value_or(*age));
        else
            filter.to = std::get<Instant>(to);
    }
    const bool agesCross = filter.newerThan && filter.olderThan > filter.newerThan;
    if ((filter.to && filter.from > filter.to) || (agesCross && arguments.has("--from") && arguments.has("--to")))
        throw Error(ErrorKind::BadInput, Tr::tr("--from is later than --to; swap them"));
    return filter;
}

} // namespace qs::cli
