-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE job (id int PRIMARY KEY, job_type varchar(30), state varchar(20), hostname text, start_date TIME_TYPE, latest_heartbeat TIME_TYPE);
CREATE TABLE dag (dag_id varchar(100) PRIMARY KEY, is_paused boolean, is_stale boolean, has_import_errors boolean, max_active_runs int,
    timetable_summary text, next_dagrun TIME_TYPE, next_dagrun_create_after TIME_TYPE);
CREATE TABLE dag_run (dag_id varchar(100), run_id varchar(100), run_type varchar(50), state varchar(50), queued_at TIME_TYPE, PRIMARY KEY (dag_id, run_id));
CREATE TABLE slot_pool (pool varchar(100) PRIMARY KEY, slots int, include_deferred boolean);
INSERT INTO slot_pool VALUES ('default_pool', -1, FALSE);
CREATE TABLE task_reschedule (ti_id bigint PRIMARY KEY, reschedule_date TIME_TYPE);
CREATE TABLE task_instance (id bigint PRIMARY KEY, dag_id varchar(100), task_id varchar(100), run_id varchar(100), map_index int, state varchar(20),
    try_number int, pool varchar(100), pool_slots int, queue varchar(100), priority_weight int, hostname text, scheduled_dttm TIME_TYPE,
    queued_dttm TIME_TYPE, start_date TIME_TYPE, end_date TIME_TYPE, last_heartbeat_at TIME_TYPE, updated_at TIME_TYPE,
    UNIQUE (dag_id, task_id, run_id, map_index));
CREATE INDEX instances_by_state ON task_instance (state);
CREATE INDEX instances_by_pool ON task_instance (pool, state, priority_weight);
-- @tables
task_instance; job
-- @jobs
INSERT INTO dag_run SELECT qs_before(task, '.'), n, 'manual', CASE WHEN state IN ('done', 'failed') THEN 'success' ELSE 'running' END, made FROM spec;
INSERT INTO task_reschedule SELECT n, moment FROM spec WHERE state = 'scheduled';
INSERT INTO task_instance SELECT n, qs_before(task, '.'), COALESCE(qs_after(task, '.'), 'step'), n, -1,
    CASE state WHEN 'done' THEN 'success' WHEN 'retrying' THEN 'up_for_retry' WHEN 'pending' THEN 'scheduled' WHEN 'scheduled' THEN 'up_for_reschedule' ELSE state END,
    1, 'default_pool', 1, 'default', 1, worker, moment, moment, CASE WHEN state IN ('running', 'done', 'failed') THEN moment END,
    CASE WHEN state IN ('done', 'failed') THEN moment END, moment, made FROM spec;
-- @worker
INSERT INTO job SELECT n, 'SchedulerJob', 'running', task, made, moment FROM spec;
