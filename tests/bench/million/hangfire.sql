-- The indexes that the system makes, and a million jobs, for the tables of its scene.
SET search_path = tasks;
SET session_replication_role = replica;
CREATE TEMP TABLE spec AS SELECT n, now() - (1000010 - n) * interval '0.0864 s' AS made, CASE WHEN n > 999960 THEN 'Processing'
    WHEN n > 990000 THEN 'Enqueued' WHEN n % 200 = 0 THEN 'Failed' WHEN n % 100 = 1 THEN 'Scheduled' ELSE 'Succeeded' END AS last FROM generate_series(11, 1000010) n;
INSERT INTO job SELECT n, 3 * n + CASE last WHEN 'Enqueued' THEN 0 WHEN 'Processing' THEN 1 ELSE 2 END, last,
    jsonb_build_object('Type', 'Shop.Task' || n % 19 || ', Shop', 'Method', 'Run'), jsonb_build_array(n::text), made,
    CASE last WHEN 'Succeeded' THEN made + interval '1 day 2 s' END FROM spec;
INSERT INTO state (id, jobid, name, createdat, data) SELECT 3 * n + step, n, (ARRAY['Enqueued', 'Processing', last])[step + 1], made + step * interval '1 s',
    (ARRAY['{"Queue": "default"}', '{"ServerId": "web-1:7:a"}', '{"ExceptionType": "IOException", "ExceptionMessage": "It broke"}'])[step + 1]::jsonb
    FROM spec, generate_series(0, 2) step WHERE step <= CASE last WHEN 'Enqueued' THEN 0 WHEN 'Processing' THEN 1 ELSE 2 END;
INSERT INTO jobqueue (jobid, queue, fetchedat) SELECT n, 'default', CASE last WHEN 'Processing' THEN made END FROM spec WHERE n > 990000;
INSERT INTO set (key, score, value) SELECT 'schedule', extract(epoch FROM now()) + 86400 + n % 1000, n FROM spec WHERE last = 'Scheduled';
CREATE INDEX ON job (expireat);
CREATE INDEX ON job (statename);
CREATE INDEX ON state (jobid);
CREATE INDEX ON jobqueue (jobid, queue);
CREATE INDEX ON jobqueue (queue, fetchedat);
CREATE UNIQUE INDEX ON set (key, value);
CREATE INDEX ON set (key, score);
UPDATE server SET lastheartbeat = now();
