-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE scheduled_tasks (task_name varchar(100), task_instance varchar(100), task_data BYTES_TYPE, execution_time TIME_TYPE, picked boolean,
    picked_by varchar(50), last_success TIME_TYPE, last_failure TIME_TYPE, consecutive_failures int, last_heartbeat TIME_TYPE, version bigint,
    PRIMARY KEY (task_name, task_instance));
CREATE INDEX tasks_by_due ON scheduled_tasks (execution_time);
CREATE INDEX tasks_by_heartbeat ON scheduled_tasks (last_heartbeat);
-- @tables
scheduled_tasks
-- @jobs
INSERT INTO scheduled_tasks SELECT task, n, PAYLOAD_AS_BYTES, moment, state = 'running', CASE state WHEN 'running' THEN worker END, NULL, NULL,
    CASE state WHEN 'retrying' THEN 1 END, CASE state WHEN 'running' THEN moment END, 1 FROM spec WHERE state NOT IN ('done', 'failed');
-- @claim
UPDATE scheduled_tasks SET picked = TRUE, last_heartbeat = (SELECT moment FROM spec), version = version + 1
    WHERE task_instance IN (SELECT qs_join('', n) FROM spec);
