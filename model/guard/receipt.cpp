#include "model/guard/receipt.h"

#include "model/domain/core/tr.h"

namespace qs {

template <>
QList<StateName<ReceiptStatus>> stateNames()
{
    return {
        {ReceiptStatus::Running, "running", Tr::phrase("Running")},
        {ReceiptStatus::Done, "done", Tr::phrase("Done")},
        {ReceiptStatus::Cancelled, "cancelled", Tr::phrase("Cancelled")},
        {ReceiptStatus::Failed, "failed", Tr::phrase("Failed")},
        {ReceiptStatus::Interrupted, "interrupted", Tr::phrase("Interrupted")},
    };
}

template <>
QList<StateName<EntryState>> stateNames()
{
    return {
        {EntryState::Pending, "pending", Tr::phrase("Not settled")},
        {EntryState::Applied, "applied", Tr::phrase("Applied")},
        {EntryState::Skipped, "skipped", Tr::phrase("Skipped")},
        {EntryState::Unknown, "unknown", Tr::phrase("Unknown")},
        {EntryState::Undone, "undone", Tr::phrase("Undone")},
    };
}

Phrase Receipt::outcome() const
{
    Phrases parts{Tr::phrase("%Ln applied", nullptr, applied)};
    if (skipped > 0)
        parts << Tr::phrase("%Ln skipped", nullptr, skipped);
    if (unknown > 0)
        parts << Tr::phrase("%Ln unknown", nullptr, unknown);
    if (const qint64 untried = planned - applied - skipped - unknown; untried > 0 && status != ReceiptStatus::Running)
        parts << Tr::phrase("%Ln not tried", nullptr, untried);
    if (undone > 0)
        parts << Tr::phrase("%Ln undone", nullptr, undone);
    return Phrase::join(parts, ", ");
}

void JournalEntry::markErrorInPlainNote()
{
    if (const QString text = note.stored().toString(); state == EntryState::Skipped && text.contains(": "))
        note = Phrase::join({text.section(": ", 0, 0), Phrase::quotedError(text.section(": ", 1))}, ": ");
}

} // namespace qs
