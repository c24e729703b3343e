#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/guard/planning.h"

#include <ranges>

namespace qs {

namespace {

RowChange reverse(const RowRecord& record)
{
    RowChange change{.row = {record.table, record.key, record.after.value_or(RowImage())}};
    if (!record.before)
        return change;
    change.operation = record.after ? RowChange::Operation::Update : RowChange::Operation::Insert;
    const RowImage& before = *record.before;
    const bool alike = record.after && record.after->hasColumnsOf(before);
    QStringList columns;
    QList<Value> values;
    columns.reserve(before.size());
    values.reserve(before.size());
    for (qsizetype place = 0; place < before.size(); ++place) {
        if (alike ? record.after->at(place) == before.at(place)
                  : record.after && record.after->value(before.keyAt(place)) == before.at(place))
            continue;
        columns << before.keyAt(place);
        values << before.at(place);
    }
    change.values = RowImage::of(std::move(columns), std::move(values));
    // An update that changed nothing still needs something to set.
    if (change.values.isEmpty())
        change.values = record.key;
    return change;
}

PlanItem itemFor(const JournalEntry& entry, bool shown)
{
    // The journal finds the entry again by this id, to mark it undone.
    PlanItem item{.id = QString::number(entry.number),
                  .subject = entry.subject,
                  .detail = shown && !entry.note.isEmpty() ? Tr::tr("Changed: %1").arg(entry.note.text()) : QString(),
                  .host = entry.host,
                  .restores = true};
    for (const RowRecord& record : std::views::reverse(entry.records))
        item.changes << reverse(record);
    static const Phrase restored = Tr::phrase("Restored exactly as it was");
    item.consequence = entry.host ? Tr::phrase("Its row comes back; the process does not") : restored;
    return item;
}

bool hasChangedSince(const JournalEntry& entry, RowStore& rows)
{
    QList<std::pair<QString, RowImage>> looked;
    for (const RowRecord& record : std::views::reverse(entry.records)) {
        // Of several writes to one row, only the last gives its present state.
        if (looked.contains(std::pair(record.table, record.key)))
            continue;
        looked.emplace_back(record.table, record.key);
        const auto current = rows.read(record.table, record.key);
        if (current.has_value() != record.after.has_value())
            return true;
        for (const auto& [column, value] : current.value_or(RowImage()).cells()) {
            if (const Value* left = record.after ? record.after->find(column) : nullptr;
                left != nullptr && *left != value)
                return true;
        }
    }
    return false;
}

/// The numbers of its entries. A job that was restored may have run and gone since, and must not come back again.
QSet<QString> perhapsUndone(const Receipt& receipt, Journal& journal)
{
    QSet<QString> numbers;
    for (const Receipt& each : journal.receipts(receipt.sourceIdentity)) {
        if (each.undoOf == receipt.id)
            journal.forEachEntry(each.id, EntryState::Unknown, [&](const JournalEntry& entry) {
                numbers << entry.itemId;
                return true;
            });
    }
    return numbers;
}

void warnOfBlockedWorkers(PlanDraft& draft)
{
    const auto limit = draft.assessment().context().settings.workerLimit();
    for (const auto& [host, load] : draft.hosts().asKeyValueRange()) {
        if (!limit)
            draft.warnOfRisk(Tr::tr("Restored rows count against the worker limit again, and may block new workers."));
        else if (load.rows + load.change >= *limit)
            draft.warnOfRisk(Tr::tr("This fills the worker limit on %1, and blocks new workers there again.")
                                 .arg(hostLabel(host).text()));
        if (draft.assessment().traits().workers.uniquePidPerHost)
            draft.warnOfRisk(Tr::tr("A restored row blocks a new worker that gets the same pid."));
    }
}

} // namespace

void planUndo(PlanDraft& draft, Journal& journal, const QString& sourceIdentity)
{
    const Receipt receipt = journal.receipt(draft.intent().selection.keys().value(0));
    if (receipt.sourceIdentity != sourceIdentity)
        throw Error(ErrorKind::Refused,
                    Tr::tr("Receipt %1 belongs to another database, %2").arg(receipt.id, receipt.address));
    if (!receipt.undoOf.isEmpty())
        throw Error(ErrorKind::Refused,
                    Tr::tr("Receipt %1 is itself an undo; repeat the original action instead").arg(receipt.id));

    if (!receipt.isReversible())
        throw Error(ErrorKind::Refused, (receipt.action == idOf(Action::CancelTimer)
                                             ? Tr::tr("Receipt %1 cannot be undone: only its module can set a timer")
                                             : Tr::tr("Receipt %1 cannot be undone"))
                                            .arg(receipt.id));
    draft.addToScope(Tr::tr("Takes back \"%1\".").arg(receipt.title()));
    draft.explain(Tr::tr("A row is restored only if nothing has touched it since."));
    // Only the rows that are shown are looked at. They stay in the plan, since applying it is what decides.
    const auto rows =
        attempt([&] { return draft.source().as<Changeable>().openRows(Access::ReadOnly, draft.context()); });
    bool readable = rows.has_value();
    qint64 changed = 0;
    const QSet<QString> unsure = perhapsUndone(receipt, journal);
    if (!unsure.isEmpty())
        draft.warn(
            Tr::tr("%Ln {row is|rows are} left out, since an interrupted undo may have restored {it|them} already.",
                   nullptr, unsure.size()));
    journal.forEachEntry(receipt.id, EntryState::Applied, [&](const JournalEntry& entry) {
        if (unsure.contains(QString::number(entry.number)))
            return true;
        PlanItem item = itemFor(entry, draft.isInPreview());
        const auto differs = attempt([&] { return readable && draft.isInPreview() && hasChangedSince(entry, **rows); });
        readable = readable && differs.has_value();
        if (differs.value_or(false)) {
            item.detail = Tr::tr("Changed since");
            item.consequence = Tr::phrase("Skipped, unless it changes back");
            ++changed;
        }
        return draft.add(item);
    });
    if (changed > 0)
        draft.warn(Tr::tr("%Ln of the rows listed {has|have} changed since, and will be skipped.", nullptr, changed));
    warnOfBlockedWorkers(draft);
}

} // namespace qs
