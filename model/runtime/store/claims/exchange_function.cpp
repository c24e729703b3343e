#include "model/runtime/store/claims/exchange_function.h"
#include "model/runtime/store/claims/claims.h"

namespace qs::runtime {

namespace {

/// How many more jobs a limited queue lets start. Whoever is told so holds its lock, and is the only one to count on
/// that.
constexpr auto roomFunction = R"sql(
CREATE FUNCTION qs_room(q qs_queues, given_now bigint, OUT room integer, OUT moment bigint) LANGUAGE plpgsql AS $$
BEGIN
    IF q.paused <> 0 OR NOT pg_try_advisory_xact_lock(1364415061, hashtext(q.name)) THEN
        room := 0;
        RETURN;
    END IF;
    moment := COALESCE(given_now, MICROSECONDS);
    IF q.rate IS NOT NULL THEN
        DELETE FROM qs_starts WHERE queue = q.name AND started < moment - q.rate_span - 5000000;
        SELECT q.rate - COALESCE(SUM(jobs), 0) INTO room FROM qs_starts WHERE queue = q.name AND started > moment - q.rate_span;
    END IF;
    IF q.concurrency IS NOT NULL THEN
        SELECT LEAST(room, q.concurrency - COUNT(*)) INTO room FROM qs_jobs WHERE state = 'running' AND queue = q.name;
    END IF;
END $$)sql";

/// Claims either from a line, or those of the picked jobs that may still start. Gives a row for each claim.
constexpr auto mainFunction = R"sql(
CREATE FUNCTION qs_exchange(me text, given_now bigint, to_delete bigint[], to_keep bigint[], results jsonb, slots integer,
                            ahead integer, usual_retries integer, largest_ahead integer, line qs_line, picked bigint[], limited text[])
RETURNS TABLE (id bigint, kind text, task text, attempts integer, retries integer, backoff bigint, timeout bigint, keep integer,
               due bigint, schedule text, run bigint, priority integer, queue text, has_lock integer, payload text)
LANGUAGE plpgsql PLANNING AS $$
#variable_conflict use_column
DECLARE
    moment bigint := COALESCE(given_now, MICROSECONDS);
    q qs_queues;
    counted record;
    rooms jsonb := '{}';
    rated text[] := '{}';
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
    IF line.queue IS NULL AND picked = '{}' THEN
        RETURN;
    END IF;
    -- The lock holds off an eviction until our claims are there for it to see.
    PERFORM FROM qs_workers WHERE worker = me FOR KEY SHARE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    IF line.queue IS NOT NULL THEN
        RETURN QUERY
        TAKE (ARRAY(
            SELECT place FROM (SELECT *, row_number() OVER () AS number FROM (
                SELECT ctid AS place, SAFE_AHEAD FROM qs_jobs
                WHERE state = 'ready' AND queue = line.queue AND NEEDS = line.needs AND HAS_LOCK = 0
                    AND (priority, due, id) >= (line.priority, line.due, line.id)
                    AND NOT EXISTS (SELECT FROM qs_queues WHERE name = line.queue AND CONTROLLED)
                ORDER BY priority, due, id LIMIT slots + CASE WHEN line.needs LIKE ':%' THEN ahead ELSE 0 END
                FOR UPDATE SKIP LOCKED) locked) numbered
            WHERE number <= slots OR safe_ahead))
        GIVING_CLAIMS;
        RETURN;
    END IF;
    IF slots > 0 AND limited <> '{}' THEN
        FOR q IN SELECT * FROM qs_queues WHERE name = ANY (limited) LOOP
            counted := qs_room(q, given_now);
            moment := GREATEST(moment, counted.moment);
            rooms := rooms || jsonb_build_object(q.name, counted.room);
            rated := CASE WHEN q.rate IS NULL THEN rated ELSE rated || q.name END;
        END LOOP;
    END IF;
    RETURN QUERY
    WITH taken AS (
        TAKE (ARRAY(
            SELECT place FROM (SELECT *, row_number() OVER (ORDER BY turn) AS number FROM (
                SELECT *, row_number() OVER (PARTITION BY queue ORDER BY turn) AS in_queue FROM (
                    SELECT j.*, turn FROM unnest(picked) WITH ORDINALITY p (job, turn), LATERAL (
                        SELECT ctid AS place, queue, CAST(rooms ->> queue AS integer) AS room, SAFE_AHEAD FROM qs_jobs
                        WHERE id = p.job AND (state = 'ready' AND MAY_START AND COALESCE(CAST(rooms ->> queue AS integer) > 0,
                            NOT EXISTS (SELECT FROM qs_queues WHERE name = queue AND CONTROLLED OFFSET 0))) IS TRUE
                        FOR UPDATE SKIP LOCKED) j
                    LIMIT slots + ahead) locked) ranked
                WHERE room IS NULL OR in_queue <= room) numbered
            WHERE number <= slots OR (safe_ahead AND room IS NULL)))
        GIVING_CLAIMS),
    noted AS (INSERT INTO qs_starts SELECT queue, moment, COUNT(*) FROM taken WHERE queue = ANY (rated) GROUP BY queue)
    SELECT * FROM taken;
END $$)sql";

} // namespace

QStringList exchangeFunction()
{
    return QStringList{"CREATE TYPE qs_line AS (queue text, needs text, priority integer, due bigint, id bigint)",
                       roomFunction, mainFunction}
        .replaceInStrings(
            "TAKE",
            "UPDATE qs_jobs SET state = 'running', attempts = attempts + 1, worker = me, started = moment WHERE ctid = ANY")
        .replaceInStrings("SAFE_AHEAD", "kind = 'handler' AND attempts = 0 AND COALESCE(retries, usual_retries) > 0"
                                        " AND octet_length(payload) <= largest_ahead AS safe_ahead")
        .replaceInStrings("GIVING_CLAIMS", QString("RETURNING ") + claimColumns + ", payload");
}

} // namespace qs::runtime
