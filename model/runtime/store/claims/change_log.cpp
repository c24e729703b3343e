#include "model/runtime/store/claims/change_log.h"

#include "model/runtime/store/claims/line_queries.h"
#include "model/runtime/store/schema.h"

namespace qs::runtime {
namespace {

using db::Sql;

constexpr int changesKept = 20'000;
constexpr int changesExpiredAtOnce = 5000;

/// A row names a lock key, or else a line and a place, or else a queue. With only an id, it says that the rows up to
/// that stamp have been deleted.
constexpr auto changeColumns = "queue text, needs text, priority integer, due bigint, id bigint, lock_key text";

constexpr auto postgresChangeTrigger = R"sql(
CREATE FUNCTION qs_note_change() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path FROM CURRENT AS $$
BEGIN
    IF TG_TABLE_NAME = 'qs_queues' THEN
        INSERT INTO qs_changes (queue) SELECT DISTINCT name FROM (VALUES (OLD.name), (NEW.name)) q (name) WHERE name IS NOT NULL;
    ELSIF TG_OP = 'INSERT' THEN
        INSERT INTO qs_changes (queue, needs, lock_key, priority, due, id)
        SELECT DISTINCT ON (1, 2, 3) queue, NEEDS, lock_key, priority, due, id FROM added WHERE state = 'ready' ORDER BY 1, 2, 3, 4, 5, 6;
    ELSE
        IF NEW.state = 'ready' THEN
            INSERT INTO qs_changes (queue, needs, lock_key, priority, due, id) SELECT queue, NEEDS, lock_key, priority, due, id FROM (SELECT NEW.*) j;
        END IF;
        IF OLD.lock_key IS NOT NULL THEN
            INSERT INTO qs_changes (lock_key) VALUES (OLD.lock_key);
        END IF;
    END IF;
    RETURN NULL;
END $$)sql";

/// Its last row says where the log ends. Stamps beyond that come from a dump of another server.
constexpr auto postgresChangesSince = R"sql(
CREATE FUNCTION qs_changes_since(first_unread bigint, were_open bigint[], most integer)
RETURNS TABLE (priority integer, due bigint, id bigint, queue text, needs text, lock_key text)
LANGUAGE plpgsql STABLE PLANNING AS $$
#variable_conflict use_column
DECLARE
    seen txid_snapshot := txid_current_snapshot();
    newest bigint := GREATEST(txid_snapshot_xmax(seen), txid_current_if_assigned());
BEGIN
    RETURN QUERY
    SELECT COALESCE(j.priority, c.priority), COALESCE(j.due, c.due), COALESCE(j.id, c.id),
           CASE WHEN c.lock_key IS NULL THEN c.queue ELSE j.queue END, COALESCE(j.needs, c.needs), c.lock_key
    FROM (SELECT * FROM qs_changes WHERE stamp BETWEEN first_unread AND newest
          UNION ALL SELECT * FROM qs_changes WHERE stamp = ANY (were_open) LIMIT most) c
    LEFT JOIN LATERAL (SELECT priority, due, id, queue, NEEDS AS needs FROM qs_jobs WHERE c.lock_key IS NOT NULL AND (lock_key, id) >= (c.lock_key, 0)
                           AND lock_key <= c.lock_key AND state = 'ready' ORDER BY lock_key, id LIMIT 1) j ON true;
    due := MICROSECONDS;
    id := txid_snapshot_xmax(seen);
    needs := array_to_string(ARRAY(SELECT txid_snapshot_xip(seen)), ',');
    RETURN NEXT;
END $$)sql";

/// A job behind another ready one needs no row, since every worker knows of that one.
constexpr auto sqliteJobIsReady = R"sql(
    INSERT INTO qs_changes (queue, needs, priority, due, id, lock_key) SELECT NEW.queue, NEW_NEED, NEW.priority, NEW.due, NEW.id, NEW.lock_key
    WHERE NEW.id = CASE WHEN NEW.lock_key IS NULL
        THEN (SELECT id FROM qs_jobs WHERE state = 'ready' AND queue = NEW.queue AND NEEDS = NEW_NEED AND HAS_LOCK = 0 ORDER BY priority, due, id LIMIT 1)
        ELSE (SELECT MIN(id) FROM qs_jobs WHERE state = 'ready' AND lock_key = NEW.lock_key) END;)sql";

constexpr auto hadItsTurn = "OLD.lock_key IS NOT NULL AND OLD.state IN ('ready', 'running')";

QStringList changeLogOnPostgres()
{
    const QString note = " EXECUTE FUNCTION qs_note_change()";
    return {
        QString("CREATE TABLE qs_changes (stamp bigint NOT NULL DEFAULT txid_current(), ") + changeColumns + ")",
        // Under a publication of all tables, no row could be deleted from one that has no key.
        "ALTER TABLE qs_changes REPLICA IDENTITY FULL", "CREATE INDEX qs_changes_by_stamp ON qs_changes (stamp)",
        postgresChangeTrigger, "REVOKE ALL ON FUNCTION qs_note_change() FROM PUBLIC",
        "CREATE TRIGGER qs_jobs_added AFTER INSERT ON qs_jobs REFERENCING NEW TABLE AS added FOR EACH STATEMENT" + note,
        QString("CREATE TRIGGER qs_job_changed AFTER UPDATE ON qs_jobs FOR EACH ROW WHEN (NEW.state = 'ready' OR (") +
            hadItsTurn + " AND NEW.state <> 'running'))" + note,
        QString("CREATE TRIGGER qs_job_deleted AFTER DELETE ON qs_jobs FOR EACH ROW WHEN (") + hadItsTurn + ")" + note,
        "CREATE TRIGGER qs_queue_changed AFTER INSERT OR UPDATE OR DELETE ON qs_queues FOR EACH ROW" + note,
        postgresChangesSince};
}

QStringList changeLogOnSqlite()
{
    const auto trigger = [](const char* name, const QString& event, const QString& statement) {
        return QString("CREATE TRIGGER ") + name + " AFTER " + event + " BEGIN " + statement + " END";
    };
    const QString isReady =
        QString(sqliteJobIsReady)
            .replace("NEW_NEED", "CASE NEW.kind WHEN 'handler' THEN ':' || NEW.task ELSE NEW.kind END");
    const QString lockIsFree = "INSERT INTO qs_changes (lock_key) VALUES (OLD.lock_key);";
    const QString queues = "INSERT INTO qs_changes (queue) VALUES ";
    return {
        QString("CREATE TABLE qs_changes (stamp INTEGER PRIMARY KEY, ") + changeColumns + ")",
        trigger("qs_job_added", "INSERT ON qs_jobs WHEN NEW.state = 'ready'", isReady),
        trigger("qs_job_changed",
                QString("UPDATE ON qs_jobs WHEN NEW.state = 'ready' OR (") + hadItsTurn +
                    " AND NEW.state <> 'running')",
                "INSERT INTO qs_changes (queue, needs, priority, due, id, lock_key) SELECT NEW.queue,"
                " CASE NEW.kind WHEN 'handler' THEN ':' || NEW.task ELSE NEW.kind END, NEW.priority, NEW.due, NEW.id,"
                " NEW.lock_key WHERE NEW.state = 'ready'; INSERT INTO qs_changes (lock_key) SELECT OLD.lock_key"
                " WHERE OLD.lock_key IS NOT NULL AND (NEW.state <> 'ready' OR NEW.lock_key IS NOT OLD.lock_key);"),
        trigger("qs_job_deleted", QString("DELETE ON qs_jobs WHEN ") + hadItsTurn, lockIsFree),
        trigger("qs_queue_added", "INSERT ON qs_queues", queues + "(NEW.name);"),
        trigger("qs_queue_changed", "UPDATE ON qs_queues", queues + "(OLD.name), (NEW.name);"),
        trigger("qs_queue_deleted", "DELETE ON qs_queues", queues + "(OLD.name);")};
}

Sql changesOnSqlite(const Sql& firstUnread, qsizetype most)
{
    return Sql("SELECT * FROM (SELECT COALESCE(j.priority, c.priority), COALESCE(j.due, c.due), COALESCE(j.id, c.id),"
               " CASE WHEN c.lock_key IS NULL THEN c.queue ELSE j.queue END, COALESCE(") +
           jobNeeds +
           ", c.needs), c.lock_key FROM qs_changes c LEFT JOIN qs_jobs j ON j.id = (SELECT MIN(id) FROM qs_jobs WHERE"
           " state = 'ready' AND lock_key = c.lock_key) WHERE stamp >= " +
           firstUnread + " LIMIT " + sql(most) +
           ") UNION ALL SELECT NULL, NULL, COALESCE(MAX(stamp), 0) + 1, NULL, NULL, NULL FROM qs_changes";
}

} // namespace

LoggedChanges readChanges(const Reader& reader, const std::optional<LogPosition>& since, qsizetype most)
{
    const Sql firstUnread = since ? sql(since->next) : "NULL";
    db::Rows found = reader.run(reader.isPostgres()
                                    ? "SELECT * FROM qs_changes_since" +
                                          tuple({firstUnread, idArray(since.value_or(LogPosition()).open), sql(most)})
                                    : changesOnSqlite(firstUnread, most));
    const db::Row end = found.rows.takeLast();
    LoggedChanges changes{reader.localNow().value_or(instantIn(end[1])), {end[2].toInteger()}};
    for (const QString& stamp : end[4].toString().split(',', Qt::SkipEmptyParts))
        changes.reached.open << stamp.toLongLong();
    changes.complete = since && since->next <= changes.reached.next && found.rows.size() < most;
    if (!since || !changes.complete)
        return changes;
    // The changes of a transaction that is still open cannot have expired.
    qint64 oldestUnread = since->next;
    for (const qint64 stamp : since->open)
        oldestUnread = changes.reached.open.contains(stamp) ? oldestUnread : std::min(oldestUnread, stamp);
    for (const db::Row& row : std::as_const(found.rows)) {
        const bool ofLock = !row[5].isNull();
        if (!row[3].isNull() && !row[4].isNull())
            changes.lines << Line{placeIn(row, 0), row[3].toString(), row[4].toString(), ofLock, ofLock};
        else if (!row[3].isNull())
            changes.queues << row[3].toString();
        else if (!ofLock && row[2].toInteger() >= oldestUnread)
            changes.complete = false;
    }
    return changes;
}

bool expireChanges(Store& store)
{
    const auto stampAt = [](Txn& txn, const char* order, int offset) {
        return txn.run(Sql("SELECT stamp FROM qs_changes ORDER BY stamp") + order + " LIMIT 1 OFFSET " + sql(offset))
            .scalar();
    };
    if (store.read([&](Txn& txn) { return stampAt(txn, " DESC", changesKept + changesExpiredAtOnce).isNull(); }))
        return false;
    return store.write([&](Txn& txn) {
        if (!txn.lock("qs_changes", false))
            return false;
        if (txn.isPostgres())
            txn.run("DELETE FROM qs_changes WHERE stamp > txid_snapshot_xmax(txid_current_snapshot())");
        if (const Value last = stampAt(txn, "", changesExpiredAtOnce); !last.isNull()) {
            txn.run("INSERT INTO qs_changes (id) VALUES (" + sql(last.toInteger()) + ")");
            txn.run("DELETE FROM qs_changes WHERE stamp <= " + sql(last.toInteger()));
        }
        return true;
    });
}

QStringList changeLog(db::Engine engine)
{
    return engine == db::Engine::Postgres ? changeLogOnPostgres() : changeLogOnSqlite();
}

} // namespace qs::runtime
