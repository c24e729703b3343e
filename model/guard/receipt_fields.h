#pragma once

#include "model/domain/fields/field_table.h"
#include "model/guard/receipt.h"

/// For listings and snapshots. The journal has columns of its own.
namespace qs {

const FieldTable<Receipt>& receiptFields();
const FieldTable<JournalEntry>& entryFields();

} // namespace qs
