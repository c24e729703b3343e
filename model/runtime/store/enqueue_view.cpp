#include "model/runtime/store/enqueue_view.h"

#include <QRegularExpression>

namespace qs::runtime {

namespace {

constexpr auto postgresEnqueueFunction = R"sql(
CREATE FUNCTION qs_enqueue_row() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path FROM CURRENT AS $$
DECLARE
    moment timestamptz := clock_timestamp();
    problem text := CASE
        WHEN NEW.task IS NULL OR length(NEW.task) NOT BETWEEN 1 AND 200 OR NEW.task ~ '[[:cntrl:]]' THEN 'task BAD_NAME'
        WHEN length(NEW.queue) NOT BETWEEN 1 AND 200 OR NEW.queue ~ '[[:cntrl:]]' THEN 'queue BAD_NAME'
        WHEN length(NEW.unique_key) NOT BETWEEN 1 AND 200 OR NEW.unique_key ~ '[[:cntrl:]]' THEN 'unique_key BAD_NAME'
        WHEN length(NEW.lock_key) NOT BETWEEN 1 AND 200 OR NEW.lock_key ~ '[[:cntrl:]]' THEN 'lock_key BAD_NAME'
        WHEN octet_length(NEW.payload) > 1048576 THEN 'BAD_PAYLOAD'
        WHEN NEW.due NOT BETWEEN 'epoch' AND moment + interval '100 years' THEN 'BAD_DUE'
    END;
BEGIN
    IF problem IS NOT NULL THEN
        RAISE check_violation USING MESSAGE = 'qs_enqueue: ' || problem;
    END IF;
    INSERT INTO qs_jobs (state, queue, priority, due, kind, task, backoff, timeout, keep, created, unique_key, lock_key, payload)
    VALUES (CASE WHEN NEW.due > moment THEN 'waiting' ELSE 'ready' END, COALESCE(NEW.queue, 'default'), COALESCE(NEW.priority, 0),
            extract(epoch FROM COALESCE(NEW.due, moment)) * 1000000, 'handler', NEW.task, 1000000, 0, 1,
            extract(epoch FROM moment) * 1000000, NEW.unique_key, NEW.lock_key, COALESCE(NEW.payload, ''))
    ON CONFLICT DO NOTHING RETURNING id INTO NEW.id;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    NOTIFY queuescope;
    RETURN NEW;
END $$)sql";

constexpr auto sqliteEnqueueTrigger = R"sql(
CREATE TRIGGER qs_enqueue_row INSTEAD OF INSERT ON qs_enqueue BEGIN
    SELECT CASE
        WHEN NEW.task IS NULL OR IS_BAD_NAME(task) THEN RAISE(ABORT, 'qs_enqueue: task BAD_NAME')
        WHEN IS_BAD_NAME(queue) THEN RAISE(ABORT, 'qs_enqueue: queue BAD_NAME')
        WHEN IS_BAD_NAME(unique_key) THEN RAISE(ABORT, 'qs_enqueue: unique_key BAD_NAME')
        WHEN IS_BAD_NAME(lock_key) THEN RAISE(ABORT, 'qs_enqueue: lock_key BAD_NAME')
        WHEN length(CAST(NEW.payload AS blob)) > 1048576 THEN RAISE(ABORT, 'qs_enqueue: BAD_PAYLOAD')
        WHEN instr(CAST(NEW.payload AS text), char(0)) > 0 THEN RAISE(ABORT, 'qs_enqueue: payload must be text with no NUL')
        WHEN CAST(CAST(NEW.priority AS integer) AS text) <> CAST(NEW.priority AS text) OR CAST(NEW.priority AS integer) NOT BETWEEN -2147483648 AND 2147483647
            THEN RAISE(ABORT, 'qs_enqueue: priority must be a whole number')
        WHEN NEW.due IS NOT NULL AND NOT COALESCE(DUE_IS_INSTANT AND DUE_DAY BETWEEN 2440587.5 AND julianday('now', '+100 years'), 0)
            THEN RAISE(ABORT, 'qs_enqueue: BAD_DUE, such as 2026-03-12T03:15:00Z or 1773285300')
    END;
    INSERT INTO qs_jobs (state, queue, priority, due, kind, task, backoff, timeout, keep, created, unique_key, lock_key, payload)
    SELECT CASE WHEN DUE_DAY > julianday('now') THEN 'waiting' ELSE 'ready' END, CAST(COALESCE(NEW.queue, 'default') AS text),
           CAST(COALESCE(NEW.priority, 0) AS integer), 1000 * round((COALESCE(DUE_DAY, julianday('now')) - 2440587.5) * 86400000), 'handler',
           CAST(NEW.task AS text), 1000000, 0, 1, 1000 * round((julianday('now') - 2440587.5) * 86400000),
           CAST(NEW.unique_key AS text), CAST(NEW.lock_key AS text), CAST(COALESCE(NEW.payload, '') AS text)
    WHERE NOT EXISTS (SELECT 1 FROM qs_jobs WHERE unique_key = CAST(NEW.unique_key AS text) AND finished IS NULL);
END)sql";

/// SQLite's own functions also take a time with no day, the 31st of February and the hour 24. A number below a billion
/// would lie before September 2001, so it is a date or a delay that was written as a number.
constexpr auto sqliteDueIsInstant = R"sql(instr(DUE_TEXT, char(0)) = 0 AND CASE
            WHEN julianday(NEW.due, 'unixepoch') IS NOT NULL THEN DUE_TEXT = '0' OR CAST(NEW.due AS real) >= 1e9
            ELSE lower(DUE_TEXT) = 'now' OR (date(substr(DUE_TEXT, 1, 10), '+0 days') = substr(DUE_TEXT, 1, 10)
                AND (length(DUE_TEXT) = 10 OR (substr(DUE_TEXT, 11) GLOB '[T ][0-9][0-9]:*' AND substr(DUE_TEXT, 12, 2) < '24')))
            END)sql";

/// length() and GLOB stop at a NUL, and take a blob for something else than text.
constexpr auto sqliteIsBadName =
    R"sql((length(CAST(NEW.\1 AS text)) NOT BETWEEN 1 AND 200 OR instr(CAST(NEW.\1 AS text), char(0)) > 0
            OR CAST(NEW.\1 AS text) GLOB ('*[' || char(1) || '-' || char(31, 127) || '-' || char(159) || ']*')))sql";

QStringList withComplaints(QStringList statements)
{
    return statements.replaceInStrings("BAD_NAME", "must have 1 to 200 printable characters")
        .replaceInStrings("BAD_PAYLOAD", "payload can hold at most 1 MiB")
        .replaceInStrings("BAD_DUE", "due must be a time from 1970 to 100 years ahead");
}

} // namespace

QStringList enqueueView(db::Engine engine)
{
    if (engine != db::Engine::Postgres)
        return {
            "CREATE VIEW qs_enqueue AS SELECT NULL AS task, NULL AS payload, NULL AS queue, NULL AS due, NULL AS priority, NULL AS unique_key, NULL AS lock_key WHERE 0"};
    return withComplaints(
        {"CREATE VIEW qs_enqueue AS SELECT CAST(NULL AS text) AS task, CAST(NULL AS text) AS payload, CAST(NULL AS text) AS queue,"
         " CAST(NULL AS timestamptz) AS due, CAST(NULL AS integer) AS priority, CAST(NULL AS text) AS unique_key,"
         " CAST(NULL AS text) AS lock_key, CAST(NULL AS bigint) AS id WHERE false",
         postgresEnqueueFunction, "REVOKE ALL ON FUNCTION qs_enqueue_row() FROM PUBLIC",
         "CREATE TRIGGER qs_enqueue_row INSTEAD OF INSERT ON qs_enqueue FOR EACH ROW EXECUTE FUNCTION qs_enqueue_row()"});
}

QStringList enqueueTriggerOnSqlite()
{
    static const QRegularExpression nameCheck(R"(IS_BAD_NAME\((\w+)\))");
    const QString trigger = QString(sqliteEnqueueTrigger)
                                .replace(nameCheck, sqliteIsBadName)
                                .replace("DUE_IS_INSTANT", sqliteDueIsInstant)
                                .replace("DUE_TEXT", "CAST(NEW.due AS text)")
                                // A number, even one that comes as text, is seconds since 1970.
                                .replace("DUE_DAY", "COALESCE(julianday(NEW.due, 'unixepoch'), julianday(NEW.due))");
    return withComplaints({"DROP TRIGGER IF EXISTS qs_enqueue_row", trigger});
}

} // namespace qs::runtime
