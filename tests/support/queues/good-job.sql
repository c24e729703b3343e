-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE FUNCTION uuid_of(n text) RETURNS uuid IMMUTABLE RETURN lpad(n, 32, '0')::uuid;
CREATE TABLE good_job_processes (id uuid PRIMARY KEY, created_at timestamp, updated_at timestamp, state jsonb, lock_type smallint);
CREATE TABLE good_job_settings (id uuid PRIMARY KEY DEFAULT gen_random_uuid(), created_at timestamp, updated_at timestamp, key text UNIQUE, value jsonb);
CREATE TABLE good_job_executions (id uuid PRIMARY KEY, active_job_id uuid, created_at timestamp, finished_at timestamp, error text, process_id uuid);
CREATE INDEX ON good_job_executions (active_job_id, created_at);
CREATE TABLE good_jobs (id uuid PRIMARY KEY, active_job_id uuid, job_class text, serialized_params jsonb, created_at timestamp, updated_at timestamp,
    scheduled_at timestamp, performed_at timestamp, finished_at timestamp, error text, locked_by_id uuid, locked_at timestamp,
    lock_type smallint DEFAULT 1, queue_name text DEFAULT 'default', priority int, cron_key text, batch_id uuid, executions_count int,
    error_event smallint, labels text[], batch_callback_id uuid);
CREATE INDEX ON good_jobs (scheduled_at) WHERE finished_at IS NULL;
CREATE INDEX ON good_jobs (finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX ON good_jobs (finished_at DESC) WHERE finished_at IS NOT NULL AND error IS NOT NULL;
CREATE INDEX ON good_jobs (locked_by_id) WHERE locked_by_id IS NOT NULL;
CREATE INDEX ON good_jobs (cron_key, created_at) WHERE cron_key IS NOT NULL;
CREATE INDEX ON good_jobs (created_at);
CREATE INDEX ON good_jobs (job_class);
-- @tables
good_jobs; good_job_processes; good_job_executions
-- @jobs
INSERT INTO good_jobs SELECT uuid_of(n::text), uuid_of(n::text), task, payload::jsonb, made, made, moment,
    CASE WHEN state IN ('running', 'done', 'failed') THEN moment END, CASE WHEN state IN ('done', 'failed') THEN moment END,
    CASE WHEN state IN ('failed', 'retrying') THEN 'It broke' END, CASE state WHEN 'running' THEN uuid_of(worker) END,
    CASE state WHEN 'running' THEN moment END FROM spec;
INSERT INTO good_job_executions SELECT uuid_of(n::text), uuid_of(n::text), moment, moment, NULL, uuid_of(worker) FROM spec WHERE state IN ('done', 'failed');
-- @worker
INSERT INTO good_job_processes SELECT uuid_of(n::text), made, moment,
    jsonb_build_object('hostname', task, 'pid', n, 'schedulers', '[{"queues": "*"}]'::jsonb) FROM spec;
-- @beat
UPDATE good_job_processes SET updated_at = moment FROM spec WHERE id = uuid_of(n::text);
-- @claim
UPDATE good_jobs SET locked_by_id = uuid_of(worker), locked_at = moment, performed_at = moment, finished_at = NULL FROM spec WHERE id = uuid_of(n::text);
