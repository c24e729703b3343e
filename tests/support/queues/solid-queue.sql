-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE solid_queue_processes (id bigint PRIMARY KEY, hostname text, pid int, created_at TIME_TYPE, last_heartbeat_at TIME_TYPE,
    kind text, metadata text, name text);
CREATE TABLE solid_queue_jobs (id bigint PRIMARY KEY, queue_name text, class_name text, arguments text, priority int, active_job_id varchar(40),
    scheduled_at TIME_TYPE, finished_at TIME_TYPE, created_at TIME_TYPE, concurrency_key text);
CREATE INDEX solid_by_active_job ON solid_queue_jobs (active_job_id);
CREATE INDEX solid_by_end ON solid_queue_jobs (finished_at);
CREATE INDEX solid_by_due ON solid_queue_jobs (scheduled_at, finished_at);
CREATE TABLE solid_queue_claimed_executions (job_id bigint PRIMARY KEY, process_id bigint, created_at TIME_TYPE);
CREATE TABLE solid_queue_failed_executions (job_id bigint PRIMARY KEY, error text, created_at TIME_TYPE);
CREATE TABLE solid_queue_blocked_executions (job_id bigint PRIMARY KEY, concurrency_key text, queue_name text, priority int,
    expires_at TIME_TYPE, created_at TIME_TYPE);
CREATE TABLE solid_queue_semaphores (KEY_NAME varchar(100) PRIMARY KEY, value int, expires_at TIME_TYPE, created_at TIME_TYPE);
CREATE TABLE solid_queue_ready_executions (job_id bigint PRIMARY KEY, queue_name text, priority int, created_at TIME_TYPE);
CREATE TABLE solid_queue_scheduled_executions (job_id bigint PRIMARY KEY, queue_name text, priority int, scheduled_at TIME_TYPE,
    created_at TIME_TYPE);
CREATE TABLE solid_queue_pauses (queue_name varchar(100) PRIMARY KEY, created_at TIME_TYPE);
CREATE TABLE solid_queue_recurring_tasks (KEY_NAME text, schedule text, class_name text, command text, created_at TIME_TYPE);
CREATE TABLE solid_queue_recurring_executions (job_id bigint, task_key text, run_at TIME_TYPE);
CREATE INDEX solid_firing_by_job ON solid_queue_recurring_executions (job_id);
-- @tables
solid_queue_jobs; solid_queue_processes; solid_queue_claimed_executions; solid_queue_failed_executions; solid_queue_ready_executions; solid_queue_blocked_executions; solid_queue_semaphores
-- @jobs
INSERT INTO solid_queue_jobs SELECT n, 'default', task, CASE state WHEN 'retrying' THEN '{"executions":1}' ELSE payload END, 0, n, moment,
    CASE state WHEN 'done' THEN moment END, made, NULL FROM spec;
INSERT INTO solid_queue_claimed_executions SELECT n, CAST(worker AS decimal), moment FROM spec WHERE state = 'running';
INSERT INTO solid_queue_failed_executions SELECT n, 'It broke', moment FROM spec WHERE state = 'failed';
INSERT INTO solid_queue_ready_executions SELECT n, 'default', 0, made FROM spec WHERE state = 'pending';
INSERT INTO solid_queue_scheduled_executions SELECT n, 'default', 0, moment, made FROM spec WHERE state IN ('scheduled', 'retrying');
-- @worker
INSERT INTO solid_queue_processes SELECT n, task, n, made, moment, 'Worker', '{"queues": "*"}', qs_join('worker-', n) FROM spec;
-- @beat
UPDATE solid_queue_processes SET last_heartbeat_at = (SELECT moment FROM spec) WHERE id IN (SELECT n FROM spec);
-- @claim
DELETE FROM solid_queue_ready_executions WHERE job_id IN (SELECT n FROM spec);
DELETE FROM solid_queue_failed_executions WHERE job_id IN (SELECT n FROM spec);
DELETE FROM solid_queue_claimed_executions WHERE job_id IN (SELECT n FROM spec);
INSERT INTO solid_queue_claimed_executions SELECT n, CAST(worker AS decimal), moment FROM spec;
