-- The indexes that the system makes, and a million jobs, for the tables of its scene.
INSERT INTO cron.job (jobid, schedule, active, jobname) SELECT n, '* * * * *', true, 'job' || n FROM generate_series(10, 29) n;
INSERT INTO cron.job_run_details (jobid, runid, status, return_message, start_time, end_time)
    SELECT 10 + n % 20, 10 + n, CASE WHEN n % 201 = 0 THEN 'failed' ELSE 'succeeded' END, '1 row', began, began + interval '1 s'
    FROM generate_series(0, 999999) n, LATERAL (SELECT date_trunc('minute', now()) - (49999 - n / 20) * interval '1 min' AS began) slot;
