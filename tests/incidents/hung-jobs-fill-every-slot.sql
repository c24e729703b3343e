-- Jobs that hang take every slot of their queue, within the time that River allows them.
-- report: https://github.com/riverqueue/river/pull/1291
-- system: river
-- finds: slow-run
-- names: index_document
CREATE TABLE river_leader (leader_id text, expires_at timestamptz);
INSERT INTO river_leader VALUES ('client-a', ago(-0.2));
INSERT INTO river_job (id, kind, state, attempt, created_at, scheduled_at, attempted_at, finalized_at)
    SELECT n, 'index_document', 'completed', 1, t, t, t, t + interval '2 s' FROM generate_series(1, 300) n, ago(0.1 + (300 - n) ^ 1.3 / 3) t;
-- @incident
DELETE FROM river_job WHERE created_at > ago(40);
INSERT INTO river_job (id, kind, state, attempt, created_at, scheduled_at, attempted_at)
    SELECT 1000 + n, 'index_document', 'running', 1, t, t, t FROM generate_series(1, 5) n, ago(40 - n) t;
INSERT INTO river_job (id, kind, state, attempt, created_at, scheduled_at)
    SELECT 1100 + n, 'index_document', 'available', 0, t, t FROM generate_series(1, 90) n, ago(n / 3.0) t;
