#include "app/cli/arguments/job_filter.h"
#include "app/cli/arguments/open_source.h"
#include "app/cli/arguments/source_options.h"
#include "app/cli/arguments/state_filter.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "app/cli/framework/terminal.h"
#include "model/domain/core/tr.h"
#include "model/domain/fields/record_fields.h"
#include "model/domain/search/matching.h"
#include "model/domain/search/typed_filter.h"
#include "model/sources/judged_listings.h"

#include <future>

namespace qs::cli {

namespace {

/// After this a table shows what has been found, and the slower sources follow.
constexpr Duration patienceForOrder = 2s;

struct SourceSearch {
    QString source;
    std::future<Result<QList<Job>>> jobs;
};

/// Newest first. A `most` of 0 means all.
QList<Job> findIn(const SourceConfig& config, const Arguments& options, const TypedFilter& wanted, qint64 most)
{
    OpenSource open(config, options, ReadContext::Scan::Stopped, Poller::Depth::Counts);
    JobQuery query = wanted.jobsAt(open.assessment().now());
    query.withArguments = true;
    open.noteWhatIsLeftOut(query);
    QList<Job> jobs;
    do {
        query.page.limit = static_cast<int>(most == 0 ? 900 : std::min<qint64>(900, most - jobs.size()));
        const Page<Job> page = listJobsWithFailures(open.source(), open.assessment(), query);
        jobs << page.items;
        query.page.after = page.next;
    } while (!query.page.after.isEmpty() && (most == 0 || jobs.size() < most));
    return jobs;
}

QList<SourceConfig> sourcesToSearch(const Arguments& arguments)
{
    arguments.needs("--password-file", "SOURCE");
    arguments.needs("--set", "SOURCE");
    QList<SourceConfig> configs;
    QStringList named = arguments.values("SOURCE");
    named.removeDuplicates();
    for (const QString& each : std::as_const(named))
        configs << lookUpForReading(each);
    return named.isEmpty() ? allSavedSources(arguments) : configs;
}

Arguments connectionOptions(const Arguments& arguments, bool several)
{
    QMap<QString, QStringList> given;
    for (const char* name : {"--as-of", "--set", "--password-file"}) {
        if (arguments.has(name))
            given.insert(name, arguments.values(name));
    }
    // Several threads must not ask for passwords at once.
    if (several)
        given.insert("--all", {});
    return Arguments(given);
}

QList<ListingPrinter::Row> newestFirst(QList<std::pair<QString, Job>> found)
{
    std::ranges::stable_sort(found, std::greater(), [](const auto& each) { return enqueuedAt(each.second); });
    QList<ListingPrinter::Row> rows;
    for (const auto& [source, job] : std::as_const(found)) {
        rows << ListingPrinter::Row{
            {idOf(job.state), source, job.id, job.task, wholeSeconds(enqueuedAt(job)),
             job.matched.isEmpty() ? "-" : job.matched, lineOf(job.arguments).text.left(80), job.failure},
            jobFields().list(job) << source << (job.matched.isEmpty() ? QJsonValue() : job.matched)
                                  << listedArguments(job)};
    }
    return rows;
}

TypedFilter wantedBy(const Arguments& arguments)
{
    std::ignore = arguments.instant("--as-of");
    Filter filter = filterFrom(arguments);
    filter.state = wantedState<JobState>(arguments);
    const TypedFilter alone = parseFilter(arguments.value("TEXT"), QDateTime::currentDateTime());
    if (alone.ids.isEmpty() && alone.filter.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("Say what to find, such as 48213 or order_id:48213"));
    if (!alone.ids.isEmpty() && !filter.isEmpty())
        throw Error(ErrorKind::BadInput, Tr::tr("A job is found by its #ID alone; leave out the other filters"));
    return parseFilter(arguments.value("TEXT"), QDateTime::currentDateTime(), filter);
}

int findJobsEverywhere(const Arguments& arguments)
{
    const TypedFilter wanted = wantedBy(arguments);
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Source"), Tr::tr("Id"), Tr::tr("Task"), Tr::tr("Enqueued"),
                            Tr::tr("Matched"), Tr::tr("Arguments"), Tr::tr("Error")},
                           jobFields().listedNames() + QStringList{"source", "matched", "arguments"});
    const QList<SourceConfig> configs = sourcesToSearch(arguments);
    const Arguments options = connectionOptions(arguments, configs.size() > 1);
    // One more than is printed shows whether the limit cut anything off.
    const qint64 most =
        printer.printsAll() ? 0 : arguments.number("--limit", 1'000'000'000).value_or(printer.pageSize()) + 1;
    std::vector<SourceSearch> pending;
    for (const SourceConfig& config : configs)
        pending.push_back({config.name, std::async(std::launch::async, [&, config] {
                               return attempt([&] { return findIn(config, options, wanted, most); });
                           })});

    QList<std::pair<QString, Job>> unprinted;
    QStringList problems;
    bool anyFound = false;
    bool patient = true;
    for (const Duration began = Clock().steady(); !pending.empty();) {
        pending.front().jobs.wait_for(50ms);
        std::erase_if(pending, [&](SourceSearch& each) {
            if (each.jobs.wait_for(0s) != std::future_status::ready)
                return false;
            const auto jobs = each.jobs.get();
            if (!jobs)
                problems << Tr::tr("%1 was not searched: %2").arg(each.source, jobs.error().message());
            for (const Job& job : jobs.value_or(QList<Job>()))
                unprinted.emplace_back(each.source, job);
            return true;
        });
        anyFound = anyFound || !unprinted.isEmpty();
        if (pending.empty() || configs.size() == 1 || Clock().steady() - began < patienceForOrder)
            continue;
        // JSON and CSV are one list, in one order.
        if (!printer.printsValues() && !unprinted.isEmpty()) {
            printer.print(newestFirst(std::exchange(unprinted, {})));
            finishOutput();
        }
        if (anyFound && std::exchange(patient, false)) {
            QStringList slow;
            std::ranges::transform(pending, std::back_inserter(slow), &SourceSearch::source);
            note(Tr::tr("Still looking in %1…").arg(slow.join(", ")));
        }
    }
    // "No such job" must not be concluded from a source that did not answer.
    if (problems.size() == configs.size())
        throw Error(ErrorKind::Unreachable, problems.join("; "));
    printer.printWhole(newestFirst(unprinted));
    for (const QString& each : std::as_const(problems))
        note(each);
    if (!anyFound && !wanted.filter.arguments.isEmpty() && !arguments.has("--arg"))
        note(Tr::tr("No job has such an argument %1. To look for that text, put double quotes around it: '\"…\"'")
                 .arg(wanted.filter.arguments.first().name));
    return anyFound || problems.isEmpty() ? 0 : exitFailure;
}

} // namespace

Command findCommand()
{
    QList<Parameter> parameters = listingParameters<JobState>() + jobFilterParameters();
    parameters.removeIf([](const Parameter& each) { return each.name == "SOURCE" || each.name == "--watch"; });
    return {"find",
            Tr::tr("Find jobs in several sources at once, newest first"),
            QList<Parameter>{
                {"TEXT", Parameter::Required,
                 Tr::tr("A value, some words of an error, NAME:VALUE for an argument, or #ID")},
                {"SOURCE", Parameter::List, Tr::tr("The sources to look in; all saved sources if none is named")}} +
                parameters,
            findJobsEverywhere,
            {"queuescopectl find order_id:48213", "queuescopectl find ann@example.com shop mailer --from 24h --json"}};
}

} // namespace qs::cli
