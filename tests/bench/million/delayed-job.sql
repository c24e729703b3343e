-- The indexes that the system makes, and a million jobs, for the tables of its scene.
INSERT INTO app_delayed_jobs (id, handler, run_at, locked_at, failed_at, created_at, updated_at, queue)
    SELECT 10 + n, (SELECT replace(handler, 'executions: 1', 'executions: 0') FROM app_delayed_jobs WHERE id = 2), CASE WHEN n % 5 = 1 THEN made + interval '40 days' ELSE made END,
    CASE WHEN n < 100 AND n % 5 > 1 THEN now() AT TIME ZONE 'UTC' END, CASE WHEN n % 20 = 0 THEN made END, made, made, 'default'
    FROM generate_series(1, 1000000) n, LATERAL (SELECT (now() AT TIME ZONE 'UTC') - (1000000 - n) * interval '1 s' AS made) spec;
CREATE INDEX ON app_delayed_jobs (priority, run_at);
