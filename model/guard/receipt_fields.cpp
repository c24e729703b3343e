#include "model/guard/receipt_fields.h"

#include "model/domain/fields/field_makers.h"

namespace qs {

const FieldTable<Receipt>& receiptFields()
{
    using namespace fields;
    static const FieldTable<Receipt> table{
        member("id", &Receipt::id),
        stateMember("state", &Receipt::status, ReceiptStatus::Interrupted),
        member("started", &Receipt::started),
        member("source", &Receipt::sourceName).notStored(),
        member("address", &Receipt::address).notStored(),
        member("action", &Receipt::action),
        storedOnly<Receipt>(
            "title",
            [](const Receipt& each) { return actionWithId(each.action) != nullptr ? QString() : each.storedTitle; },
            [](Receipt& each, const QJsonValue& title) { loadValue(each.storedTitle, title); }),
        member("who", &Receipt::who),
        member("reason", &Receipt::reason).holding(Sensitivity::FreeText),
        member("overrides", &Receipt::overrides),
        member("planned", &Receipt::planned),
        member("applied", &Receipt::applied),
        member("skipped", &Receipt::skipped),
        member("unknown", &Receipt::unknown),
        member("undone", &Receipt::undone),
        member("undo_of", &Receipt::undoOf),
        member("error", &Receipt::error).holding(Sensitivity::ErrorText),
    };
    return table;
}

const FieldTable<JournalEntry>& entryFields()
{
    using namespace fields;
    static const FieldTable<JournalEntry> table{
        member("number", &JournalEntry::number).notListed(),
        member("item", &JournalEntry::itemId).listedAs("id"),
        stateMember("state", &JournalEntry::state, EntryState::Unknown),
        member("subject", &JournalEntry::subject),
        member("note", &JournalEntry::note).holding(Sensitivity::FreeText),
    };
    return table;
}

} // namespace qs
