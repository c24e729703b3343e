#include "model/guard/journal.h"

#include "model/db/files/file_lock.h"
#include "model/db/migration.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/guard/journal_format.h"
#include "model/guard/row_pack.h"

#include <QFile>

namespace qs {

using db::Access;
using db::Sql;
using db::Transaction;

namespace {

/// In the order of `EntryState`.
constexpr std::string_view stateLetters = "pasku";

char letterOf(EntryState state)
{
    return stateLetters.at(static_cast<size_t>(state));
}

[[noreturn]] void failOnState(const QString& stored)
{
    throw Error(ErrorKind::Storage, Tr::tr("The journal holds an unknown state, \"%1\"").arg(stored));
}

ReceiptStatus statusFrom(const Value& stored)
{
    for (const auto& name : stateNames<ReceiptStatus>()) {
        if (name.id == stored.toString())
            return name.state;
    }
    failOnState(stored.toString());
}

Sql whereRow(const QString& receiptId, qint64 number)
{
    return {" WHERE receipt = ? AND number = ?", {Value::text(receiptId), Value::integer(number)}};
}

QString undoneBy(Transaction& transaction, const QString& receiptId)
{
    return transaction.run("SELECT undo_of FROM receipts WHERE id = " + Sql::bind(receiptId)).scalar().toString();
}

void insertEntries(Transaction& transaction, const QString& receiptId, std::span<const JournalEntry> entries)
{
    const bool undoes = !undoneBy(transaction, receiptId).isEmpty();
    while (!entries.empty()) {
        const std::span<const JournalEntry> all = entries;
        const Value packed{Value::Kind::Bytes, packEntries(entries)};
        QByteArray states;
        QStringList undone;
        for (const JournalEntry& entry : all.first(all.size() - entries.size())) {
            states += letterOf(entry.state);
            if (undoes)
                undone << entry.itemId;
        }
        transaction.run(
            {"INSERT OR REPLACE INTO entries (receipt, number, item, subject, state, note, images, packed) VALUES (?, ?, ?, '', ?, '', ?, 1)",
             {Value::text(receiptId),
              Value::integer(all.front().number),
              Value::text(undone.join(' ')),
              {Value::Kind::Text, states},
              packed}});
    }
}

/// Marks the entries with these numbers, which an undo has taken back.
void markUndone(Transaction& transaction, const QString& receiptId, QList<qint64> numbers)
{
    std::ranges::sort(numbers);
    for (auto next = numbers.cbegin(); next != numbers.cend();) {
        const db::Row row =
            transaction
                .run(
                    {"SELECT number, state FROM entries WHERE receipt = ? AND number <= ? ORDER BY number DESC LIMIT 1",
                     {Value::text(receiptId), Value::integer(*next)}})
                .rows.value(0, db::Row(2));
        const qint64 first = row[0].toInteger();
        Value states = row[1];
        // That receipt has expired meanwhile.
        if (*next >= first + states.bytes.size())
            return;
        for (; next != numbers.cend() && *next < first + states.bytes.size(); ++next)
            states.bytes[*next - first] = letterOf(EntryState::Undone);
        transaction.run("UPDATE entries SET state = " + Sql::bind(states) + whereRow(receiptId, first));
    }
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
    const auto count = [](const char* letters) {
        QString others = "state";
        for (const char letter : std::string_view(letters))
            others = QString("replace(%1, '%2', '')").arg(others).arg(letter);
        return ", (SELECT SUM(length(state) - length(" + others + ")) FROM entries WHERE receipt = r.id)";
    };
    const QString columns =
        "id, source_name, source_identity, address, action, title, who, reason, overrides, undo_of, started, planned, status, error" +
        count("au") + count("s") + count("pk") + count("u");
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
                            statusFrom(row[12]),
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
        // Its lock is free, so its program has died, or has ended it since it was read.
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
             " AND (status = 'running' OR EXISTS (SELECT 1 FROM entries WHERE receipt = r.id AND instr(state, 'p')))"))
        ids << each.id;
    return ids;
}

void Journal::forEachRow(const QString& receiptId, const QString& letters, bool withImages,
                         const std::function<bool(QList<JournalEntry>&)>& visit)
{
    const Sql select("SELECT number, state, images FROM entries WHERE receipt = ? AND state GLOB ? AND number > ",
                     {Value::text(receiptId), Value::text("*[" + letters + "]*")});
    for (qint64 after = 0;;) {
        const db::Row row = Transaction(*m_connection, Access::ReadOnly)
                                .run(select + Sql(QString::number(after) + " ORDER BY number LIMIT 1"))
                                .rows.value(0);
        if (row.isEmpty())
            return;
        after = row[0].toInteger();
        QList<JournalEntry> found = unpackEntries(row[2].bytes, withImages);
        for (qsizetype place = 0; place < found.size(); ++place) {
            const size_t state = found.size() == row[1].bytes.size() ? stateLetters.find(row[1].bytes.at(place))
                                                                     : std::string_view::npos;
            if (state == std::string_view::npos)
                failOnState(row[1].toString().left(20));
            found[place].number = after + place;
            found[place].state = static_cast<EntryState>(state);
        }
        if (!visit(found))
            return;
    }
}

void Journal::forEachEntry(const QString& receiptId, EntryState state,
                           const std::function<bool(const JournalEntry&)>& visit)
{
    forEachRow(receiptId, QChar(letterOf(state)), true, [&](const QList<JournalEntry>& some) {
        return std::ranges::all_of(some,
                                   [&](const JournalEntry& entry) { return entry.state != state || visit(entry); });
    });
}

QList<JournalEntry> Journal::entries(const QString& receiptId, qint64 limit, bool withImages)
{
    QList<JournalEntry> found;
    for (const QString& letters : QStringList{"psk", "au"}) {
        if (found.size() == limit)
            break;
        forEachRow(receiptId, letters, withImages, [&](const QList<JournalEntry>& some) {
            for (const JournalEntry& entry : some) {
                if (found.size() != limit && letters.contains(letterOf(entry.state)))
                    found << entry;
            }
            return found.size() != limit;
        });
    }
    return found;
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
    insertEntries(transaction, receiptId, entries);
    transaction.commit();
}

void Journal::confirmPending(const QString& receiptId, qint64 firstNumber)
{
    const Sql pending(" WHERE receipt = ? AND number >= ? AND instr(state, 'p')",
                      {Value::text(receiptId), Value::integer(firstNumber)});
    Transaction transaction(*m_connection, Access::ReadWrite);
    if (const QString undone = undoneBy(transaction, receiptId); !undone.isEmpty()) {
        QList<qint64> numbers;
        for (const db::Row& row : transaction.run("SELECT item, state FROM entries" + pending).rows) {
            const QByteArrayList items = row[0].bytes.split(' ');
            for (qsizetype place = 0; place < row[1].bytes.size(); ++place) {
                if (row[1].bytes.at(place) == letterOf(EntryState::Pending))
                    numbers << items.value(place).toLongLong();
            }
        }
        markUndone(transaction, undone, numbers);
    }
    transaction.run("UPDATE entries SET state = replace(state, 'p', 'a')" + pending);
    transaction.commit();
}

void Journal::settlePending(const QString& receiptId, const std::function<void(JournalEntry&)>& settle)
{
    forEachRow(receiptId, "p", true, [&](QList<JournalEntry>& some) {
        QList<qint64> applied;
        for (JournalEntry& entry : some) {
            if (entry.state != EntryState::Pending)
                continue;
            settle(entry);
            if (entry.state == EntryState::Applied)
                applied << entry.itemId.toLongLong();
        }
        Transaction transaction(*m_connection, Access::ReadWrite);
        if (const QString undone = undoneBy(transaction, receiptId); !undone.isEmpty())
            markUndone(transaction, undone, applied);
        insertEntries(transaction, receiptId, some);
        transaction.commit();
        return true;
    });
}

void Journal::end(const QString& receiptId, ReceiptStatus status, const QString& error)
{
    Transaction transaction(*m_connection, Access::ReadWrite);
    transaction.run({"UPDATE receipts SET status = ?, error = ? WHERE id = ? AND status = 'running'",
                     {Value::text(idOf(status)), Value::text(error), Value::text(receiptId)}});
    transaction.commit();
}

} // namespace qs
