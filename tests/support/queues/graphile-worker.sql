-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE SCHEMA graphile_worker;
CREATE TABLE graphile_worker._private_tasks (id serial PRIMARY KEY, identifier text UNIQUE);
CREATE TABLE graphile_worker._private_job_queues (id serial PRIMARY KEY, queue_name text UNIQUE, locked_at timestamptz, locked_by text);
CREATE TABLE graphile_worker._private_jobs (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, job_queue_id int, task_id int, payload json,
    priority smallint DEFAULT 0, run_at timestamptz, attempts smallint, max_attempts smallint DEFAULT 2, last_error text, created_at timestamptz,
    updated_at timestamptz, key text UNIQUE, locked_at timestamptz, locked_by text, revision int DEFAULT 0,
    is_available boolean GENERATED ALWAYS AS (locked_at IS NULL AND attempts < max_attempts) STORED);
CREATE INDEX ON graphile_worker._private_jobs (priority, run_at) WHERE is_available;
CREATE VIEW graphile_worker.jobs AS SELECT j.id, q.queue_name, t.identifier AS task_identifier, priority, run_at, attempts, max_attempts,
    last_error, created_at, updated_at, key, j.locked_at, j.locked_by, revision
    FROM graphile_worker._private_jobs j JOIN graphile_worker._private_tasks t ON t.id = task_id
    LEFT JOIN graphile_worker._private_job_queues q ON q.id = job_queue_id;
ALTER TABLE graphile_worker._private_jobs ENABLE ROW LEVEL SECURITY;
-- @tables
graphile_worker._private_jobs; graphile_worker._private_job_queues
-- @jobs
INSERT INTO graphile_worker._private_tasks (identifier) SELECT DISTINCT task FROM spec ON CONFLICT DO NOTHING;
INSERT INTO graphile_worker._private_jobs (id, task_id, payload, run_at, attempts, created_at, updated_at, locked_at, locked_by)
    OVERRIDING SYSTEM VALUE SELECT n, t.id, payload::json, moment, CASE WHEN state = 'failed' THEN 2 WHEN state IN ('running', 'retrying') THEN 1 ELSE 0 END,
    made, made, CASE state WHEN 'running' THEN moment END, CASE state WHEN 'running' THEN worker END
    FROM spec JOIN graphile_worker._private_tasks t ON identifier = task WHERE state <> 'done';
-- @claim
UPDATE graphile_worker._private_jobs SET locked_at = moment, locked_by = worker, attempts = attempts + 1 FROM spec WHERE id = n;
