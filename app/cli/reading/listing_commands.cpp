#include "app/cli/arguments/open_source.h"
#include "app/cli/commands.h"
#include "app/cli/framework/listing_printer.h"
#include "model/domain/core/tr.h"
#include "model/domain/diagnosis/verdicts/verdicts.h"
#include "model/domain/fields/record_fields.h"
#include "model/guard/journal.h"
#include "model/guard/receipt_fields.h"
#include "model/sources/judged_listings.h"
#include "model/workspace/paths.h"

#include "app/cli/arguments/job_filter.h"
#include "app/cli/arguments/state_filter.h"
#include <QFileInfo>
#include <future>

namespace qs::cli {
namespace {

using Row = ListingPrinter::Row;

template <typename Query, typename Fetch, typename ToRow>
int printPages(ListingPrinter& printer, Query query, Fetch fetch, ToRow toRow)
{
    const auto print = [&](const auto& items) {
        QList<Row> rows;
        rows.reserve(items.size());
        for (const auto& item : items)
            rows << toRow(item);
        return printer.print(rows);
    };
    // Where all are wanted, one page is printed while the next is read.
    std::future<bool> printing;
    for (bool wanted = true; wanted;) {
        query.page.limit = printer.pageSize();
        auto page = fetch(query);
        query.page.after = page.next;
        if (printing.valid())
            printing.get();
        wanted = !page.next.isEmpty();
        if (wanted && printer.printsAll())
            printing = std::async(std::launch::async, print, std::move(page.items));
        else
            wanted = print(page.items) && wanted;
    }
    printer.finish();
    return 0;
}

/// The receipts of the snapshot that SOURCE names; null if it names none.
std::shared_ptr<const RecordingReader> snapshotNamed(const Arguments& arguments)
{
    return arguments.has("SOURCE") && namesSnapshot(lookUpForReading(arguments.value("SOURCE")))
               ? OpenSource(arguments).recording()
               : nullptr;
}

QList<JournalEntry> entriesOf(const Arguments& arguments)
{
    const QString id = arguments.value("--receipt");
    if (const auto snapshot = snapshotNamed(arguments)) {
        if (std::ranges::count(snapshot->receipts(), id, &Receipt::id) == 0)
            throw Error(ErrorKind::NotFound, Tr::tr("The snapshot has no receipt \"%1\"").arg(id));
        return snapshot->entries(id);
    }
    arguments.excludes("--receipt", {"SOURCE"});
    Journal journal(paths::journal());
    return journal.entries(id, journal.receipt(id).planned);
}

QList<Receipt> receiptsOf(const Arguments& arguments)
{
    if (const auto snapshot = snapshotNamed(arguments))
        return snapshot->receipts();
    const QString identity =
        arguments.has("SOURCE") ? lookUpForReading(arguments.value("SOURCE")).address.identity() : QString();
    return QFileInfo::exists(paths::journal()) ? Journal(paths::journal()).receipts(identity) : QList<Receipt>();
}

int listWorkers(const Arguments& arguments)
{
    const auto state = wantedState<Verdict>(arguments);
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Key"), Tr::tr("Host"), Tr::tr("PID"), Tr::tr("Role"),
                            Tr::tr("Last heard"), Tr::tr("Job"), Tr::tr("Why")},
                           workerFields().listedNames());
    const OpenSource open(arguments);
    const Assessment& assessment = open.assessment();

    QList<Row> rows;
    for (const JudgedWorker& judged : state ? assessment.workersWith(*state) : assessment.workers) {
        const Worker& worker = judged.worker;
        const QString reason = withAssumptions(judged.reason, judged.assumptions).text();
        rows << Row{{idOf(judged.verdict), worker.key, worker.host, worker.pid,
                     worker.name.isEmpty() ? worker.role : worker.role + " (" + worker.name + ')',
                     judged.lastHeard ? formatSpan(assessment.now() - *judged.lastHeard) : "-",
                     judged.jobs.isEmpty() ? "-" : judged.jobs.first().label(), reason},
                    workerFields().list(judged)};
    }
    return printer.printWhole(rows);
}

int listJobs(const Arguments& arguments)
{
    Filter filter = filterFrom(arguments);
    filter.state = wantedState<JobState>(arguments);
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Id"), Tr::tr("Task"), Tr::tr("Queue"), Tr::tr("Attempts"),
                            Tr::tr("Created"), Tr::tr("Why")},
                           jobFields().listedNames());
    // A search needs the counts to choose its query.
    OpenSource open(arguments, ReadContext::Scan::Stopped,
                    filter.readsPayloads() ? Poller::Depth::Counts : Poller::Depth::Claims);
    open.noteWhatIsLeftOut(filter.jobsAt(open.assessment().now()));
    ProgressLine progress;
    const auto fetch = [&](const JobQuery& next) {
        Page<Job> page = printer.printsValues() ? listJobsWithFailures(open.source(), open.assessment(), next)
                                                : listJudgedJobs(open.source(), open.assessment(), next);
        progress.show(page.unfinished && page.items.isEmpty() && page.searchedBackTo
                          ? Tr::tr("Searched back to %1…").arg(wholeSeconds(page.searchedBackTo))
                          : QString());
        return page;
    };
    // Most jobs have the reason of the one before.
    std::tuple<Phrase, Phrases> why;
    QString whyText;
    return printPages(printer, filter.jobsAt(open.assessment().now()), fetch, [&](const Job& job) {
        if (printer.printsValues())
            return Row{{}, jobFields().list(job)};
        if (std::tie(job.reason, job.assumptions) != why) {
            why = {job.reason, job.assumptions};
            whyText = withAssumptions(job.reason, job.assumptions).text();
        }
        return Row{{idOf(job.state), job.id, job.task, job.queue, QString::number(job.attempts),
                    wholeSeconds(job.created.at), whyText}};
    });
}

int showJob(const Arguments& arguments)
{
    OpenSource open(arguments);
    auto detail = readJob(open.source(), open.assessment().context(), arguments.value("ID"));
    if (!detail)
        throw Error(ErrorKind::NotFound,
                    Tr::tr("No job has the id %1; list the jobs to see them").arg(arguments.value("ID")));
    const Job& job = detail->job = judgeJob(detail->job, open.assessment());
    if (arguments.has("--json")) {
        printJson(QJsonDocument(jobDetailFields().listAsObject(*detail)));
        return 0;
    }
    say(Tr::tr("%1: %2, after %n {attempt|attempts}", nullptr, job.attempts).arg(job.label(), idOf(job.state)));
    const QList<std::pair<QString, QString>> parts{{Tr::tr("Status:"), detail->status.text()},
                                                   {Tr::tr("Payload:"), detail->payload},
                                                   {Tr::tr("Error:"), detail->error},
                                                   {Tr::tr("Output:"), detail->output}};
    for (const Attempt& each : detail->failedAttempts)
        say(Tr::tr("Attempt %1, %2: %3")
                .arg(QString::number(each.number), wholeSeconds(each.at), each.error.section('\n', 0, 0)));
    if (job.hold)
        say(Tr::tr("Waiting for %1").arg(job.hold->label().text()));
    for (const auto& [heading, content] : parts) {
        if (content.isEmpty())
            continue;
        say(heading);
        sayLines(content, "  ");
    }
    return 0;
}

int listTimers(const Arguments& arguments)
{
    const TimerQuery query{.state = wantedState<TimerState>(arguments), .scope = scopeFrom(arguments)};
    ListingPrinter printer(arguments,
                           {Tr::tr("State"), Tr::tr("Id"), Tr::tr("Name"), Tr::tr("Owner"), Tr::tr("Due"),
                            Tr::tr("Due in"), Tr::tr("Why")},
                           timerFields().listedNames());
    OpenSource open(arguments, ReadContext::Scan::Stopped);
    requireScopeSupport(query.scope, open.assessment());
    open.watchIfNeeded();
    if (const RecordedStatePtr stored = open.recordedState(); stored && !stored->rows.timersExtent.isEmpty())
        note(stored->rows.timersExtent.text());
    return printPages(
        printer, query,
        [&](const TimerQuery& next) { return listJudgedTimers(open.source(), open.assessment(), next); },
        [&](const Timer& timer) {
            return Row{
                {idOf(timer.state), timer.id, timer.name, timer.ownerLabel(),
                 timer.period ? Tr::tr("every %1").arg(formatBriefSpan(*timer.period)) : wholeSeconds(timer.due.at),
                 timer.due.at ? formatSpan(*timer.due.at - open.assessment().now()) : "-", timer.reason.text()},
                timerFields().list(timer)};
        });
}

int listEntries(const Arguments& arguments)
{
    ListingPrinter printer(arguments, {Tr::tr("State"), Tr::tr("Id"), Tr::tr("Subject"), Tr::tr("What happened")},
                           entryFields().listedNames());
    QList<Row> rows;
    for (const JournalEntry& entry : entriesOf(arguments))
        rows << Row{{idOf(entry.state), entry.itemId, entry.subject.text(), entry.note.text()},
                    entryFields().list(entry)};
    return printer.printWhole(rows);
}

int listJournal(const Arguments& arguments)
{
    if (arguments.has("--receipt"))
        return listEntries(arguments);
    ListingPrinter printer(arguments,
                           {Tr::tr("Receipt"), Tr::tr("When"), Tr::tr("Source"), Tr::tr("Action"), Tr::tr("State"),
                            Tr::tr("Outcome"), Tr::tr("Who"), Tr::tr("Reason")},
                           receiptFields().listedNames());
    QList<Row> rows;
    for (const Receipt& each : receiptsOf(arguments)) {
        rows << Row{{each.id, wholeSeconds(each.started), each.sourceName, each.title(), idOf(each.status),
                     each.outcome().text(), each.who, each.reason},
                    receiptFields().list(each)};
    }
    return printer.printWhole(rows);
}

} // namespace

QList<Command> listingCommands()
{
    const QList<Parameter> journalFilters{
        {"SOURCE", Parameter::Optional, Tr::tr("Only this source's receipts, or those in a snapshot")},
        {"--receipt", Parameter::Optional, Tr::tr("Show what happened to each row of this receipt"), "RECEIPT"},
    };
    return {
        {"workers",
         Tr::tr("List the workers, each with its state and the reason for it"),
         listingParameters<Verdict>(),
         listWorkers,
         {"queuescopectl workers shop --state stale --json"}},
        {"jobs",
         Tr::tr("Jobs, newest first"),
         listingParameters<JobState>() + jobFilterParameters(),
         listJobs,
         {"queuescopectl jobs shop --state failed --limit 0 --csv"}},
        {"job",
         Tr::tr("Show one job's payload, error and output"),
         readingParameters() << Parameter{"ID", Parameter::Required, Tr::tr("The job's id")} << jsonFlag(),
         showJob,
         {"queuescopectl job jobs.db 17"}},
        {"timers",
         Tr::tr("List timers and future jobs, soonest first"),
         listingParameters<TimerState>() + scopeParameters(),
         listTimers,
         {"queuescopectl timers shop --limit 10"}},
        {"journal",
         Tr::tr("List the changes made from this account, newest first"),
         journalFilters + ListingPrinter::parameters(),
         listJournal,
         {"queuescopectl journal shop"}},
    };
}

} // namespace qs::cli
