#include "views/action_result.h"
#include "model/domain/core/tr.h"
#include "model/guard/receipt_event.h"

namespace qs {

namespace {

constexpr qint64 mostNamed = 3;

QStringList claimsLeftBy(const QList<JournalEntry>& applied, const QList<Job>& claims)
{
    QStringList ids;
    for (const Job& job : claims) {
        const auto changedIt = [&](const JournalEntry& entry) {
            return std::ranges::any_of(entry.records, [&](const RowRecord& row) {
                return row.table == job.row.table && row.key == job.row.key;
            });
        };
        if (std::ranges::count(applied, job.workerKey, &JournalEntry::itemId) > 0 &&
            std::ranges::none_of(applied, changedIt))
            ids << job.id;
    }
    return ids;
}

} // namespace

bool ActionResult::wantsEntries(const Receipt& receipt)
{
    return receipt.applied > 0 && (receipt.planned <= mostNamed || receipt.action == idOf(Action::Evict));
}

ActionResult ActionResult::of(const Receipt& receipt, const QList<JournalEntry>& entries, const QList<Job>& claims)
{
    const ActionInfo& info = *actionWithId(receipt.action);
    QList<JournalEntry> applied = entries;
    applied.removeIf([](const JournalEntry& each) { return each.state != EntryState::Applied; });
    QStringList names;
    for (const JournalEntry& each : std::as_const(applied))
        names << each.subject.text();
    QStringList sentences{receipt.applied == 0
                              ? Tr::tr("Nothing was changed.")
                              : Tr::tr(info.done).arg(names.isEmpty() || names.size() > mostNamed
                                                          ? countedTargets(info.target, receipt.applied).text()
                                                          : QLocale().createSeparatedList(names))};
    const QStringList left = info.action == Action::Evict ? claimsLeftBy(applied, claims) : QStringList();
    if (!left.isEmpty())
        sentences << Tr::tr("%Ln {job is|jobs are} still claimed.", nullptr, left.size());
    if (receipt.applied < receipt.planned)
        sentences << receipt.title() + ": " + receipt.outcome().text() + '.';
    if (!receipt.error.isEmpty())
        sentences << receipt.error;
    else if (receipt.skipped > 0)
        sentences << Tr::tr("The Journal tab says why.");
    return {sentences.join(' '), left};
}

} // namespace qs
