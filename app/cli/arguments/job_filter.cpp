#include "app/cli/arguments/job_filter.h"
#include "model/domain/core/tr.h"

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
    };
}

QList<Parameter> jobFilterParameters()
{
    return failureFilterParameters() << Parameter{"--search", Parameter::Optional,
                                                  Tr::tr("Only jobs whose id, names, payload or error hold this text"),
                                                  "TEXT"};
}

Filter filterFrom(const Arguments& arguments)
{
    return {.queue = arguments.has("--queue") ? std::optional(arguments.value("--queue")) : std::nullopt,
            .task = arguments.value("--task"),
            .failure = arguments.value("--failure").trimmed().toLower(),
            .newerThan = arguments.duration("--newer-than"),
            .olderThan = arguments.duration("--older-than"),
            .search = arguments.value("--search")};
}

} // namespace qs::cli
