#include "model/monitor/job_records.h"
#include "model/domain/core/tr.h"
#include "model/guard/journal.h"

#include <QCache>

namespace qs {

namespace {

/// Of one receipt.
constexpr qint64 mostEntriesSearched = 200'000;
/// Receipts are timed by this machine's clock, and jobs by the database's.
constexpr Duration clocksDiffer = 10min;

struct Handling {
    EntryState state;
    /// Only of a job that was skipped.
    Phrase note;
};

std::optional<Handling> handlingOf(const QString& job, const Receipt& receipt, const RecordingReader& recording,
                                   const QString& journalPath)
{
    // The jobs of one bulk action are often looked at one after another.
    thread_local QCache<QString, QHash<QString, Handling>> known(2 * mostEntriesSearched);
    const QString key = journalPath + receipt.id + receipt.outcome().text();
    if (!known.contains(key)) {
        QHash<QString, Handling> all;
        for (const JournalEntry& each : journalPath.isEmpty()
                                            ? recording.entries(receipt.id)
                                            : Journal(journalPath).entries(receipt.id, mostEntriesSearched))
            all.insert(each.itemId, {each.state, each.state == EntryState::Skipped ? each.note : Phrase()});
        known.insert(key, new QHash(all), std::min<qsizetype>(all.size(), mostEntriesSearched) + 1);
    }
    const auto* all = known.object(key);
    return all != nullptr && all->contains(job) ? std::optional(all->value(job)) : std::nullopt;
}

void addActions(JobRecords& records, const Job& job, const RecordingReader& recording, const QString& journalPath)
{
    const QList<Receipt> receipts = recording.receipts();
    const auto actionOf = [](const Receipt& each) {
        return JobAction{each.started, each.id, each.title(), each.who, each.reason};
    };
    for (const Receipt& receipt : receipts) {
        const ActionInfo* info = actionWithId(receipt.action);
        if (info == nullptr || info->jobStates.isEmpty() || receipt.started + clocksDiffer < job.created.at)
            continue;
        const auto handling = handlingOf(job.id, receipt, recording, journalPath);
        if (!handling) {
            if (receipt.applied + receipt.skipped >
                (journalPath.isEmpty() ? RecordingReader::mostEntries : mostEntriesSearched))
                records.gaps
                    << Tr::phrase("“%1” was too large to tell whether it included this job.").arg(receipt.title());
            continue;
        }
        JobAction& action = records.actions.emplace_back(actionOf(receipt));
        action.skipped = handling->state == EntryState::Skipped;
        action.note = handling->note;
        if (const auto undo = std::ranges::find(receipts, receipt.id, &Receipt::undoOf);
            undo != receipts.end() && handling->state == EntryState::Undone)
            records.actions << actionOf(*undo);
    }
    std::ranges::stable_sort(records.actions, {}, &JobAction::at);
}

} // namespace

JobRecords readJobRecords(const Job& job, const RecordingReader& recording, const QString& journalPath)
{
    JobRecords records;
    if (const auto read = attempt([&] { addActions(records, job, recording, journalPath); }); !read)
        records.gaps << Tr::phrase("Our own actions on it could not be read: %1").arg(read.error().message());
    if (const auto read = attempt([&] { records.incidents = recording.incidentsOfJob(job.id); }); !read)
        records.gaps << Tr::phrase("Its incidents could not be read: %1").arg(read.error().message());
    return records;
}

} // namespace qs
