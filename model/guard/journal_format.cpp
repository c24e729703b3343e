#include "model/guard/journal_format.h"

#include "model/domain/core/error.h"
#include "model/guard/row_codec.h"
#include "model/guard/row_pack.h"

#include <QJsonDocument>

namespace qs {

namespace {

/// Version 1 stores only text, as does version 2 where it is the same in every language.
Phrase phraseIn(const Value& cell, const Value& text)
{
    return cell.isNull() ? Phrase(text.toString()) : Phrase::fromStored(QJsonDocument::fromJson(cell.bytes)[0]);
}

QByteArray packOldEntry(const db::Row& row)
{
    JournalEntry entry{.itemId = row[0].toString(),
                       .subject = phraseIn(row[1], row[2]),
                       .host = row[3].isNull() ? std::nullopt : std::optional(row[3].toString()),
                       .state = row[4].bytes == "s" ? EntryState::Skipped : EntryState::Applied,
                       .note = phraseIn(row[5], row[6]),
                       .records = decodeRecords(row[7].bytes)};
    entry.markErrorInPlainNote();
    std::span<const JournalEntry> one(&entry, 1);
    return packEntries(one);
}

/// Versions 1 and 2 hold one entry in each row, in columns and CBOR. Version 3 leaves those rows as they are.
void packOldEntries(db::Transaction& transaction)
{
    // The old images hold payloads, which must not stay behind in free pages.
    transaction.runTrusted("PRAGMA secure_delete = ON");
    for (const db::Row& id : transaction.run("SELECT rowid FROM entries WHERE NOT packed").rows) {
        const db::Sql where(" WHERE rowid = ?", {id[0]});
        const db::Row row =
            transaction
                .run("SELECT item, subject_phrase, subject, host, state, note_phrase, note, images FROM entries" +
                     where)
                .rows.first();
        // A damaged row stays as it is, and fails only its own receipt.
        if (const auto packed = attempt([&] { return packOldEntry(row); }))
            transaction.run(
                "UPDATE entries SET packed = 1, subject = '', subject_phrase = NULL, host = NULL, note = '',"
                " note_phrase = NULL, images = " +
                db::Sql::bind(Value{Value::Kind::Bytes, *packed}) + where);
    }
}

} // namespace

db::StoredFormat journalFormat(const QString& path)
{
    constexpr qint32 applicationId = 0x51534a4c; // "QSJL"
    const QStringList toVersion1{
        "CREATE TABLE receipts (id TEXT PRIMARY KEY, source_name TEXT NOT NULL, source_identity TEXT NOT NULL,"
        " address TEXT NOT NULL, action TEXT NOT NULL, title TEXT NOT NULL, who TEXT NOT NULL, reason TEXT NOT NULL,"
        " overrides TEXT NOT NULL, undo_of TEXT NOT NULL, started INTEGER NOT NULL, planned INTEGER NOT NULL,"
        " status TEXT NOT NULL, error TEXT NOT NULL)",
        "CREATE TABLE entries (receipt TEXT NOT NULL, number INTEGER NOT NULL, item TEXT NOT NULL, subject TEXT NOT NULL,"
        " host TEXT, state TEXT NOT NULL, note TEXT NOT NULL, images BLOB NOT NULL, PRIMARY KEY (receipt, number))",
        "CREATE INDEX entries_by_state ON entries (receipt, state, number)",
    };
    const QStringList toVersion2{"ALTER TABLE entries ADD COLUMN subject_phrase TEXT",
                                 "ALTER TABLE entries ADD COLUMN note_phrase TEXT"};
    const QStringList toVersion3{
        "DROP INDEX entries_by_state", "ALTER TABLE entries ADD COLUMN packed INTEGER NOT NULL DEFAULT 0",
        "UPDATE entries SET state = CASE state WHEN 'unknown' THEN 'k' ELSE substr(state, 1, 1) END"};
    // The tables stay. Its rows are converted by `packOldEntries`, in the migration's transaction.
    const QStringList toVersion4;
    db::StoredFormat format = db::fileFormat(path, applicationId, {toVersion1, toVersion2, toVersion3, toVersion4});
    format.writeVersion = [write = format.writeVersion](db::Transaction& transaction, int version) {
        packOldEntries(transaction);
        write(transaction, version);
    };
    return format;
}

} // namespace qs
