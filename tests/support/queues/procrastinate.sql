-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE procrastinate_workers (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, last_heartbeat timestamptz);
CREATE TABLE procrastinate_jobs (id bigint PRIMARY KEY, queue_name text DEFAULT 'default', task_name text, priority int DEFAULT 0, lock text,
    queueing_lock text, args jsonb, status text, scheduled_at timestamptz, attempts int, abort_requested boolean DEFAULT false,
    worker_id bigint REFERENCES procrastinate_workers ON DELETE SET NULL);
CREATE UNIQUE INDEX ON procrastinate_jobs (lock) WHERE status = 'doing';
CREATE UNIQUE INDEX ON procrastinate_jobs (queueing_lock) WHERE status = 'todo';
CREATE INDEX ON procrastinate_jobs (id, lock) WHERE status IN ('todo', 'doing');
CREATE INDEX ON procrastinate_jobs (priority DESC, id) WHERE status = 'todo';
CREATE TABLE procrastinate_events (id bigserial PRIMARY KEY, job_id bigint, type text, at timestamptz);
CREATE INDEX ON procrastinate_events (job_id);
CREATE TABLE procrastinate_periodic_defers (task_name text, periodic_id text, defer_timestamp bigint);
-- @tables
procrastinate_jobs; procrastinate_workers
-- @jobs
INSERT INTO procrastinate_jobs (id, task_name, args, status, scheduled_at, attempts, worker_id)
    SELECT n, task, payload::jsonb, CASE state WHEN 'running' THEN 'doing' WHEN 'done' THEN 'succeeded' WHEN 'failed' THEN state ELSE 'todo' END,
    CASE WHEN state IN ('scheduled', 'retrying') THEN moment END, (state IN ('done', 'failed', 'retrying'))::int, w.id
    FROM spec LEFT JOIN procrastinate_workers w ON w.id = worker::bigint AND state IN ('running', 'done', 'failed');
INSERT INTO procrastinate_events (job_id, type, at) SELECT n, type, at FROM spec, LATERAL (VALUES ('deferred', made, true),
    ('started', moment, state IN ('running', 'done', 'failed')), ('succeeded', moment, state = 'done'), ('failed', moment, state = 'failed'))
    e(type, at, happened) WHERE happened;
-- @worker
INSERT INTO procrastinate_workers OVERRIDING SYSTEM VALUE SELECT n, moment FROM spec;
-- @beat
UPDATE procrastinate_workers SET last_heartbeat = moment FROM spec WHERE id = n;
-- @claim
UPDATE procrastinate_jobs SET status = 'doing', attempts = attempts + 1,
    worker_id = (SELECT w.id FROM procrastinate_workers w WHERE w.id = worker::bigint) FROM spec WHERE id = n;
INSERT INTO procrastinate_events (job_id, type, at) SELECT n, 'started', moment FROM spec;
