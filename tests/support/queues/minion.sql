-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE minion_workers (id bigint PRIMARY KEY, host text, pid int, started TIME_TYPE, notified TIME_TYPE, status JSON_TYPE DEFAULT '{}');
CREATE TABLE minion_jobs (id bigint PRIMARY KEY, args text, attempts int, created TIME_TYPE, delayed TIME_TYPE, started TIME_TYPE,
    finished TIME_TYPE, retried TIME_TYPE, expires TIME_TYPE, parents IDS_TYPE, lax boolean DEFAULT false, priority int DEFAULT 0, queue text,
    result JSON_TYPE, retries int, state text, task text, worker bigint);
CREATE INDEX minion_jobs_by_state ON minion_jobs (state, priority DESC, id);
ON_POSTGRESQL CREATE INDEX ON minion_jobs USING GIN (parents);
-- @tables
minion_jobs; minion_workers
-- @jobs
INSERT INTO minion_jobs (id, args, attempts, created, delayed, started, finished, queue, retries, state, task, worker)
    SELECT n, payload, CASE state WHEN 'failed' THEN 1 ELSE 2 END, made, moment, CASE WHEN state IN ('running', 'done', 'failed') THEN moment END,
    CASE WHEN state IN ('done', 'failed') THEN moment END, 'default', CASE state WHEN 'retrying' THEN 1 ELSE 0 END,
    CASE state WHEN 'running' THEN 'active' WHEN 'done' THEN 'finished' WHEN 'failed' THEN state ELSE 'inactive' END, task,
    CASE WHEN state IN ('running', 'done', 'failed') THEN CAST(worker AS bigint) END FROM spec;
-- @worker
INSERT INTO minion_workers (id, host, pid, started, notified) SELECT n, task, n, made, moment FROM spec;
-- @beat
UPDATE minion_workers SET notified = (SELECT moment FROM spec) WHERE id = (SELECT n FROM spec);
-- @claim
UPDATE minion_jobs SET state = 'active', started = (SELECT moment FROM spec), worker = (SELECT CAST(spec.worker AS bigint) FROM spec)
    WHERE id = (SELECT n FROM spec);
