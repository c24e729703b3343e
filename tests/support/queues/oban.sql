-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE oban_jobs (id bigint PRIMARY KEY, state varchar(20), queue varchar(50) DEFAULT 'default', worker text, args JSON_TYPE, meta JSON_TYPE DEFAULT ('{}'),
    errors ERRORS_TYPE DEFAULT (EMPTY_LIST), attempt int, max_attempts int DEFAULT 2, priority int DEFAULT 0, inserted_at TIME_TYPE, scheduled_at TIME_TYPE,
    attempted_at TIME_TYPE, attempted_by NAMES_TYPE, cancelled_at TIME_TYPE, completed_at TIME_TYPE, discarded_at TIME_TYPE);
CREATE INDEX oban_by_state ON oban_jobs (state, queue, priority, scheduled_at, id);
ON_POSTGRESQL CREATE INDEX oban_by_meta ON oban_jobs USING gin (meta);
-- @tables
oban_jobs
-- @jobs
INSERT INTO oban_jobs (id, state, worker, args, attempt, inserted_at, scheduled_at, attempted_at, attempted_by, completed_at, discarded_at)
    SELECT n, CASE state WHEN 'done' THEN 'completed' WHEN 'failed' THEN 'discarded' WHEN 'retrying' THEN 'retryable' WHEN 'pending' THEN 'available'
    WHEN 'running' THEN 'executing' ELSE state END, task, PAYLOAD_AS_JSON,
    CASE WHEN state = 'failed' THEN 2 WHEN state IN ('pending', 'scheduled') THEN 0 ELSE 1 END, made, moment,
    CASE WHEN state IN ('running', 'done', 'failed') THEN moment END, WORKER_FIRST_IN_LIST, CASE state WHEN 'done' THEN moment END,
    CASE state WHEN 'failed' THEN moment END FROM spec;
UPDATE oban_jobs SET errors = ONE_ERROR WHERE state IN ('retryable', 'discarded');
-- @claim
UPDATE oban_jobs SET state = 'executing', attempt = attempt + 1, attempted_at = (SELECT moment FROM spec) WHERE id IN (SELECT n FROM spec);
