-- Our own cut-down tables and rows. scene.h explains the parts.
-- @healthy
CREATE TABLE job (queue text DEFAULT 'mail', id text, seq bigint, name text DEFAULT 'send', state text, data jsonb, priority int, attempts_made int DEFAULT 0,
    attempts_started int DEFAULT 0, return_value jsonb, failed_reason text, stacktrace jsonb, processed_by text, added_at_ms bigint, process_at_ms bigint,
    processed_at_ms bigint, finished_at_ms bigint, locked_until_ms bigint, stalled_count int DEFAULT 0, scheduler_id text, pending_deps int, PRIMARY KEY (queue, id));
CREATE TABLE meta (queue text, field text, value text);
CREATE TABLE job_dependency (parent_queue text, parent_id text, child_queue text, child_id text, status text);
CREATE TABLE scheduler (queue text, scheduler_id text, name text, next_run_ms bigint, pattern text, every_ms bigint, tz text, end_date_ms bigint, limit_count int);
INSERT INTO job (id, state, data, failed_reason, added_at_ms, process_at_ms, processed_at_ms, finished_at_ms, locked_until_ms) VALUES
    ('1', 'failed', '{"order_id": 4711}', 'It broke', @s900 * 1e3, NULL, @s900 * 1e3, @s900 * 1e3, NULL),
    ('2', 'completed', '{}', NULL, @s2 * 1e3, NULL, @s2 * 1e3, @s1 * 1e3, NULL), ('3', 'active', '{}', NULL, @s20 * 1e3, NULL, @s20 * 1e3, NULL, @s-1 * 1e3),
    ('4', 'waiting-children', '{}', NULL, @s20 * 1e3, NULL, NULL, NULL, NULL), ('5', 'delayed', '{}', NULL, @s1 * 1e3, @s-4 * 1e3, NULL, NULL, NULL);
INSERT INTO job_dependency VALUES ('mail', '4', 'mail', '3', 'pending');
INSERT INTO scheduler (queue, scheduler_id, name, next_run_ms, every_ms) VALUES ('mail', 'report', 'report', @s-4 * 1e3, 300000);
-- @stuck-jobs/
UPDATE job SET locked_until_ms = @s5 * 1e3 WHERE id = '3';
