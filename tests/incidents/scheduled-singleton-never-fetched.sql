-- After a timeout one queue's worker stopped. Its waiting singleton job keeps the schedule from adding more.
-- report: https://github.com/timgit/pg-boss/issues/549
-- system: pg-boss-9
-- finds: unclaimed-jobs
-- names: remind-users
INSERT INTO pgboss.job (id, name, state, retrycount, createdon, startafter, startedon, completedon, keepuntil)
    SELECT uuid_of(n), 'send-mail', 'completed', 0, t, t, t, t + interval '1 s', ago(-9999) FROM generate_series(1, 400) n, ago(n * n / 300.0) t;
INSERT INTO pgboss.schedule VALUES ('remind-users', '*/5 * * * *', 'UTC', ago(9999));
INSERT INTO pgboss.job (id, name, state, retrycount, createdon, startafter, startedon, completedon, keepuntil)
    SELECT uuid_of(1000 + n), 'remind-users', 'completed', 0, t, t, t, t, ago(-9999) FROM generate_series(0, 100) n, slot(5, n) t;
-- @incident
DELETE FROM pgboss.job WHERE name = 'remind-users' AND createdon > slot(5, 30);
UPDATE pgboss.job SET state = 'created', startedon = NULL, completedon = NULL WHERE name = 'remind-users' AND createdon = slot(5, 30);
