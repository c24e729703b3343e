-- Our own cut-down tables and rows. scene.h explains the parts.
-- @healthy
CREATE SCHEMA tasks;
SET search_path = tasks;
CREATE TABLE job (id bigint PRIMARY KEY, stateid bigint, statename text, invocationdata jsonb DEFAULT '{"Type": "Shop.Mail, Shop", "Method": "Send"}',
    arguments jsonb DEFAULT '[]', createdat timestamptz, expireat timestamptz);
CREATE TABLE state (id bigserial PRIMARY KEY, jobid bigint REFERENCES job, name text, reason text, createdat timestamptz, data jsonb);
CREATE TABLE jobqueue (id bigserial PRIMARY KEY, jobid bigint, queue text, fetchedat timestamptz);
CREATE TABLE jobparameter (jobid bigint, name text, value text);
CREATE TABLE server (id text PRIMARY KEY, data jsonb, lastheartbeat timestamptz);
CREATE TABLE set (id bigserial PRIMARY KEY, key text, score float8, value text);
CREATE TABLE hash (key text, field text, value text);
CREATE TABLE lock (resource text PRIMARY KEY, updatecount int DEFAULT 0, acquired timestamptz);
INSERT INTO server VALUES ('web-1:7:a', '{"Queues": ["default"], "WorkerCount": 5}', @0);
INSERT INTO job (id, createdat) VALUES (1, @900), (2, @5), (3, @40), (4, @5), (5, @5), (6, @5), (7, @1);
UPDATE job SET arguments = '["{\"order_id\":4711}"]' WHERE id = 1;
INSERT INTO state (jobid, name, createdat, data) VALUES (1, 'Enqueued', @900, '{"Queue": "default"}'), (1, 'Processing', @900, '{}'),
    (1, 'Failed', @900, '{"ExceptionType": "IOException", "ExceptionMessage": "It broke"}'),
    (2, 'Processing', @5, '{}'), (2, 'Failed', @5, '{}'), (2, 'Scheduled', @5, '{}'), (3, 'Processing', @40, '{"ServerId": "web-1:7:a"}'),
    (4, 'Awaiting', @5, '{"ParentId": "3"}'), (5, 'Scheduled', @5, '{}'), (6, 'Awaiting', @5, '{"ParentId": "5"}'), (7, 'Processing', @1, '{}'), (7, 'Succeeded', @1, '{}');
UPDATE job SET (stateid, statename) = (SELECT id, name FROM state WHERE jobid = job.id ORDER BY id DESC LIMIT 1);
INSERT INTO jobqueue (jobid, queue, fetchedat) VALUES (3, 'default', @40);
INSERT INTO set (key, score, value) VALUES ('schedule', @s-5, '2'), ('retries', 0, '2'), ('schedule', @s-600, '5'), ('recurring-jobs', @s-1, 'report'), ('recurring-jobs', -1, 'off');
INSERT INTO hash VALUES ('recurring-job:report', 'Cron', '*/2 * * * *'), ('recurring-job:report', 'LastExecution', ''), ('recurring-job:off', 'Cron', '0 0 31 2 *');
UPDATE hash SET value = '@s1' || '000' WHERE field = 'LastExecution';
-- @lookalike
-- A job that was taken again because its server had died.
UPDATE tasks.state SET data = '{"ServerId": "web-1:6:a"}' WHERE jobid = 3;
INSERT INTO tasks.state (jobid, name, createdat, data) VALUES (3, 'Processing', @10, '{"ServerId": "web-1:7:a"}');
UPDATE tasks.job SET stateid = (SELECT max(id) FROM tasks.state) WHERE id = 3;
-- @short-timeout/invisibility-timeout
INSERT INTO tasks.state (jobid, name, createdat, data) VALUES (3, 'Processing', @10, '{"ServerId": "web-1:7:a"}');
UPDATE tasks.job SET stateid = (SELECT max(id) FROM tasks.state) WHERE id = 3;
-- @stuck-jobs/
UPDATE tasks.server SET id = 'web-1:8:b';
-- @impossible-state/enqueued-in-no-queue
UPDATE tasks.job SET stateid = 1, statename = 'Enqueued' WHERE id = 1;
-- @impossible-state/fetched-and-not-begun
INSERT INTO tasks.state (jobid, name, createdat, data) VALUES (1, 'Enqueued', @3, '{"Queue": "default"}');
UPDATE tasks.job SET stateid = (SELECT max(id) FROM tasks.state), statename = 'Enqueued' WHERE id = 1;
INSERT INTO tasks.jobqueue (jobid, queue, fetchedat) VALUES (1, 'default', @3);
-- @role-missing/scheduler
UPDATE tasks.set SET score = @s20 WHERE value = '5';
