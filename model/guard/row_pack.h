#pragma once

#include "model/domain/actions/plan_item.h"
#include "model/guard/receipt.h"
#include <span>

namespace qs {

// Many plan items or journal entries in one piece of Protocol Buffers, with each name and sentence written once.
// docs/reference/formats.md describes the entries. The journal stores them this way, so that encoding must stay
// readable.

/// Without what is only shown: an item's detail and its warning.
QByteArray packItems(std::span<const PlanItem> items);
QList<PlanItem> unpackItems(const QByteArray& packed);

/// Without their numbers and states. Takes entries from the front of `entries`, up to a few megabytes.
QByteArray packEntries(std::span<const JournalEntry>& entries);
QList<JournalEntry> unpackEntries(const QByteArray& packed, bool withImages);

} // namespace qs
