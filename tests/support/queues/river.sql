-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE river_queue (name text PRIMARY KEY, paused_at TIME_TYPE);
CREATE TABLE river_job (id bigint PRIMARY KEY, args JSON_TYPE, attempt smallint, attempted_at TIME_TYPE, attempted_by NAMES_TYPE, created_at TIME_TYPE,
    errors ERRORS_TYPE, finalized_at TIME_TYPE, kind text, max_attempts smallint DEFAULT 2, metadata JSON_TYPE DEFAULT '{}', priority smallint DEFAULT 1,
    queue text DEFAULT 'default', state text, scheduled_at TIME_TYPE, unique_key BYTES_TYPE, unique_states bit(8),
    CHECK ((finalized_at IS NOT NULL) = (state IN ('cancelled', 'completed', 'discarded'))));
CREATE INDEX river_by_end ON river_job (state, finalized_at) WHERE finalized_at IS NOT NULL;
CREATE INDEX river_by_queue ON river_job (state, queue, priority, scheduled_at, id);
-- @tables
river_job
-- @jobs
INSERT INTO river_job (id, args, attempt, attempted_at, attempted_by, created_at, finalized_at, kind, state, scheduled_at)
    SELECT n, CAST(payload AS JSON_TYPE), CASE WHEN state = 'failed' THEN 2 WHEN state IN ('pending', 'scheduled') THEN 0 ELSE 1 END,
    CASE WHEN state IN ('running', 'done', 'failed') THEN moment END, WORKER_AS_LIST, made,
    CASE WHEN state IN ('done', 'failed') THEN moment END, task, CASE state WHEN 'done' THEN 'completed' WHEN 'failed' THEN 'discarded'
    WHEN 'retrying' THEN 'retryable' WHEN 'pending' THEN 'available' ELSE state END, moment FROM spec;
-- @claim
UPDATE river_job SET state = 'running', attempt = attempt + 1, attempted_at = moment, finalized_at = NULL FROM spec WHERE id = n;
