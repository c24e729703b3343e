-- Jobs with one lock run in order across queues, and the first in line is in a queue that nobody serves.
-- report: https://github.com/procrastinate-org/procrastinate/pull/231
-- system: procrastinate
-- finds: unclaimed-jobs
-- names: archive
INSERT INTO procrastinate_workers (last_heartbeat) VALUES (now());
INSERT INTO procrastinate_jobs (id, task_name, status, attempts) SELECT n, 'charge', 'succeeded', 1 FROM generate_series(101, 400) n;
INSERT INTO procrastinate_events (job_id, type, at) SELECT n, type, ago(0.1 + (400 - n) ^ 1.3 / 3)
    FROM generate_series(101, 400) n, unnest(ARRAY['deferred', 'started', 'succeeded']) type;
-- @incident
INSERT INTO procrastinate_jobs (id, queue_name, task_name, lock, status, attempts)
    SELECT n, CASE n WHEN 1 THEN 'archive' ELSE 'default' END, 'close_order', 'order-9', 'todo', 0 FROM generate_series(1, 8) n;
INSERT INTO procrastinate_events (job_id, type, at) SELECT n, 'deferred', ago(100 - n) FROM generate_series(1, 8) n;
