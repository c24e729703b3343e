-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE SCHEMA graphile_worker;
CREATE TABLE graphile_worker.tasks (id serial PRIMARY KEY, identifier text UNIQUE);
CREATE TABLE graphile_worker.job_queues (id serial PRIMARY KEY, queue_name text UNIQUE, locked_at timestamptz, locked_by text);
CREATE TABLE graphile_worker.jobs (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, job_queue_id int, task_id int, payload json,
    priority smallint DEFAULT 0, run_at timestamptz, attempts smallint, max_attempts smallint DEFAULT 2, last_error text, created_at timestamptz,
    updated_at timestamptz, key text UNIQUE, locked_at timestamptz, locked_by text, revision int DEFAULT 0,
    is_available boolean GENERATED ALWAYS AS (locked_at IS NULL AND attempts < max_attempts) STORED);
CREATE INDEX ON graphile_worker.jobs (priority, run_at) WHERE is_available;
ALTER TABLE graphile_worker.jobs ENABLE ROW LEVEL SECURITY;
-- @tables
graphile_worker.jobs; graphile_worker.job_queues
-- @jobs
INSERT INTO graphile_worker.tasks (identifier) SELECT DISTINCT task FROM spec ON CONFLICT DO NOTHING;
INSERT INTO graphile_worker.jobs (id, task_id, payload, run_at, attempts, created_at, updated_at, locked_at, locked_by)
    OVERRIDING SYSTEM VALUE SELECT n, t.id, payload::json, moment, CASE WHEN state = 'failed' THEN 2 WHEN state IN ('running', 'retrying') THEN 1 ELSE 0 END,
    made, made, CASE state WHEN 'running' THEN moment END, CASE state WHEN 'running' THEN worker END
    FROM spec JOIN graphile_worker.tasks t ON identifier = task WHERE state <> 'done';
-- @claim
UPDATE graphile_worker.jobs SET locked_at = moment, locked_by = worker, attempts = attempts + 1 FROM spec WHERE id = n;
