#include "model/alerts/alert_store.h"
#include "model/db/sqlite/open_files.h"
#include "model/domain/core/secrets.h"
#include "model/domain/core/tr.h"
#include "model/guard/guard.h"
#include "model/recording/history_file.h"
#include "model/recording/store_sql.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace qs {

using db::Sql;
using namespace store_sql;

namespace {

db::StoredFormat alertsFormat(const QString& path)
{
    constexpr qint32 applicationId = 0x5153414c; // "QSAL"
    const QStringList toVersion1{
        "CREATE TABLE silences (id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT NOT NULL, finding TEXT NOT NULL, queue TEXT, until INTEGER NOT NULL, reason TEXT NOT NULL, who TEXT NOT NULL)",
        "CREATE TABLE receivers (name TEXT PRIMARY KEY, kind TEXT NOT NULL, path TEXT NOT NULL)",
        "CREATE TABLE firing (id TEXT PRIMARY KEY, source TEXT NOT NULL, alert TEXT NOT NULL, receivers TEXT NOT NULL)",
        "CREATE TABLE deliveries (number INTEGER PRIMARY KEY AUTOINCREMENT, receiver TEXT NOT NULL, id TEXT NOT NULL, alert TEXT NOT NULL, attempts INTEGER NOT NULL DEFAULT 0, next_try INTEGER NOT NULL, holds_all INTEGER NOT NULL DEFAULT 0, problem TEXT NOT NULL DEFAULT '')",
        "CREATE INDEX deliveries_by_alert ON deliveries (receiver, id, number)"};
    return db::fileFormat(path, applicationId, {toVersion1});
}

Alert alertIn(const Value& stored)
{
    return Alert::fromJson(QJsonDocument::fromJson(stored.bytes).object());
}

QString compactJsonOf(const Alert& alert)
{
    return QJsonDocument(alert.toJson()).toJson(QJsonDocument::Compact);
}

QList<Sql> queueing(const AddressedAlert& toSend)
{
    const auto& [receiver, alert] = toSend;
    const Sql its = " FROM deliveries WHERE receiver = " + Sql::bind(receiver);
    return {"INSERT INTO deliveries (receiver, id, alert, next_try) SELECT " + Sql::bind(receiver) + ", " +
                Sql::bind(alert.id()) + ", " + Sql::bind(compactJsonOf(alert)) + ", 0",
            "DELETE" + its + " AND number <= (SELECT number" + its +
                Sql(" ORDER BY number DESC LIMIT 1 OFFSET " + QString::number(AlertStore::mostWaiting) + ')')};
}

} // namespace

AlertStore::AlertStore(const QString& path)
{
    try {
        db::createPrivateFile(path);
        m_connection = db::Connection::open({.database = path}, db::Access::ReadWrite, {.lock = 5s});
        db::migrate(*m_connection, alertsFormat(path));
    } catch (const Error& error) {
        throw Error(ErrorKind::Storage, Tr::tr("The silences and alerts cannot be opened: %1").arg(error.message()));
    }
}

QList<Silence> AlertStore::silences(Instant now)
{
    QList<Silence> all;
    for (const db::Row& row :
         readRows(m_connection, "SELECT id, source, finding, queue, until, reason, who FROM silences WHERE until > " +
                                    bound(now) + " ORDER BY until"))
        all << Silence{row[0].toInteger(), row[1].toString(),
                       row[2].toString(),  row[3].isNull() ? std::nullopt : std::optional(row[3].toString()),
                       instantOf(row[4]),  row[5].toString(),
                       row[6].toString()};
    return all;
}

Silence AlertStore::addSilence(Silence silence, Instant now)
{
    if (silence.until <= now || silence.until > now + longestSilence)
        throw Error(ErrorKind::BadInput, Tr::tr("A silence must end in the future, and within a year"));
    silence.reason = withoutCredentials(silence.reason.left(4000)).simplified().left(500);
    silence.who = operatorName();
    const Sql values = valuesOf({Sql::bind(silence.source), Sql::bind(silence.finding),
                                 silence.queue ? Sql::bind(*silence.queue) : "NULL", bound(silence.until),
                                 Sql::bind(silence.reason), Sql::bind(silence.who)});
    silence.id = writeAll(*m_connection, {"DELETE FROM silences WHERE until <= " + bound(now),
                                          "INSERT INTO silences (source, finding, queue, until, reason, who)" + values,
                                          "SELECT last_insert_rowid()"});
    return silence;
}

void AlertStore::removeSilence(qint64 id)
{
    if (writeAll(*m_connection, {"DELETE FROM silences WHERE id = " + QString::number(id)}) == 0)
        throw Error(ErrorKind::NotFound, Tr::tr("There is no silence %1; list the silences to see them").arg(id));
}

QList<Receiver> AlertStore::receivers()
{
    QList<Receiver> all;
    for (const db::Row& row : readRows(m_connection, "SELECT name, kind, path FROM receivers ORDER BY name"))
        all << Receiver{
            row[0].toString(),
            static_cast<Receiver::Kind>(std::max<qsizetype>(0, Receiver::kindIds().indexOf(row[1].toString()))),
            row[2].toString()};
    return all;
}

void AlertStore::addReceiver(const Receiver& receiver)
{
    if (writeAll(*m_connection, {"INSERT OR IGNORE INTO receivers VALUES " +
                                 Sql::list({receiver.name, receiver.kindId(), receiver.path})}) == 0)
        throw Error(ErrorKind::Conflict, Tr::tr("There is a receiver %1 already; remove it first").arg(receiver.name));
}

void AlertStore::moveReceiver(const Receiver& receiver)
{
    writeAll(*m_connection,
             {"UPDATE receivers SET path = " + Sql::bind(receiver.path) + " WHERE name = " + Sql::bind(receiver.name)});
}

void AlertStore::removeReceiver(const QString& name)
{
    if (writeAll(*m_connection, {"DELETE FROM deliveries WHERE receiver = " + Sql::bind(name),
                                 "DELETE FROM receivers WHERE name = " + Sql::bind(name)}) == 0)
        throw Error(ErrorKind::NotFound, Tr::tr("There is no receiver %1; list the receivers to see them").arg(name));
}

QList<FiringAlert> AlertStore::firing(const QString& source)
{
    QList<FiringAlert> all;
    for (const db::Row& row :
         readRows(m_connection, "SELECT id, alert, receivers FROM firing" +
                                    (source.isEmpty() ? Sql() : " WHERE source = " + Sql::bind(source)))) {
        FiringAlert& each = all.emplace_back(
            FiringAlert{alertIn(row[1]), QJsonDocument::fromJson(row[2].bytes).toVariant().toStringList()});
        for (const db::Row& awaited :
             readRows(m_connection, "SELECT DISTINCT receiver FROM deliveries WHERE id = " + Sql::bind(row[0])))
            each.awaited << awaited[0].toString();
    }
    return all;
}

void AlertStore::raise(const Alert& alert, const QStringList& told, const QList<AddressedAlert>& toSend)
{
    QList<Sql> statements{
        alert.resolved
            ? "DELETE FROM firing WHERE id = " + Sql::bind(alert.id())
            : "INSERT OR REPLACE INTO firing VALUES " +
                  Sql::list({alert.id(), alert.source, compactJsonOf(alert),
                             QJsonDocument(QJsonArray::fromStringList(told)).toJson(QJsonDocument::Compact)})};
    for (const AddressedAlert& each : toSend)
        statements << queueing(each);
    writeAll(*m_connection, statements);
}

void AlertStore::queue(const AddressedAlert& toSend)
{
    writeAll(*m_connection, queueing(toSend));
}

void AlertStore::filterIds()
{
    for (const db::Row& row : readRows(m_connection, "SELECT id, alert FROM firing")) {
        if (const Alert alert = alertIn(row[1]); alert.id() != row[0].toString())
            writeAll(*m_connection, {"UPDATE OR REPLACE firing SET id = " + Sql::bind(alert.id()) + ", source = " +
                                     Sql::bind(alert.source) + ", alert = " + Sql::bind(compactJsonOf(alert)) +
                                     " WHERE id = " + Sql::bind(row[0])});
    }
}

void AlertStore::checkWritable()
{
    // It is rolled back, but SQLite has then written the pages to its journal, which takes room on the disk.
    db::Transaction(*m_connection, db::Access::ReadWrite)
        .run("INSERT INTO deliveries (receiver, id, alert, next_try) VALUES ('', '', '', 0)");
}

QList<Delivery> AlertStore::deliveries(const QString& receiver, qint64 after)
{
    QList<Delivery> all;
    for (const db::Row& row : readRows(
             m_connection, "SELECT number, alert, attempts, next_try, holds_all FROM deliveries WHERE receiver = " +
                               Sql::bind(receiver) + " AND number > " + bound(after) + " ORDER BY number"))
        all << Delivery{row[0].toInteger(), alertIn(row[1]), static_cast<int>(row[2].toInteger()), instantOf(row[3]),
                        row[4].toInteger() != 0};
    return all;
}

void AlertStore::delivered(qint64 number)
{
    writeAll(*m_connection, {"DELETE FROM deliveries WHERE number = " + QString::number(number)});
}

void AlertStore::postpone(const Delivery& delivery, const QString& problem)
{
    writeAll(*m_connection, {"UPDATE deliveries SET attempts = attempts + 1, holds_all = " +
                             bound(delivery.holdsAll ? 1 : 0) + ", next_try = " + bound(delivery.nextTry) +
                             ", problem = " + Sql::bind(problem) + " WHERE number = " + bound(delivery.number)});
}

QMap<QString, ReceiverBacklog> AlertStore::backlogs()
{
    QMap<QString, ReceiverBacklog> all;
    for (const db::Row& row :
         readRows(m_connection, "SELECT receiver, COUNT(*), MAX(problem) FROM deliveries GROUP BY receiver"))
        all.insert(row[0].toString(), {row[1].toInteger(), row[2].toString()});
    return all;
}

std::unique_ptr<db::FileLock> AlertStore::lockSource(const QString& path, const QString& source)
{
    return lockNamed(path, "source " + source);
}

std::unique_ptr<db::FileLock> AlertStore::lockTelling(const QString& path, const QString& source)
{
    return lockNamed(path, "telling " + source);
}

std::unique_ptr<db::FileLock> AlertStore::lockReceiver(const QString& path, const QString& receiver)
{
    return lockNamed(path, "receiver " + receiver);
}

} // namespace qs
