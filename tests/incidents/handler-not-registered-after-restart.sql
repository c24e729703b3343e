-- The handler was registered only when a job was sent, so after a restart nobody works on the delayed jobs.
-- report: https://github.com/timgit/pg-boss/issues/469
-- system: pg-boss
-- finds: unclaimed-jobs
-- names: close-trial
INSERT INTO pgboss.instance VALUES (uuid_of(1), 'app-1', 7, 30, '[{"queue": "send-mail"}, {"queue": "close-trial"}]', ago(300), ago(0.1), NULL);
INSERT INTO pgboss.job (id, name, state, retry_count, created_on, start_after, started_on, completed_on, keep_until)
    SELECT uuid_of(n), 'send-mail', 'completed', 0, t, t, t, t + interval '1 s', ago(-9999) FROM generate_series(1, 400) n, ago(n * n / 300.0) t;
INSERT INTO pgboss.job (id, name, state, retry_count, created_on, start_after, keep_until)
    SELECT uuid_of(1000 + n), 'close-trial', 'created', 0, ago(600), ago(-20 * n), ago(-9999) FROM generate_series(1, 6) n;
-- @incident
UPDATE pgboss.instance SET workers = '[{"queue": "send-mail"}]';
UPDATE pgboss.job SET start_after = start_after - interval '90 minutes' WHERE name = 'close-trial';
