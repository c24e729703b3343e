-- Each tenant has a queue, a task, a schedule and a worker. Six in ten have some trouble. Ages are in seconds.
CREATE TEMP TABLE tenants AS
    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < TENANT_COUNT)
    SELECT n, 'queue-' || n AS queue, 'Task' || n AS task, unixepoch() AS now, CASE n % 10 WHEN 1 THEN 'paused' WHEN 2 THEN 'dead'
        WHEN 3 THEN 'failing' WHEN 4 THEN 'late' WHEN 5 THEN 'missed' WHEN 6 THEN 'hung' ELSE 'fine' END AS trouble FROM numbers;
CREATE TEMP TABLE tenant_jobs AS
    WITH kinds (k, state, age) AS (VALUES (0, 'done', 7000), (1, 'done', 3400), (2, 'done', 200), (3, 'running', 1), (4, 'ready', 0))
    SELECT n * 5 + k AS id, n, queue, task,
        CASE WHEN trouble = 'failing' AND k IN (1, 2) THEN 'failed' ELSE state END AS state,
        now - age - CASE WHEN trouble IN ('paused', 'dead', 'late', 'hung') AND k >= 2 THEN 1800 + n % 600 ELSE 0 END AS due
    FROM tenants, kinds WHERE k <> 3 OR trouble NOT IN ('paused', 'late');
