-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM ('created', 'retry', 'active', 'completed', 'cancelled', 'failed');
CREATE TABLE pgboss.instance (id uuid PRIMARY KEY, host text, pid int, heartbeat_seconds int DEFAULT 30, workers jsonb DEFAULT '[{"queue": "*"}, {"queue": "Export"}]',
    started_on timestamptz, heartbeat_on timestamptz, stopped_on timestamptz);
CREATE TABLE pgboss.queue (name text PRIMARY KEY, paused_on timestamptz);
CREATE TABLE pgboss.schedule (name text, key text, cron text, timezone text, last_job_id uuid, sent_on timestamptz, updated_on timestamptz,
    data jsonb, options jsonb);
CREATE TABLE pgboss.job_dependency (child_name text, child_id uuid, parent_name text, parent_id uuid,
    PRIMARY KEY (child_name, child_id, parent_name, parent_id));
CREATE INDEX ON pgboss.job_dependency (parent_name, parent_id);
CREATE TABLE pgboss.job (id uuid, name text, priority int DEFAULT 0, data jsonb, state pgboss.job_state, retry_limit int DEFAULT 1, retry_count int,
    expire_seconds int DEFAULT 600, singleton_key text, start_after timestamptz, created_on timestamptz, started_on timestamptz,
    completed_on timestamptz, keep_until timestamptz, output jsonb, heartbeat_on timestamptz, heartbeat_seconds int, policy text, blocked boolean DEFAULT false,
    blocking boolean DEFAULT false, pending_dependencies int DEFAULT 0, singleton_on timestamp, dead_letter text, source_id uuid, source_root_id uuid,
    PRIMARY KEY (name, id)) PARTITION BY LIST (name);
CREATE TABLE pgboss.job_common PARTITION OF pgboss.job DEFAULT;
CREATE INDEX ON pgboss.job_common (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed');
CREATE INDEX ON pgboss.job_common (name, created_on);
CREATE INDEX ON pgboss.job_common (name, completed_on) WHERE completed_on IS NOT NULL;
CREATE INDEX ON pgboss.job_common (source_root_id) WHERE source_root_id IS NOT NULL;
CREATE UNIQUE INDEX ON pgboss.job_common (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately';
CREATE UNIQUE INDEX ON pgboss.job_common (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive';
CREATE FUNCTION uuid_of(n bigint) RETURNS uuid LANGUAGE sql IMMUTABLE RETURN lpad(n::text, 32, '0')::uuid;
-- @tables
pgboss.job; pgboss.instance
-- @jobs
INSERT INTO pgboss.job (id, name, data, state, retry_count, start_after, created_on, started_on, completed_on, keep_until)
    SELECT uuid_of(n), task, payload::jsonb, CASE state WHEN 'running' THEN 'active' WHEN 'done' THEN 'completed' WHEN 'failed' THEN state
    WHEN 'retrying' THEN 'retry' ELSE 'created' END::pgboss.job_state, (state = 'failed')::int, moment, made,
    CASE WHEN state IN ('running', 'done', 'failed') THEN moment END, CASE WHEN state IN ('done', 'failed') THEN moment END,
    moment + interval '14 days' FROM spec;
-- @worker
INSERT INTO pgboss.instance (id, host, pid, started_on, heartbeat_on) SELECT uuid_of(n), task, n, made, moment FROM spec;
-- @beat
UPDATE pgboss.instance SET heartbeat_on = moment FROM spec WHERE id = uuid_of(n);
-- @claim
UPDATE pgboss.job SET state = 'active', started_on = moment, completed_on = NULL, retry_count = retry_count + 1 FROM spec WHERE id = uuid_of(n);
