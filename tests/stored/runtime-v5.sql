PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE qs_format (version integer NOT NULL);
INSERT INTO qs_format VALUES(5);
CREATE TABLE qs_settings (name text PRIMARY KEY, value text NOT NULL);
INSERT INTO qs_settings VALUES('retries','3');
CREATE TABLE qs_workers (worker text PRIMARY KEY, host text NOT NULL, pid bigint NOT NULL, started bigint NOT NULL, heartbeat bigint NOT NULL, stop_requested integer NOT NULL DEFAULT 0, queues text, abilities text);
CREATE TABLE qs_processes (worker text PRIMARY KEY, space text NOT NULL, pid bigint NOT NULL, birth text NOT NULL, heard bigint NOT NULL);
CREATE TABLE qs_pauses (began bigint NOT NULL, ended bigint NOT NULL);
CREATE TABLE qs_jobs (id INTEGER PRIMARY KEY AUTOINCREMENT, state text NOT NULL, queue text NOT NULL, priority integer NOT NULL, due bigint NOT NULL, kind text NOT NULL, task text NOT NULL, attempts integer NOT NULL DEFAULT 0, retries integer, backoff bigint NOT NULL, timeout bigint NOT NULL, keep integer NOT NULL, cancel_requested integer NOT NULL DEFAULT 0, created bigint NOT NULL, started bigint, finished bigint, worker text, unique_key text, schedule text, run bigint, code integer, error text, output text, payload text NOT NULL, lock_key text);
INSERT INTO qs_jobs VALUES(1,'ready','mail',0,1798555729266000,'handler','send-mail',0,NULL,1000000,0,1,0,1798555729266000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"order": 17}',NULL);
INSERT INTO qs_jobs VALUES(2,'waiting','mail',0,1804821300000000,'handler','send-mail',0,NULL,1000000,0,1,0,1798607575318000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO qs_jobs VALUES(3,'ready','reports',0,1798710339952000,'handler','report',0,NULL,1000000,0,1,0,1798710339952000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO qs_jobs VALUES(4,'ready','reports',0,1798710346748000,'handler','tidy',0,NULL,1000000,0,1,0,1798710346748000,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
CREATE TABLE qs_schedules (name text PRIMARY KEY, lane text NOT NULL, handler text, skips integer NOT NULL, definition text NOT NULL, paused integer NOT NULL DEFAULT 0, next_due bigint, requested bigint, wake bigint, missed bigint NOT NULL DEFAULT 0, problem text);
CREATE TABLE qs_history (id INTEGER PRIMARY KEY AUTOINCREMENT, schedule text NOT NULL, lane text NOT NULL, due bigint NOT NULL, began bigint NOT NULL, ended bigint NOT NULL, outcome text NOT NULL, detail text, worker text, job bigint);
CREATE TABLE qs_runs (id INTEGER PRIMARY KEY AUTOINCREMENT, workflow text NOT NULL, state text NOT NULL, step integer NOT NULL, job bigint, schedule text, due bigint NOT NULL, started bigint NOT NULL, closed bigint, definition text NOT NULL);
CREATE TABLE qs_timers (id INTEGER PRIMARY KEY AUTOINCREMENT, run bigint NOT NULL, kind text NOT NULL, due bigint NOT NULL);
CREATE TABLE qs_queues (name text PRIMARY KEY, paused integer NOT NULL DEFAULT 0, concurrency integer, rate integer, rate_span bigint);
INSERT INTO qs_queues VALUES('mail',1,4,100,60000000);
INSERT INTO qs_queues VALUES('reports',0,2,NULL,NULL);
CREATE TABLE qs_starts (queue text NOT NULL, started bigint NOT NULL, jobs integer NOT NULL);
CREATE TABLE qs_changes (stamp INTEGER PRIMARY KEY, queue text, needs text, priority integer, due bigint, id bigint, lock_key text);
INSERT INTO qs_changes VALUES(1,'reports',NULL,NULL,NULL,NULL,NULL);
INSERT INTO qs_changes VALUES(2,'reports',':tidy',0,1798710346748000,4,NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('qs_jobs',4);
CREATE INDEX qs_workers_by_pid ON qs_workers (pid, host);
CREATE INDEX qs_jobs_waiting ON qs_jobs (due, id) WHERE state = 'waiting';
CREATE INDEX qs_jobs_running ON qs_jobs (worker) WHERE state = 'running';
CREATE INDEX qs_jobs_finished ON qs_jobs (state, finished) WHERE finished IS NOT NULL;
CREATE UNIQUE INDEX qs_jobs_unique ON qs_jobs (unique_key) WHERE unique_key IS NOT NULL AND finished IS NULL;
CREATE UNIQUE INDEX qs_jobs_one_per_schedule ON qs_jobs (schedule) WHERE schedule IS NOT NULL AND finished IS NULL;
CREATE INDEX qs_schedules_by_wake ON qs_schedules (wake) WHERE wake IS NOT NULL;
CREATE INDEX qs_history_by_schedule ON qs_history (schedule, id);
CREATE INDEX qs_runs_by_workflow ON qs_runs (workflow);
CREATE UNIQUE INDEX qs_runs_one_open ON qs_runs (workflow) WHERE closed IS NULL;
CREATE UNIQUE INDEX qs_runs_one_per_schedule ON qs_runs (schedule) WHERE schedule IS NOT NULL AND closed IS NULL;
CREATE INDEX qs_runs_in_a_job ON qs_runs (job) WHERE job IS NOT NULL;
CREATE INDEX qs_runs_closed ON qs_runs (closed) WHERE closed IS NOT NULL;
CREATE INDEX qs_timers_by_due ON qs_timers (due, id);
CREATE INDEX qs_timers_by_run ON qs_timers (run);
CREATE UNIQUE INDEX qs_jobs_lock_holder ON qs_jobs (lock_key) WHERE lock_key IS NOT NULL AND state = 'running';
CREATE INDEX qs_jobs_lock_line ON qs_jobs (lock_key, id) WHERE lock_key IS NOT NULL AND state = 'ready';
CREATE INDEX qs_starts_by_queue ON qs_starts (queue, started);
CREATE INDEX qs_jobs_retrying ON qs_jobs (queue) WHERE state = 'waiting' AND attempts > 0;
CREATE VIEW qs_enqueue AS SELECT NULL AS task, NULL AS payload, NULL AS queue, NULL AS due, NULL AS priority, NULL AS unique_key, NULL AS lock_key WHERE 0;
CREATE TRIGGER qs_enqueue_row INSTEAD OF INSERT ON qs_enqueue BEGIN
    SELECT CASE
        WHEN NEW.task IS NULL OR (length(CAST(NEW.task AS text)) NOT BETWEEN 1 AND 200 OR instr(CAST(NEW.task AS text), char(0)) > 0
            OR CAST(NEW.task AS text) GLOB ('*[' || char(1) || '-' || char(31, 127) || '-' || char(159) || ']*')) THEN RAISE(ABORT, 'qs_enqueue: task must have 1 to 200 printable characters')
        WHEN (length(CAST(NEW.queue AS text)) NOT BETWEEN 1 AND 200 OR instr(CAST(NEW.queue AS text), char(0)) > 0
            OR CAST(NEW.queue AS text) GLOB ('*[' || char(1) || '-' || char(31, 127) || '-' || char(159) || ']*')) THEN RAISE(ABORT, 'qs_enqueue: queue must have 1 to 200 printable characters')
        WHEN (length(CAST(NEW.unique_key AS text)) NOT BETWEEN 1 AND 200 OR instr(CAST(NEW.unique_key AS text), char(0)) > 0
            OR CAST(NEW.unique_key AS text) GLOB ('*[' || char(1) || '-' || char(31, 127) || '-' || char(159) || ']*')) THEN RAISE(ABORT, 'qs_enqueue: unique_key must have 1 to 200 printable characters')
        WHEN (length(CAST(NEW.lock_key AS text)) NOT BETWEEN 1 AND 200 OR instr(CAST(NEW.lock_key AS text), char(0)) > 0
            OR CAST(NEW.lock_key AS text) GLOB ('*[' || char(1) || '-' || char(31, 127) || '-' || char(159) || ']*')) THEN RAISE(ABORT, 'qs_enqueue: lock_key must have 1 to 200 printable characters')
        WHEN length(CAST(NEW.payload AS blob)) > 1048576 THEN RAISE(ABORT, 'qs_enqueue: payload can hold at most 1 MiB')
        WHEN instr(CAST(NEW.payload AS text), char(0)) > 0 THEN RAISE(ABORT, 'qs_enqueue: payload must be text with no NUL')
        WHEN CAST(CAST(NEW.priority AS integer) AS text) <> CAST(NEW.priority AS text) OR CAST(NEW.priority AS integer) NOT BETWEEN -2147483648 AND 2147483647
            THEN RAISE(ABORT, 'qs_enqueue: priority must be a whole number')
        WHEN NEW.due IS NOT NULL AND NOT COALESCE(instr(CAST(NEW.due AS text), char(0)) = 0 AND CASE
            WHEN julianday(NEW.due, 'unixepoch') IS NOT NULL THEN CAST(NEW.due AS text) = '0' OR CAST(NEW.due AS real) >= 1e9
            ELSE lower(CAST(NEW.due AS text)) = 'now' OR (date(substr(CAST(NEW.due AS text), 1, 10), '+0 days') = substr(CAST(NEW.due AS text), 1, 10)
                AND (length(CAST(NEW.due AS text)) = 10 OR (substr(CAST(NEW.due AS text), 11) GLOB '[T ][0-9][0-9]:*' AND substr(CAST(NEW.due AS text), 12, 2) < '24')))
            END AND COALESCE(julianday(NEW.due, 'unixepoch'), julianday(NEW.due)) BETWEEN 2440587.5 AND julianday('now', '+100 years'), 0)
            THEN RAISE(ABORT, 'qs_enqueue: due must be a time from 1970 to 100 years ahead, such as 2026-03-12T03:15:00Z or 1773285300')
    END;
    INSERT INTO qs_jobs (state, queue, priority, due, kind, task, backoff, timeout, keep, created, unique_key, lock_key, payload)
    SELECT CASE WHEN COALESCE(julianday(NEW.due, 'unixepoch'), julianday(NEW.due)) > julianday('now') THEN 'waiting' ELSE 'ready' END, CAST(COALESCE(NEW.queue, 'default') AS text),
           CAST(COALESCE(NEW.priority, 0) AS integer), 1000 * round((COALESCE(COALESCE(julianday(NEW.due, 'unixepoch'), julianday(NEW.due)), julianday('now')) - 2440587.5) * 86400000), 'handler',
           CAST(NEW.task AS text), 1000000, 0, 1, 1000 * round((julianday('now') - 2440587.5) * 86400000),
           CAST(NEW.unique_key AS text), CAST(NEW.lock_key AS text), CAST(COALESCE(NEW.payload, '') AS text)
    WHERE NOT EXISTS (SELECT 1 FROM qs_jobs WHERE unique_key = CAST(NEW.unique_key AS text) AND finished IS NULL);
END;
CREATE INDEX qs_jobs_ready ON qs_jobs (queue, (CAST(CASE kind WHEN 'handler' THEN ':' || task ELSE kind END AS text)), (CAST(lock_key IS NOT NULL AS integer)), priority, due, id) WHERE state = 'ready';
CREATE TRIGGER qs_job_added AFTER INSERT ON qs_jobs WHEN NEW.state = 'ready' BEGIN 
    INSERT INTO qs_changes (queue, needs, priority, due, id, lock_key) SELECT NEW.queue, CASE NEW.kind WHEN 'handler' THEN ':' || NEW.task ELSE NEW.kind END, NEW.priority, NEW.due, NEW.id, NEW.lock_key
    WHERE NEW.id = CASE WHEN NEW.lock_key IS NULL
        THEN (SELECT id FROM qs_jobs WHERE state = 'ready' AND queue = NEW.queue AND CAST(CASE kind WHEN 'handler' THEN ':' || task ELSE kind END AS text) = CASE NEW.kind WHEN 'handler' THEN ':' || NEW.task ELSE NEW.kind END AND CAST(lock_key IS NOT NULL AS integer) = 0 ORDER BY priority, due, id LIMIT 1)
        ELSE (SELECT MIN(id) FROM qs_jobs WHERE state = 'ready' AND lock_key = NEW.lock_key) END; END;
CREATE TRIGGER qs_job_changed AFTER UPDATE ON qs_jobs WHEN NEW.state = 'ready' OR (OLD.lock_key IS NOT NULL AND OLD.state IN ('ready', 'running') AND NEW.state <> 'running') BEGIN INSERT INTO qs_changes (queue, needs, priority, due, id, lock_key) SELECT NEW.queue, CASE NEW.kind WHEN 'handler' THEN ':' || NEW.task ELSE NEW.kind END, NEW.priority, NEW.due, NEW.id, COALESCE(NEW.lock_key, OLD.lock_key); END;
CREATE TRIGGER qs_job_deleted AFTER DELETE ON qs_jobs WHEN OLD.lock_key IS NOT NULL AND OLD.state IN ('ready', 'running') BEGIN INSERT INTO qs_changes (lock_key) VALUES (OLD.lock_key); END;
CREATE TRIGGER qs_queue_added AFTER INSERT ON qs_queues BEGIN INSERT INTO qs_changes (queue) VALUES (NEW.name); END;
CREATE TRIGGER qs_queue_changed AFTER UPDATE ON qs_queues BEGIN INSERT INTO qs_changes (queue) VALUES (OLD.name), (NEW.name); END;
CREATE TRIGGER qs_queue_deleted AFTER DELETE ON qs_queues BEGIN INSERT INTO qs_changes (queue) VALUES (OLD.name); END;
COMMIT;
