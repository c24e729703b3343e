#include "model/recording/recording_store.h"

#include "model/domain/core/error.h"
#include "model/domain/core/tr.h"
#include "model/recording/history_file.h"
#include "model/recording/store_sql.h"

#include <QJsonDocument>

namespace qs {

using db::Access;
using db::Sql;
using db::Transaction;
using namespace store_sql;

namespace {

/// Up to version 2 each frame held how many jobs waited. These are the last of each minute.
constexpr auto samplesInFrames =
    "SELECT segment, MAX(at) AS at, backlog AS waiting FROM frames GROUP BY segment, at / 60000000";

db::StoredFormat recordingsFormat(const QString& path)
{
    constexpr qint32 applicationId = 0x51535243; // "QSRC"
    const QStringList toVersion1{
        "CREATE TABLE limits (age INTEGER NOT NULL, incident_age INTEGER NOT NULL, bytes INTEGER NOT NULL)",
        "CREATE TABLE segments (id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT NOT NULL, began INTEGER NOT NULL,"
        " ended INTEGER NOT NULL, follows INTEGER, after_outage INTEGER NOT NULL, incident INTEGER NOT NULL,"
        " bytes INTEGER NOT NULL)",
        "CREATE INDEX segments_by_time ON segments (source, began)",
        "CREATE TABLE frames (segment INTEGER NOT NULL, at INTEGER NOT NULL, backlog INTEGER NOT NULL,"
        " spans BLOB NOT NULL, facts BLOB NOT NULL, PRIMARY KEY (segment, at))",
    };
    // The tables stay, but frames hold phrases, which version 1 would show as empty.
    const QStringList toVersion2;
    const QStringList toVersion3{
        "CREATE TABLE samples (segment INTEGER NOT NULL, at INTEGER NOT NULL, waiting INTEGER NOT NULL,"
        " PRIMARY KEY (segment, at))",
        QString("INSERT INTO samples ") + samplesInFrames,
        "ALTER TABLE frames DROP COLUMN backlog",
    };
    return db::fileFormat(path, applicationId, {toVersion1, toVersion2, toVersion3});
}

Value packed(const QJsonDocument& document)
{
    const QByteArray json = document.toJson(QJsonDocument::Compact);
    return {Value::Kind::Bytes, json.size() < 150 ? json : qCompress(json)};
}

QJsonDocument unpacked(const Value& stored)
{
    const bool plain = stored.isNull() || stored.bytes.startsWith('{') || stored.bytes.startsWith('[');
    return QJsonDocument::fromJson(plain ? stored.bytes : qUncompress(stored.bytes));
}

std::optional<qint64> addFrame(Transaction& transaction, qint64 segment, const Frame& frame, bool critical)
{
    const Value spans = packed(QJsonDocument(frame.spans));
    const Value facts = packed(QJsonDocument(frame.facts));
    const Value size =
        transaction
            .run("UPDATE segments SET ended = " + bound(frame.at) + ", incident = incident OR " +
                 bound(critical ? 1 : 0) + ", bytes = bytes + " + bound(spans.bytes.size() + facts.bytes.size()) +
                 " WHERE id = " + bound(segment) + " RETURNING bytes")
            .scalar();
    if (size.isNull())
        return {};
    transaction.run("INSERT INTO frames" +
                    valuesOf({bound(segment), bound(frame.at), Sql::bind(spans), Sql::bind(facts)}));
    transaction.commit();
    return size.toInteger();
}

} // namespace

RecordingStore::RecordingStore(const QString& path, Access access)
{
    m_connection = openHistoryFile(path, access, recordingsFormat(path), Tr::tr("The recordings cannot be opened: %1"));
}

RecordingLimits RecordingStore::limits()
{
    const db::Row row = readRows(m_connection, "SELECT age, incident_age, bytes FROM limits").value(0);
    return row.isEmpty()
               ? RecordingLimits()
               : RecordingLimits{Duration(row[0].toInteger()), Duration(row[1].toInteger()), row[2].toInteger()};
}

void RecordingStore::setLimits(const RecordingLimits& limits)
{
    const Sql values = valuesOf({bound(limits.age.count()), bound(limits.incidentAge.count()), bound(limits.bytes)});
    writeAll(*m_connection, {"DELETE FROM limits", "INSERT INTO limits" + values});
}

QList<Segment> RecordingStore::segments(const QString& source, const TimeRange& range)
{
    QList<Segment> found;
    for (const db::Row& row :
         readRows(m_connection,
                  "SELECT id, began, ended, follows, after_outage FROM segments WHERE source = " + Sql::bind(source) +
                      " AND began <= " + bound(range.to) + " AND ended >= " + bound(range.from) + " ORDER BY began"))
        found << Segment{row[0].toInteger(),
                         {instantOf(row[1]), instantOf(row[2])},
                         row[3].isNull() ? std::nullopt : std::optional(instantOf(row[3])),
                         row[4].toBool()};
    return found;
}

void RecordingStore::read(qint64 segment, const TimeRange& range, int parts,
                          const std::function<void(const Frame&)>& visit)
{
    const Sql select = QString("SELECT at, %1, %2 FROM frames WHERE segment = ")
                           .arg((parts & RecordingReader::State) != 0 ? "facts" : "NULL",
                                (parts & RecordingReader::Spans) != 0 ? "spans" : "NULL");
    for (const db::Row& row : readRows(m_connection, select + bound(segment) + " AND at BETWEEN " + bound(range.from) +
                                                         " AND " + bound(range.to) + " ORDER BY at"))
        visit({instantOf(row[0]), unpacked(row[1]).object(), unpacked(row[2]).array()});
}

QMap<Instant, qint64> RecordingStore::samples(const QString& source, const TimeRange& range)
{
    if (!m_connection)
        return {};
    Transaction transaction(*m_connection, Access::ReadOnly);
    // Only a program that writes brings the file up to date.
    const bool converted = transaction.run("SELECT user_version >= 3 FROM pragma_user_version").scalar().toBool();
    QMap<Instant, qint64> found;
    for (const db::Row& row :
         transaction
             .run("SELECT at, waiting FROM " + (converted ? Sql("samples") : "(" + Sql(samplesInFrames) + ")") +
                  " WHERE segment IN (SELECT id FROM segments WHERE source = " + Sql::bind(source) +
                  ") AND at BETWEEN " + bound(range.from) + " AND " + bound(range.to))
             .rows)
        found.insert(instantOf(row[0]), row[1].toInteger());
    return found;
}

qint64 RecordingStore::begin(const QString& source, const Segment& segment, const Frame& frame, bool critical)
{
    Transaction transaction(*m_connection, Access::ReadWrite);
    const qint64 id =
        transaction
            .run("INSERT INTO segments VALUES (NULL, " +
                 Sql::join({Sql::bind(source), bound(frame.at), bound(frame.at),
                            segment.follows ? bound(*segment.follows) : "NULL", bound(segment.afterOutage ? 1 : 0)},
                           ", ") +
                 ", 0, 0) RETURNING id")
            .scalar()
            .toInteger();
    addFrame(transaction, id, frame, critical);
    return id;
}

std::optional<qint64> RecordingStore::append(qint64 segment, const Frame& frame, bool critical)
{
    Transaction transaction(*m_connection, Access::ReadWrite);
    return addFrame(transaction, segment, frame, critical);
}

void RecordingStore::markIncident(const QString& source, Instant at)
{
    Transaction transaction(*m_connection, Access::ReadWrite);
    // The one nearest to the instant, which may lie between two.
    transaction.run(
        "UPDATE segments SET incident = 1 WHERE NOT incident AND id = (SELECT id FROM (SELECT id, MAX(began - " +
        bound(at) + ", " + bound(at) + " - ended) AS distance FROM segments WHERE source = " + Sql::bind(source) +
        ") WHERE distance <= " + bound(surroundings.count()) + " ORDER BY distance LIMIT 1)");
    transaction.commit();
}

qint64 RecordingStore::bytesUsed()
{
    const Sql size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    return readRows(m_connection, size).value(0).value(0).toInteger();
}

void RecordingStore::prune(Instant now)
{
    const RecordingLimits kept = limits();
    const Sql near = bound(surroundings.count());
    const Sql lifetime =
        "MAX(1, " + bound(kept.age.count()) + ", " + bound(kept.incidentAge.count()) +
        " * EXISTS (SELECT 1 FROM segments i WHERE i.source = s.source AND i.incident AND i.began BETWEEN s.began - 2 * " +
        near + " AND s.ended + " + near + " AND i.ended >= s.began - " + near + "))";
    const QList<db::Row> candidates =
        readRows(m_connection, "SELECT id, age > lifetime FROM (SELECT id, " + bound(now) + " - ended AS age, " +
                                   lifetime + " AS lifetime FROM segments s) ORDER BY 1.0 * age / lifetime DESC");
    for (const db::Row& row : candidates) {
        if (!row[1].toBool() && bytesUsed() <= kept.bytes)
            return;
        // One at a time, so that other recorders get their turn.
        const Sql id = bound(row[0].toInteger());
        writeAll(*m_connection, {"DELETE FROM frames WHERE segment = " + id,
                                 "DELETE FROM samples WHERE segment = " + id, "DELETE FROM segments WHERE id = " + id});
    }
}

} // namespace qs
