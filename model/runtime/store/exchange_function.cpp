#include "model/runtime/store/exchange_function.h"

namespace qs::runtime {

namespace {

/// How many more jobs a limited queue lets start. Whoever is told so holds its lock, and is the only one to count on
/// that.
constexpr auto roomFunction = R"sql(
CREATE FUNCTION qs_room(q qs_queues, given_now bigint, OUT room integer, OUT again bigint, OUT moment bigint) LANGUAGE plpgsql AS $$
BEGIN
    IF NOT pg_try_advisory_xact_lock(1364415061, hashtext(q.name)) THEN
        room := 0;
        again := 5000;
        RETURN;
    END IF;
    moment := COALESCE(given_now, MICROSECONDS);
    IF q.rate IS NOT NULL THEN
        SELECT q.rate - COALESCE(SUM(jobs), 0), CASE WHEN SUM(jobs) >= q.rate THEN MIN(started) + q.rate_span - moment END
        INTO room, again FROM qs_starts WHERE queue = q.name AND started > moment - q.rate_span;
    END IF;
    IF q.concurrency IS NOT NULL THEN
        SELECT LEAST(room, q.concurrency - COUNT(*)) INTO room FROM qs_jobs WHERE state = 'running' AND queue = q.name;
    END IF;
END $$)sql";

/// The first job that may start, in each line that the worker can run. It jumps from one line to the next.
constexpr auto linesFunction = R"sql(
CREATE FUNCTION qs_lines(served text[], abilities text[]) RETURNS qs_line[] LANGUAGE plpgsql AS $$
DECLARE
    lines qs_line[] := '{}';
    one_queue text;
    line qs_line;
BEGIN
    FOREACH one_queue IN ARRAY CASE served WHEN '{}' THEN '{NULL}' ELSE served END LOOP
        line := ROW('', '', 0, 0, 0, 0);
        LOOP
            -- For a moment, room says whether the job has a lock.
            IF one_queue IS NULL THEN
                SELECT queue, NEEDS, priority, due, id, num_nonnulls(lock_key) INTO line FROM qs_jobs
                WHERE state = 'ready' AND (queue, NEEDS) > (line.queue, line.needs) ORDER BY 1, 2, 3, 4, 5 LIMIT 1;
            ELSE
                SELECT queue, NEEDS, priority, due, id, num_nonnulls(lock_key) INTO line FROM qs_jobs
                WHERE state = 'ready' AND queue = one_queue AND NEEDS > line.needs ORDER BY 2, 3, 4, 5 LIMIT 1;
            END IF;
            EXIT WHEN NOT FOUND;
            CONTINUE WHEN line.needs <> ALL (abilities);
            IF line.room = 0 THEN
                lines := lines || line;
            ELSIF NOT EXISTS (SELECT FROM qs_queues WHERE name = line.queue AND paused <> 0) THEN
                lines := lines || ARRAY(SELECT CAST(ROW(queue, line.needs, priority, due, id, 0) AS qs_line) FROM qs_jobs
                                        WHERE IN_LINE ORDER BY priority, due, id LIMIT 1);
            END IF;
        END LOOP;
    END LOOP;
    RETURN lines;
END $$)sql";

/// Gives a row for each claim, and then one that says how long it looked for lines and when to come again.
constexpr auto mainFunction = R"sql(
CREATE FUNCTION qs_exchange(me text, given_now bigint, to_delete bigint[], to_keep bigint[], results jsonb, served text[],
                            abilities text[], slots integer, ahead integer, usual_retries integer, largest_ahead integer, lines qs_line[])
RETURNS TABLE (id bigint, kind text, task text, attempts integer, retries integer, backoff bigint, timeout bigint, keep integer,
               due bigint, schedule text, run bigint, priority integer, queue text, payload text, searched bigint, again bigint)
LANGUAGE plpgsql SET enable_seqscan = off SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan AS $$
#variable_conflict use_column
DECLARE
    moment bigint := COALESCE(given_now, MICROSECONDS);
    began bigint;
    open_lines qs_line[] := '{}';
    line qs_line;
    q qs_queues;
    limited record;
    taken integer;
BEGIN
    -- IS TRUE keeps the planner from the index of running jobs, in which dead rows pile up.
    IF to_delete <> '{}' THEN
        DELETE FROM qs_jobs WHERE id = ANY (to_delete) AND (state = 'running' AND worker = me) IS TRUE;
    END IF;
    IF to_keep <> '{}' AND results = '{}' THEN
        UPDATE qs_jobs SET state = 'done', finished = moment, error = NULL, code = NULL, output = NULL
        WHERE id = ANY (to_keep) AND (state = 'running' AND worker = me) IS TRUE;
    ELSIF to_keep <> '{}' THEN
        UPDATE qs_jobs SET state = 'done', finished = moment, error = NULL, code = CAST(results -> CAST(id AS text) ->> 0 AS integer),
                           output = results -> CAST(id AS text) ->> 1
        WHERE id = ANY (to_keep) AND (state = 'running' AND worker = me) IS TRUE;
    END IF;
    IF lines IS NULL AND slots + ahead > 0 THEN
        began := MICROSECONDS;
        lines := qs_lines(served, abilities);
        searched := MICROSECONDS - began;
    END IF;
    FOREACH line IN ARRAY COALESCE(lines, '{}') LOOP
        SELECT * INTO q FROM qs_queues WHERE name = line.queue;
        CONTINUE WHEN q.paused <> 0;
        line.room := slots + CASE WHEN line.needs LIKE ':%' THEN ahead ELSE 0 END;
        IF COALESCE(q.concurrency, q.rate) IS NOT NULL THEN
            limited := qs_room(q, given_now);
            line.room := LEAST(slots, limited.room);
            again := LEAST(again, limited.again);
        END IF;
        CONTINUE WHEN line.room <= 0;
        open_lines := open_lines || line;
    END LOOP;
    IF cardinality(open_lines) > 1 THEN
        -- Each line gets its share of the jobs that come first over all.
        open_lines := ARRAY(
            SELECT CAST(ROW(queue, needs, priority, due, id, COUNT(*)) AS qs_line)
            FROM (SELECT l.* FROM unnest(open_lines) l,
                      LATERAL (SELECT priority, due, id FROM qs_jobs WHERE IN_EACH_LINE ORDER BY 1, 2, 3 LIMIT l.room) j
                  ORDER BY j.priority, j.due, j.id LIMIT slots + ahead) chosen
            GROUP BY priority, due, id, queue, needs ORDER BY priority, due, id);
    END IF;
    IF open_lines <> '{}' THEN
        -- The lock holds off an eviction until our claims are there for it to see.
        PERFORM FROM qs_workers WHERE worker = me FOR KEY SHARE;
        open_lines := CASE WHEN FOUND THEN open_lines ELSE '{}' END;
    END IF;
    FOREACH line IN ARRAY open_lines LOOP
        SELECT * INTO q FROM qs_queues WHERE name = line.queue;
        IF COALESCE(q.concurrency, q.rate) IS NOT NULL THEN
            -- An earlier line may have been of the same queue.
            limited := qs_room(q, given_now);
            moment := COALESCE(limited.moment, moment);
            line.room := GREATEST(0, LEAST(line.room, slots, limited.room));
        END IF;
        RETURN QUERY
        UPDATE qs_jobs j SET state = 'running', attempts = attempts + 1, worker = me, started = moment
        WHERE ctid = ANY (ARRAY(
            SELECT place FROM (SELECT *, row_number() OVER () AS number FROM (
                SELECT ctid AS place, kind = 'handler' AND attempts = 0 AND COALESCE(retries, usual_retries) > 0
                                      AND octet_length(payload) <= largest_ahead AS safe_ahead
                FROM qs_jobs WHERE IN_LINE ORDER BY priority, due, id LIMIT line.room FOR UPDATE SKIP LOCKED) locked) numbered
            WHERE number <= slots OR safe_ahead))
        RETURNING id, kind, task, attempts, retries, backoff, timeout, keep, due, schedule, run, priority, queue, payload,
                  CAST(NULL AS bigint), CAST(NULL AS bigint);
        GET DIAGNOSTICS taken = ROW_COUNT;
        slots := GREATEST(0, slots - taken);
        IF q.rate IS NOT NULL AND taken > 0 THEN
            DELETE FROM qs_starts WHERE queue = q.name AND started < limited.moment - q.rate_span - 5000000;
            INSERT INTO qs_starts VALUES (q.name, limited.moment, taken);
        END IF;
        -- Another transaction has the rows, or the limit may be reached now.
        IF q.rate IS NOT NULL OR (taken < line.room AND cardinality(open_lines) > 1) OR (taken = 0 AND searched IS NOT NULL) THEN
            again := LEAST(again, 5000);
        END IF;
    END LOOP;
    RETURN NEXT;
END $$)sql";

QString mayStartIn(const QString& line)
{
    return QString(
               "state = 'ready' AND queue = %1.queue AND NEEDS = %1.needs AND (priority, due, id) >= (%1.priority, %1.due, %1.id)"
               " AND (lock_key IS NULL OR (NOT EXISTS (SELECT FROM qs_jobs o WHERE o.lock_key = qs_jobs.lock_key AND o.state = 'running' OFFSET 0)"
               " AND id = (SELECT MIN(o.id) FROM qs_jobs o WHERE o.lock_key = qs_jobs.lock_key AND o.state = 'ready')))")
        .arg(line);
}

} // namespace

QStringList exchangeFunction()
{
    return QStringList{
        "CREATE TYPE qs_line AS (queue text, needs text, priority integer, due bigint, id bigint, room integer)",
        roomFunction, linesFunction, mainFunction}
        .replaceInStrings("IN_LINE", mayStartIn("line"))
        .replaceInStrings("IN_EACH_LINE", mayStartIn("l"))
        .replaceInStrings("MICROSECONDS", "CAST(extract(epoch FROM clock_timestamp()) * 1000000 AS bigint)");
}

} // namespace qs::runtime
