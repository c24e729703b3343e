-- The worker takes only the tasks that it knows, and one is not among them.
-- report: https://github.com/mojolicious/minion/issues/81
-- system: minion
-- finds: overtaken
-- names: check_links
INSERT INTO minion_workers VALUES (1, 'app-1', 7, ago(600), ago(1), '{"queues": ["default"]}');
INSERT INTO minion_jobs (id, task, queue, state, attempts, retries, created, delayed, started, finished, worker)
    SELECT n, CASE WHEN n % 9 = 0 THEN 'check_links' ELSE 'send_mail' END, 'default', 'finished', 1, 0, t, t, t, t + interval '1 s', 1
    FROM generate_series(1, 300) n, ago(0.1 + (300 - n) ^ 1.3 / 3) t;
-- @incident
UPDATE minion_jobs SET state = 'inactive', started = NULL, finished = NULL, worker = NULL WHERE task = 'check_links' AND created > ago(120);
