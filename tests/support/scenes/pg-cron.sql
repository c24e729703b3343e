-- Our own cut-down tables and rows. scene.h explains the parts.
-- @healthy
CREATE SCHEMA cron;
CREATE TABLE cron.job (jobid bigint PRIMARY KEY, schedule text, nodename text, nodeport int, database text, username text, active boolean, jobname name);
CREATE TABLE cron.job_run_details (jobid bigint, runid bigint PRIMARY KEY, job_pid int, database text DEFAULT 'shop', command text DEFAULT 'SELECT 1', status text,
    return_message text, start_time timestamptz, end_time timestamptz);
INSERT INTO cron.job (jobid, schedule, active, jobname) VALUES (1, '* * * * *', true, 'refresh'), (2, '30 seconds', true, NULL), (3, '0 3 * * *', false, 'off');
INSERT INTO cron.job_run_details (jobid, runid, status, return_message, start_time, end_time) VALUES (9, 1, 'failed', 'ERROR:  It broke', @900, @900),
    (1, 2, 'succeeded', '1 row', @1, @1), (2, 3, 'running', NULL, @0, NULL);
-- @lookalike
-- A job that ran each minute until it was unscheduled.
INSERT INTO cron.job_run_details (jobid, runid, status, start_time, end_time)
    SELECT 8, -n, 'succeeded', at, at FROM generate_series(1, 60) n, LATERAL (SELECT CAST(@30 AS timestamptz) - n * interval '1 min' AS at) t;
-- @schedule-failing/refresh
INSERT INTO cron.job_run_details (jobid, runid, status, return_message) VALUES (1, 4, 'failed', 'connection failed');
-- @schedule-missed/refresh
UPDATE cron.job_run_details SET start_time = @30, end_time = @30 WHERE runid = 2;
-- @impossible-state/run-holds-schedule
UPDATE cron.job_run_details SET start_time = @30 WHERE runid = 3;
-- @finished-jobs-pile-up/
INSERT INTO cron.job_run_details (jobid, runid, status, start_time, end_time) SELECT 9, -n, 'succeeded', @200000, @200000 FROM generate_series(1, 10001) n;
