-- The indexes that the system makes, and a million jobs, for the tables of its scene.
INSERT INTO django_tasks_database_dbtaskresult (id, status, task_path, args_kwargs, enqueued_at, run_after, started_at, finished_at, worker_ids, exception_class_path, traceback)
    SELECT md5(n::text)::uuid, last, 'shop.task' || n % 19, jsonb_build_object('args', jsonb_build_array(n)), made, '9999-01-01',
    CASE WHEN last <> 'READY' THEN made END, CASE WHEN n <= 990000 THEN made + interval '1 s' END, '["w"]', '', ''
    FROM generate_series(1, 1000000) n, LATERAL (SELECT now() - (1000000 - n) * interval '1.2 s' AS made,
    CASE WHEN n > 999950 THEN 'RUNNING' WHEN n > 990000 THEN 'READY' WHEN n % 200 = 0 THEN 'FAILED' ELSE 'SUCCESSFUL' END AS last) spec;
CREATE INDEX ON django_tasks_database_dbtaskresult (backend_name);
CREATE INDEX ON django_tasks_database_dbtaskresult (queue_name);
CREATE INDEX ON django_tasks_database_dbtaskresult (status, priority DESC, run_after, enqueued_at) WHERE status = 'READY';
