#include "model/guard/journal.h"

#include "model/db/file_lock.h"
#include "model/db/migration.h"
#include "model/db/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/guard/row_codec.h"

#include <QFile>
#include <QJsonDocument>

namespace qs {

using db::Access;
using db::Sql;
using db::Transaction;

namespace {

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
    return db::fileFormat(path, applicationId, {toVersion1, toVersion2});
}

/// A JSON document cannot be a bare string, hence the array around it.
Value phraseCell(const Phrase& phrase)
{
    if (phrase.stored().isString())
        return {};
    return {Value::Kind::Text, QJsonDocument(QJsonArray{phrase.stored()}).toJson(QJsonDocument::Compact)};
}

/// An entry of version 1 has only its text, as has one that is the same in every language.
Phrase phraseIn(const Value& cell, const Value& text)
{
    return cell.isNull() ? Phrase(text.toString()) : Phrase::fromStored(QJsonDocument::fromJson(cell.bytes)[0]);
}

template <typename State>
State stateFrom(const Value& stored)
{
    static const auto names = stateNames<State>();
    for (const auto& name : names) {
        if (name.id == stored.toString())
            return name.state;
    }
    throw Error(ErrorKind::Storage, Tr::tr("The journal holds an unknown state, \"%1\"").arg(stored.toString()));
}

/// Marks the entries that these entries of an undo have taken back.
void markUndone(Transaction& transaction, const QString& receiptId, const Sql& which)
{
    if (transaction.run("SELECT undo_of FROM receipts WHERE id = " + Sql::bind(receiptId)).scalar().bytes.isEmpty())
        return;
    transaction.run("UPDATE entries SET state = 'undone' WHERE receipt = (SELECT undo_of FROM receipts WHERE id = " +
                    Sql::bind(receiptId) + ") AND number IN (SELECT CAST(item AS INTEGER) FROM entries WHERE " + which +
                    ")");
}

} // namespace

Journal::Journal(const QString& path) : m_path(path)
{
    try {
        db::createPrivateFile(path);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        m_connection = db::Connection::open({.database = path}, Access::ReadWrite, {.statement = 5min, .lock = 5s});
        db::migrate(*m_connection, journalFormat(path));
    } catch (const Error& error) {
        throw Error(ErrorKind::Storage, Tr::tr("The journal cannot be opened: %1").arg(error.message()));
    }
}

QList<Receipt> Journal::selectReceipts(const Sql& rest)
{
    const auto count = [](const char* states) {
        return QString(", (SELECT COUNT(*) FROM entries WHERE receipt = r.id AND state IN (%1))").arg(states);
    };
    const QString columns =
        "id, source_name, source_identity, address, action, title, who, reason, overrides, undo_of, started, planned, status, error" +
        count("'applied', 'undone'") + count("'skipped'") + count("'pending', 'unknown'") + count("'undone'");
    QList<Receipt> receipts;
    for (const db::Row& row :
         Transaction(*m_connection, Access::ReadOnly).run(Sql("SELECT " + columns + " FROM receipts r ") + rest).rows) {
        const auto text = [&](int column) { return row[column].toString(); };
        const auto number = [&](int column) { return row[column].toInteger(); };
        receipts << Receipt{text(0),
                            text(1),
                            text(2),
                            text(3),
                            text(4),
                            text(5),
                            text(6),
                            text(7),
                            text(8).split(' ', Qt::SkipEmptyParts),
                            text(9),
                            Instant(Duration(number(10))),
                            number(11),
                            stateFrom<ReceiptStatus>(row[12]),
                            text(13),
                            number(14),
                            number(15),
                            number(16),
                            number(17)};
    }
    return receipts;
}

QList<Receipt> Journal::currentReceipts(const Sql& rest)
{
    QList<Receipt> found = selectReceipts(rest);
    for (Receipt& each : found) {
        if (each.status != ReceiptStatus::Running || !db::FileLock(m_path, each.id).held())
            continue;
        // Its owner is gone, or has ended it since we read it.
        end(each.id, ReceiptStatus::Interrupted);
        each = selectReceipts("WHERE id = " + Sql::bind(each.id)).value(0, each);
    }
    return found;
}

QList<Receipt> Journal::receipts(const QString& sourceIdentity, qint64 limit)
{
    const Sql where = sourceIdentity.isEmpty() ? Sql() : "WHERE source_identity = " + Sql::bind(sourceIdentity);
    return currentReceipts(where + Sql(" ORDER BY r.rowid DESC LIMIT " + QString::number(limit > 0 ? limit : -1)));
}

Receipt Journal::receipt(const QString& id)
{
    const QList<Receipt> found = currentReceipts("WHERE id = " + Sql::bind(id));
    if (found.isEmpty())
        throw Error(ErrorKind::NotFound,
                    Tr::tr("The journal has no receipt \"%1\"; list the journal to see those it has").arg(id));
    return found.first();
}

QStringList Journal::unsettledReceipts(const QString& sourceIdentity)
{
    QStringList ids;
    for (const Receipt& each : selectReceipts(
             "WHERE source_identity = " + Sql::bind(sourceIdentity) +
             " AND (status = 'running' OR EXISTS (SELECT 1 FROM entries WHERE receipt = r.id AND state = 'pending'))"))
        ids << each.id;
    return ids;
}

QList<JournalEntry> Journal::selectEntries(bool withImages, const Sql& rest)
{
    const Sql select =
        QString("SELECT number, item, subject, host, state, note, %1, subject_phrase, note_phrase FROM entries ")
            .arg(withImages ? "images" : "NULL");
    QList<JournalEntry> found;
    for (const db::Row& row : Transaction(*m_connection, Access::ReadOnly).run(select + rest).rows) {
        found << JournalEntry{row[0].toInteger(),
                              row[1].toString(),
                              phraseIn(row[7], row[2]),
                              row[3].isNull() ? std::nullopt : std::optional(row[3].toString()),
                              stateFrom<EntryState>(row[4]),
                              phraseIn(row[8], row[5]),
                              withImages ? decodeRecords(row[6].bytes) : QList<RowRecord>()};
    }
    return found;
}

void Journal::forEachEntry(const QString& receiptId, EntryState state,
                           const std::function<bool(const JournalEntry&)>& visit)
{
    for (qint64 after = 0;;) {
        const auto page =
            selectEntries(true, {"WHERE receipt = ? AND state = ? AND number > ? ORDER BY number LIMIT 200",
                                 {Value::text(receiptId), Value::text(idOf(state)), Value::integer(after)}});
        if (page.isEmpty() || !std::ranges::all_of(page, visit))
            return;
        after = page.last().number;
    }
}

QList<JournalEntry> Journal::entries(const QString& receiptId, qint64 limit, bool withImages)
{
    return selectEntries(withImages, {"WHERE receipt = ? ORDER BY state IN ('applied', 'undone'), number LIMIT ?",
                                      {Value::text(receiptId), Value::integer(limit)}});
}

void Journal::begin(const Receipt& receipt)
{
    Transaction transaction(*m_connection, Access::ReadWrite);
    // Expired images hold payloads, so they are overwritten and not just unlinked.
    transaction.runTrusted("PRAGMA secure_delete = ON");
    const Sql expired = Sql(" FROM receipts WHERE started < ?",
                            {Value::integer((receipt.started - retention).time_since_epoch().count())}) +
                        " AND id <> " + Sql::bind(receipt.undoOf);
    transaction.run("DELETE FROM entries WHERE receipt IN (SELECT id" + expired + ")");
    transaction.run("DELETE" + expired);

    transaction.run("INSERT INTO receipts VALUES " +
                    Sql::list({receipt.id, receipt.sourceName, receipt.sourceIdentity, receipt.address, receipt.action,
                               receipt.title(), receipt.who, receipt.reason, receipt.overrides.join(' '),
                               receipt.undoOf, QString::number(receipt.started.time_since_epoch().count()),
                               QString::number(receipt.planned), idOf(ReceiptStatus::Running), ""}));
    transaction.commit();
}

void Journal::append(const QString& receiptId, const QList<JournalEntry>& entries)
{
    Transaction transaction(*m_connection, Access::ReadWrite);
    const Value receipt = Value::text(receiptId);
    const Value pending = Value::text(idOf(EntryState::Pending));
    // Most entries of a batch have one note.
    Phrase note;
    std::pair noteCells(Value::text({}), Value());
    QList<db::Row> rows;
    for (const JournalEntry& entry : entries) {
        if (entry.note != note) {
            note = entry.note;
            noteCells = {Value::text(note.text()), phraseCell(note)};
        }
        rows << db::Row{receipt,
                        Value::integer(entry.number),
                        Value::text(entry.itemId),
                        Value::text(entry.subject.text()),
                        entry.host ? Value::text(*entry.host) : Value(),
                        entry.state == EntryState::Pending ? pending : Value::text(idOf(entry.state)),
                        noteCells.first,
                        {Value::Kind::Bytes, encodeRecords(entry.records)},
                        phraseCell(entry.subject),
                        noteCells.second};
    }
    const Value text{Value::Kind::Text};
    transaction.runForEach({"INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                            {text, Value::integer(0), text, text, text, text, text, {Value::Kind::Bytes}, text, text}},
                           rows);
    transaction.commit();
}

void Journal::confirmPending(const QString& receiptId)
{
    const Sql pending = "receipt = " + Sql::bind(receiptId) + " AND state = 'pending'";
    Transaction transaction(*m_connection, Access::ReadWrite);
    markUndone(transaction, receiptId, pending);
    transaction.run("UPDATE entries SET state = 'applied' WHERE " + pending);
    transaction.commit();
}

void Journal::settleEntry(const QString& receiptId, qint64 number, EntryState state, const Phrase& note)
{
    const Sql entry("receipt = ? AND number = ? AND state = 'pending'",
                    {Value::text(receiptId), Value::integer(number)});
    Transaction transaction(*m_connection, Access::ReadWrite);
    if (state == EntryState::Applied)
        markUndone(transaction, receiptId, entry);
    transaction.run("UPDATE entries SET state = " + Sql::bind(idOf(state)) + ", note = " + Sql::bind(note.text()) +
                    ", note_phrase = " + Sql::bind(phraseCell(note)) + " WHERE " + entry);
    transaction.commit();
}

void Journal::end(const QString& receiptId, ReceiptStatus status, const QString& error)
{
    Transaction transaction(*m_connection, Access::ReadWrite);
    transaction.run({"UPDATE receipts SET status = ?, error = ? WHERE id = ? AND status = 'running'",
                     {Value::text(idOf(status)), Value::text(error), Value::text(receiptId)}});
    transaction.commit();
}

} // namespace qs
