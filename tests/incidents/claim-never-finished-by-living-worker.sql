-- Marking a job finished failed, and it stays claimed by a worker that lives. A paused queue fills up meanwhile, on purpose.
-- report: https://github.com/rails/solid_queue/issues/748
-- system: solid-queue
-- finds: slow-run
-- names: ImportFeedJob
INSERT INTO solid_queue_processes VALUES (1, 'app-1', 10, ago(900), ago(0.3), 'Supervisor', NULL), (2, 'app-1', 11, ago(900), ago(0.3), 'Worker', '{"queues": "*"}');
INSERT INTO solid_queue_jobs (id, queue_name, class_name, scheduled_at, created_at, finished_at)
    SELECT n, 'default', 'ImportFeedJob', t, t, t + interval '4 s' FROM generate_series(1, 300) n, ago(0.2 + (300 - n) ^ 1.3 / 3) t;
INSERT INTO solid_queue_jobs (id, queue_name, class_name, scheduled_at, created_at) VALUES (301, 'default', 'ImportFeedJob', ago(0.05), ago(0.05));
INSERT INTO solid_queue_claimed_executions VALUES (301, 2, ago(0.04));
INSERT INTO solid_queue_pauses VALUES ('snapshots');
INSERT INTO solid_queue_jobs (id, queue_name, class_name, scheduled_at, created_at)
    SELECT 400 + n, 'snapshots', 'TakeSnapshotJob', slot(5, n), slot(5, n) FROM generate_series(0, 40) n;
INSERT INTO solid_queue_ready_executions SELECT id, queue_name, 0, created_at FROM solid_queue_jobs WHERE id >= 400;
-- @incident
UPDATE solid_queue_jobs SET scheduled_at = ago(200), created_at = ago(200) WHERE id = 301;
UPDATE solid_queue_claimed_executions SET created_at = ago(200);
