-- A worker ended abnormally, and its jobs stay in progress under a process that has no row.
-- report: https://github.com/rails/solid_queue/issues/542
-- system: solid-queue
-- finds: stuck-jobs
-- names: ImportFeedJob
INSERT INTO solid_queue_processes VALUES (1, 'app-1', 10, ago(900), ago(0.3), 'Supervisor', NULL), (2, 'app-1', 11, ago(900), ago(0.3), 'Worker', '{"queues": "*"}');
INSERT INTO solid_queue_jobs (id, queue_name, class_name, scheduled_at, created_at, finished_at)
    SELECT n, 'default', 'ImportFeedJob', t, t, t + interval '4 s' FROM generate_series(1, 300) n, ago(0.2 + (300 - n) ^ 1.3 / 3) t;
INSERT INTO solid_queue_jobs (id, queue_name, class_name, scheduled_at, created_at) VALUES (301, 'default', 'ImportFeedJob', ago(0.05), ago(0.05));
INSERT INTO solid_queue_claimed_executions VALUES (301, 2, ago(0.04));
-- @incident
UPDATE solid_queue_jobs SET scheduled_at = ago(200), created_at = ago(200) WHERE id = 301;
UPDATE solid_queue_claimed_executions SET created_at = ago(200), process_id = 99;
