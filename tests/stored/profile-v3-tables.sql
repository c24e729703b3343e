CREATE TABLE tried_jobs (id int PRIMARY KEY, task text, attempts int, created_at text, began_at text, done_at text);
CREATE TABLE tried_tries (job_id int, number int, began_at text, failed_at text, error text);
CREATE TABLE tried_workers (name text, threads int, seen_at text);
INSERT INTO tried_jobs VALUES (1, 'Send', 2, '2026-01-05 08:00:00', '2026-01-05 08:10:00', '2026-01-05 08:10:03');
INSERT INTO tried_tries VALUES (1, 1, '2026-01-05 08:00:01', '2026-01-05 08:00:04', 'No such mailbox');
INSERT INTO tried_workers VALUES ('one', 4, '2026-01-05 09:00:00');
