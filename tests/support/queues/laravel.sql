-- Our own cut-down tables, with the columns and indexes that bear on the profile. profile_fixture.h explains the parts.
-- @schema
CREATE TABLE jobs (id SERIAL_TYPE, queue varchar(100), payload text, attempts int, reserved_at bigint, available_at bigint, created_at bigint);
CREATE INDEX jobs_by_queue ON jobs (queue);
CREATE TABLE failed_jobs (id SERIAL_TYPE, uuid varchar(40) UNIQUE, connection text, queue text, payload text, exception text, failed_at timestamp NULL);
CREATE TABLE cache (KEY_NAME varchar(255) PRIMARY KEY, expiration bigint);
CREATE TABLE cache_locks (KEY_NAME varchar(255) PRIMARY KEY, expiration bigint);
-- @tables
jobs; failed_jobs
-- @jobs
INSERT INTO jobs SELECT n, 'default', qs_join('{"displayName":"', task, '","timeout":null,"data":', payload, '}'),
    CASE WHEN state IN ('running', 'retrying') THEN 1 ELSE 0 END, CASE state WHEN 'running' THEN moment END, moment, made
    FROM spec WHERE state NOT IN ('done', 'failed');
INSERT INTO failed_jobs SELECT n, n, 'database', 'default', qs_join('{"uuid":"', n, '","displayName":"', task, '","retryUntil":null,"data":', payload, '}'),
    'It broke', '2026-01-05 09:00:00' FROM spec WHERE state = 'failed';
-- @claim
INSERT INTO jobs SELECT id, queue, payload, 0, NULL, 0, 0 FROM failed_jobs WHERE id IN (SELECT n FROM spec);
DELETE FROM failed_jobs WHERE id IN (SELECT n FROM spec);
UPDATE jobs SET reserved_at = (SELECT moment FROM spec), attempts = attempts + 1 WHERE id IN (SELECT n FROM spec) OR reserved_at IS NULL;
