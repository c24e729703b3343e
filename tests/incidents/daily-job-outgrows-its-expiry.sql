-- A daily job has timed out for four days. All of its runs but the last are in the archive.
-- report: https://github.com/timgit/pg-boss/issues/529
-- system: pg-boss-9
-- finds: failure-wave
-- names: rebuild-catalog
CREATE TABLE pgboss.archive (LIKE pgboss.job, archivedon timestamptz);
INSERT INTO pgboss.job (id, name, state, retrycount, createdon, startafter, startedon, completedon, keepuntil)
    SELECT uuid_of(n), 'rebuild-catalog', 'completed', 0, t, t, t, t + interval '14 min', ago(-9999) FROM generate_series(0, 7) n, ago(480 + n * 1440) t;
INSERT INTO pgboss.archive SELECT *, completedon + interval '12 hours' FROM pgboss.job WHERE id <> uuid_of(0);
DELETE FROM pgboss.job WHERE id <> uuid_of(0);
-- @incident
UPDATE pgboss.job SET state = 'expired';
UPDATE pgboss.archive SET state = 'expired' WHERE id <= uuid_of(3);
