#include "model/guard/receipt.h"

#include "model/domain/core/tr.h"

namespace qs {

template <>
QList<StateName<ReceiptStatus>> stateNames()
{
    return {
        {ReceiptStatus::Running, "running", Tr::tr("Running")},
        {ReceiptStatus::Done, "done", Tr::tr("Done")},
        {ReceiptStatus::Cancelled, "cancelled", Tr::tr("Cancelled")},
        {ReceiptStatus::Failed, "failed", Tr::tr("Failed")},
        {ReceiptStatus::Interrupted, "interrupted", Tr::tr("Interrupted")},
    };
}

template <>
QList<StateName<EntryState>> stateNames()
{
    return {
        {EntryState::Pending, "pending", Tr::tr("Not settled")}, {EntryState::Applied, "applied", Tr::tr("Applied")},
        {EntryState::Skipped, "skipped", Tr::tr("Skipped")},     {EntryState::Unknown, "unknown", Tr::tr("Unknown")},
        {EntryState::Undone, "undone", Tr::tr("Undone")},
    };
}

QString Receipt::outcome() const
{
    QStringList parts{Tr::tr("%Ln applied", nullptr, applied)};
    if (skipped > 0)
        parts << Tr::tr("%Ln skipped", nullptr, skipped);
    if (unknown > 0)
        parts << Tr::tr("%Ln unknown", nullptr, unknown);
    if (const qint64 untried = planned - applied - skipped - unknown; untried > 0 && status != ReceiptStatus::Running)
        parts << Tr::tr("%Ln not tried", nullptr, untried);
    if (undone > 0)
        parts << Tr::tr("%Ln undone", nullptr, undone);
    return parts.join(", ");
}

} // namespace qs
